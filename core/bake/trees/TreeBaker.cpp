#include "core/bake/trees/TreeBaker.h"

#include "core/foliage/LeafLod.h"
#include "core/foliage/ReedBeds.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/performance/CacheKey.h"
#include "core/performance/ParallelFor.h"
#include "core/spatial/GroundSurface.h"

namespace grandstand {

TreeBaker::VariantInputs TreeBaker::inputsFor(const Species& species, AssetCache& assets, bool pictures) {
    VariantInputs inputs{&species, 0, m_atlases.artOf(species, assets, pictures)};
    CacheKey key = CacheKey().add(cacheKeyOf(species, schemaOf<Species>(), true)).add(pictures);
    key.add(stampOf(species.barkImage)).add(assets.versionOf(species.trunkFile));
    for (const LeafGroup& group : species.leafGroups) {
        key.add(stampOf(group.image));
    }
    for (const Branch& branch : species.branches) {
        key.add(branch.grown).add(branch.edited);
    }
    inputs.key = key.value();
    return inputs;
}

Pack::Species TreeBaker::grow(const VariantInputs& inputs, const std::set<Season>& seasons,
                              const BakeOptions& options) {
    const std::uint64_t key = CacheKey().add(inputs.key).add(inputs.variant).value();
    Pack::Species tree = *m_near.get(key, [&] { return buildTree(*inputs.species, inputs.variant, inputs.art); });
    if (seasons.empty() || !inputs.isPlanted) {
        return tree;
    }
    if (const auto last = m_finished.find({inputs.species->id, inputs.variant});
        options.draft && (last == m_finished.end() || last->second.first != key)) {
        tree.impostors = last == m_finished.end() ? tree.impostors : last->second.second.impostors;
        return tree;
    }
    tree = *m_thinned.get(key, [&] {
        fitLeafLevels(tree);
        return tree;
    });
    for (const Season season : seasons) {
        const auto draw = [&] {
            return drawImpostor(tree, season,
                                options.compressesAtlases ? AtlasStorage::Compressed : AtlasStorage::Plain);
        };
        tree.impostors.push_back({season, m_impostors.get(CacheKey().add(key).add(season).value(), draw)});
    }
    return tree;
}

void TreeBaker::bake(const Project& project, AssetCache& assets, const ModelRays& models, Pack& pack,
                     const BakeOptions& options) {
    const bool pictures = options.pictures;
    std::vector<VariantInputs> variants;
    std::map<Variant, std::uint32_t> indices;
    for (const Species& species : project.species) {
        indices[{species.id, 0}] = static_cast<std::uint32_t>(variants.size());
        variants.push_back(inputsFor(species, assets, pictures));
    }
    std::vector<TreeRecord> trees;
    for (const Tree& tree : project.trees) {
        const auto first = indices.find({tree.species, 0});
        if (first == indices.end()) {
            continue;
        }
        const auto [index, isNew] = indices.try_emplace({tree.species, tree.variant}, variants.size());
        if (isNew) {
            variants.push_back(variants[first->second]);
            variants.back().variant = tree.variant;
        }
        variants[index->second].isPlanted = true;
        trees.push_back({.position = tree.position,
                         .yawDegrees = static_cast<float>(tree.yaw),
                         .scale = static_cast<float>(tree.scale),
                         .species = index->second});
    }
    pack.trees = Records<TreeRecord>(std::move(trees));

    std::set<Season> seasons;
    for (const Pack::Scenario& scenario : pictures ? std::span(pack.scenarios) : std::span<Pack::Scenario>()) {
        seasons.insert(scenario.conditions.season);
    }
    pack.species.resize(variants.size());
    parallelFor(variants.size(),
                [&](std::size_t index) { pack.species[index] = grow(variants[index], seasons, options); });
    if (!options.draft) {
        m_finished.clear();
        for (const auto& [variant, index] : indices) {
            if (variants[index].isPlanted) {
                m_finished[variant] = {CacheKey().add(variants[index].key).add(variant.second).value(),
                                       pack.species[index]};
            }
        }
    }

    const Field& field = *project.field;
    const GroundSurface ground(field, models.caster());
    const auto groundAt = [&](glm::dvec2 place) { return ground.heightAt(place); };
    for (const ReedBed& bed : project.reeds) {
        const PlantSprites sprites = m_atlases.spritesOf(bed, assets, pictures);
        CacheKey key = CacheKey().add(cacheKeyOf(bed, schemaOf<ReedBed>(), true)).add(stampOf(bed.image)).add(pictures);
        key.add(models.key()).add(cacheKeyOf(field, schemaOf<Field>(), false));
        pack.reeds.push_back(*m_reeds.get(key.value(), [&] { return growReeds(bed, sprites, groundAt); }));
    }
    m_atlases.sweep();
    m_near.sweep();
    m_thinned.sweep();
    m_impostors.sweep();
    m_reeds.sweep();
}

} // namespace grandstand
