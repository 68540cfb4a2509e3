#include "core/runtime/drawing/PlantDrawing.h"

#include "core/runtime/crowd/Gaze.h"
#include "core/runtime/plants/TreeLod.h"
#include "core/runtime/plants/Wind.h"

namespace grandstand {
namespace {

/// The settings of `group` that `leaf.vert` takes as defines.
std::string definesOf(const Pack::LeafGroup& group) {
    constexpr std::array facings{"", "FACE_EYE", "FACE_SCREEN", "FACE_SCREEN_RANDOM"};
    constexpr std::array reaims{"", " REAIM_EYE", " REAIM_REDRAW"};
    constexpr std::array spreads{"", " SPREAD_PYRAMID", " SPREAD_CONE", ""};
    const bool follows = group.facing == Pack::Facing::Eye || group.facing == Pack::Facing::Screen;
    return std::string(facings[static_cast<std::size_t>(group.facing)]) +
           reaims[static_cast<std::size_t>(group.reaim)] +
           (group.reaim == Reaim::Redraw ? spreads[static_cast<std::size_t>(group.spread)] : "") +
           (follows && group.upright ? " UPRIGHT" : "") + (follows && group.onlyFailing ? " ONLY_FAILING" : "") +
           (group.corners.size() > 0 ? " CORNERS" : "");
}

/// The index of the impostor for the stage's season, or the count of them.
std::size_t impostorIndex(const Pack::Species& species, const Stage& stage) {
    return std::ranges::find(species.impostors, stage.conditions->season, &Impostor::season) -
           species.impostors.begin();
}

glm::vec3 inTreeSpace(const glm::mat4& model, glm::vec3 direction) {
    return unitOr(direction * glm::mat3(model), {0, 0, 1});
}

int coarsestLevelOf(const Pack::Species& species, const Stage& stage) {
    return impostorIndex(species, stage) < species.impostors.size() ? impostorLevel : meshLevelCount - 1;
}

} // namespace

void PlantDrawing::setPack(const Pack& pack) {
    const auto colorsOf = [&](const Shared<Sheet>& sheet) {
        return m_textures.get(&sheet->color,
                              [&](TextureData& data) { data = layersOf(TexelFormat::SheetColors, sheet); });
    };
    const auto recordsOf = [&](TexelFormat format, const auto& records) {
        return m_textures.get(&*records, [&](TextureData& data) { data = tableOf(format, *records); });
    };
    std::vector<SpeciesTextures> all;
    for (const Pack::Species& species : pack.species) {
        SpeciesTextures& textures = all.emplace_back();
        for (const Pack::LeafGroup& group : species.groups) {
            textures.groups.push_back(
                {colorsOf(group.sheet),
                 recordsOf(TexelFormat::WordTriple, group.leaves),
                 group.corners.size() > 0 ? recordsOf(TexelFormat::WordQuad, group.corners) : nullptr,
                 {"leaf", definesOf(group)}});
        }
        for (const Impostor& impostor : species.impostors) {
            const auto fill = [&](TextureData& data) { data = layersOf(TexelFormat::SheetMasks, impostor.sheet); };
            textures.impostors.push_back({colorsOf(impostor.sheet), m_textures.get(&impostor.sheet->mask, fill)});
        }
    }
    std::vector<Cutouts> beds;
    for (const ReedCards& bed : pack.reeds) {
        beds.push_back({colorsOf(bed.sheet), recordsOf(TexelFormat::WordQuad, bed.cards)});
    }
    m_pack = &pack;
    m_species = std::move(all);
    m_beds = std::move(beds);
    m_textures.forgetUnused();
    m_trees.clear();
    for (const TreeRecord& tree : pack.trees) {
        const glm::mat4 model = placementOf(tree);
        m_trees.push_back({&tree, model, transformed(pack.species[tree.species].bounds, model)});
    }
    m_seen.clear();
    m_seen.reserve(m_trees.size());
}

void PlantDrawing::listNeeds(DrawingNeeds& needs) const {
    const auto add = [&](const Cutouts& cutouts) {
        for (const TextureRef& texture : {cutouts.colors, cutouts.records, cutouts.corners}) {
            if (texture) {
                needs.textures.push_back(texture.get());
            }
        }
    };
    needs.shaders.insert(needs.shaders.end(), {&m_bark, &m_impostor, &m_reed});
    for (const SpeciesTextures& species : m_species) {
        std::ranges::for_each(species.impostors, add);
        for (const Cutouts& group : species.groups) {
            add(group);
            needs.shaders.push_back(&group.shader);
        }
    }
    std::ranges::for_each(m_beds, add);
}

int PlantDrawing::levelOf(std::size_t index, const Stage& stage) const {
    const Placed& tree = m_trees[index];
    const Pack::Species& species = speciesOf(tree);

    const float distance = glm::distance(stage.view.eye, tree.bounds.center());
    const float reach =
        (species.hull.radius > 0 ? reachOf(species.hull) : species.bounds.radius()) * tree.record->scale;
    return distance < 2 * reach
               ? 0
               : std::min(detailLevel(reach * stage.pixelsPerMetre(distance)), coarsestLevelOf(species, stage));
}

void PlantDrawing::look(const Stage& stage, std::optional<int> level) {
    m_seen.clear();
    for (std::size_t index = 0; index < m_trees.size(); ++index) {
        if (const Placed& tree = m_trees[index]; stage.sees(tree.bounds)) {
            m_seen.push_back(
                {&tree, glm::distance(stage.view.eye, tree.bounds.center()),
                 level ? std::min(*level, coarsestLevelOf(speciesOf(tree), stage)) : levelOf(index, stage)});
        }
    }
    std::ranges::sort(m_seen, {}, [](const Seen& seen) { return std::pair(seen.distance, seen.tree); });
}

void PlantDrawing::place(DrawSink& sink, const Placed& tree, const Stage& stage) const {
    const TreeWind wind = windOn(speciesOf(tree), *tree.record, windAt(*stage.conditions, stage.time));
    sink.set("model", tree.model);
    sink.set("treeHeight", wind.height);
    sink.set("swayForce", wind.force);
    sink.set("swayPhases", wind.phases);
}

void PlantDrawing::drawBark(DrawSink& sink, const Stage& stage) const {
    sink.use(m_bark);
    for (const auto& [tree, distance, level] : m_seen) {
        if (!speciesOf(*tree).bark.empty() && level < impostorLevel) {
            place(sink, *tree, stage);
            sink.drawBark(tree->record->species, level);
        }
    }
}

void PlantDrawing::drawLeavesOf(DrawSink& sink, const Seen& seen, const Stage& stage) const {
    const Placed& tree = *seen.tree;
    for (std::size_t index = 0; const Pack::LeafGroup& group : speciesOf(tree).groups) {
        const Cutouts& textures = m_species[tree.record->species].groups[index++];
        const SeasonLook& look = group.lookIn(stage.conditions->season);
        if (look.share <= 0) {
            continue;
        }
        sink.use(textures.shader);
        place(sink, tree, stage);
        sink.set("localEye", glm::vec3(glm::inverse(tree.model) * glm::vec4(stage.view.eye, 1)));
        sink.set("localBack", inTreeSpace(tree.model, stage.view.axes()[2]));
        sink.bind("leaves", *textures.records);
        sink.bind("colors", *textures.colors);
        if (textures.corners) {
            sink.bind("corners", *textures.corners);
        }
        sink.setCellsOf(*group.sheet);
        const LeafLevel& level = group.levels[seen.level];
        sink.set("leafCount", static_cast<int>(group.leaves.size()));
        sink.set("leafSize", glm::vec2(group.size));
        sink.set("halvings", level.halvings);
        sink.set("leafScale", static_cast<float>(level.scale));
        sink.set("guardSine", std::sin(guardBand(group.guardAngle)));
        sink.set("spreadAngles", glm::radians(glm::vec2(group.spreadAcross, group.spreadUp)));
        sink.set("firstColor", unitColor(group.color));
        sink.set("secondColor", unitColor(group.secondColor));
        sink.set("seasonShare", static_cast<float>(look.share));
        sink.set("seasonTurn", static_cast<float>(look.turn));
        sink.set("seasonColor", unitColor(look.color));
        sink.drawQuads(slotCount(group.leaves.size(), level.halvings));
    }
}

void PlantDrawing::drawLeaves(DrawSink& sink, const Stage& stage) const {
    for (const Seen& seen : m_seen) {
        if (seen.level < impostorLevel) {
            drawLeavesOf(sink, seen, stage);
        }
    }
}

void PlantDrawing::drawCard(DrawSink& sink, const Placed& tree, glm::vec3 back, const Stage& stage) const {
    const Pack::Species& species = speciesOf(tree);
    const std::size_t index = impostorIndex(species, stage) % species.impostors.size();
    const Cutouts& textures = m_species[tree.record->species].impostors[index];
    const ImpostorCard card = impostorCard(species.hull, inTreeSpace(tree.model, back));
    place(sink, tree, stage);
    sink.bind("colors", *textures.colors);
    sink.bind("normals", *textures.records);
    sink.setCellsOf(*species.impostors[index].sheet);
    sink.set("cardCenter", species.hull.center);
    sink.set("cardToRight", card.toRight);
    sink.set("cardToTop", card.toTop);
    sink.set("cardView", card.view);
    sink.drawQuads(1);
}

void PlantDrawing::drawImpostors(DrawSink& sink, const Stage& stage) const {
    sink.use(m_impostor);
    for (const auto& [tree, distance, level] : m_seen) {
        if (level == impostorLevel) {
            drawCard(sink, *tree, stage.view.eye - tree->bounds.center(), stage);
        }
    }
}

void PlantDrawing::drawCasters(DrawSink& sink, const Stage& stage) const {
    sink.use(m_caster);
    for (const Placed& tree : m_trees) {
        if (!speciesOf(tree).impostors.empty() && isInView(stage.viewProjection, tree.bounds)) {
            drawCard(sink, tree, stage.light.sunDirection, stage);
        }
    }
}

void PlantDrawing::drawReeds(DrawSink& sink, const Stage& stage) const {
    const WindFrame wind = windAt(*stage.conditions, stage.time);
    for (std::size_t index = 0; const ReedCards& bed : m_pack->reeds) {
        const Cutouts& textures = m_beds[index++];
        if (!stage.sees(bed.bounds)) {
            continue;
        }
        sink.use(m_reed);
        sink.bind("reeds", *textures.records);
        sink.bind("colors", *textures.colors);
        sink.setCellsOf(*bed.sheet);
        sink.set("reedSize", glm::vec2(bed.size));
        sink.set("amplitude", static_cast<float>(bed.amplitude));
        sink.set("phase", reedPhase(bed, stage.time));
        sink.set("level", bed.horizontal ? facing(static_cast<float>(glm::radians(bed.yaw))) : glm::vec3(0));
        sink.set("firstColor", unitColor(bed.color));
        sink.set("secondColor", unitColor(bed.secondColor));
        sink.set("windForce", wind.force);
        sink.set("gustPhase", wind.phases.w);
        sink.set("gusts", wind.gusts);
        sink.drawQuads(bed.cards.size());
    }
}

} // namespace grandstand
