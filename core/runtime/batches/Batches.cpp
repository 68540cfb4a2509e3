#include "core/runtime/batches/Batches.h"

#include "core/runtime/batches/MeshChoice.h"
#include "core/runtime/plants/TreeLod.h"
#include "core/runtime/tables/CrowdTable.h"
#include "core/runtime/tables/PeopleBounds.h"
#include "core/runtime/tables/PlantSettings.h"

#include <map>

namespace grandstand {
namespace {

/// Numbers the things that share a name, from 0.
class UniqueNames {
public:
    std::string next(const std::string& name) { return name + "/" + std::to_string(m_counts[name]++); }

private:
    std::map<std::string, int> m_counts;
};

template <class Settings>
Shared<ShaderTable> settingsTable(const Settings& settings) {
    return share(tableOf("gs_settings", TexelFormat::Floats, std::as_bytes(std::span(&settings, 1))));
}

} // namespace

template <class Record>
Shared<ShaderTable> BatchLister::tableOfRecords(const char* name, TexelFormat format, const Records<Record>& records) {
    return m_tables.get(&*records, [&](ShaderTable& table) { table = tableOf(name, format, *records); });
}

Shared<ShaderTable> BatchLister::spritesOf(const Atlas& atlas) {
    return tableOfRecords("gs_sprites", TexelFormat::WordQuad, atlas.sprites);
}

void BatchLister::addSpectators(Batches& batches) {
    const Pack::Crowd& crowd = batches.pack->crowd;
    if (crowd.blocks.empty()) {
        return;
    }
    const std::vector tables{tableOfRecords("gs_seats", TexelFormat::WordQuad, crowd.seats),
                             tableOfRecords("gs_cards", TexelFormat::Word, crowd.display),
                             share(tableOf("gs_crowd", TexelFormat::Floats, crowdTableOf(crowd))),
                             spritesOf(*crowd.atlas)};
    const PeopleBounds people(crowd);
    UniqueNames names;
    for (std::uint32_t firstSeat = 0; const Pack::Block& block : crowd.blocks) {
        const auto seats = static_cast<std::uint32_t>(block.seatCount());
        batches.all.push_back({.id = "spectators/" + names.next(block.source),
                               .kind = BatchKind::Spectators,
                               .bounds = people.of(block, std::span(*crowd.seats).subspan(firstSeat, seats)),
                               .source = static_cast<std::uint32_t>(batches.all.size()),
                               .firstQuad = firstSeat,
                               .quads = {seats},
                               .tables = tables,
                               .atlas = crowd.atlas});
        firstSeat += seats;
    }
}

void BatchLister::addMeshes(Batches& batches) {
    const Pack::Crowd& crowd = batches.pack->crowd;
    const PackCharacters& characters = crowd.characters;
    if (mostMeshesOf(crowd) == 0 || !characters.skins || characters.vertices.size() == 0 ||
        characters.triangles.size() == 0 || characters.bones.size() == 0) {
        return;
    }
    Batch batch{.id = "characters",
                .kind = BatchKind::Characters,
                .quads = std::vector<std::uint32_t>(characterLevelCount),
                .tables = batches.all.front().tables,
                .atlas = characters.skins};
    // The spectators' last table is that of their sprites.
    batch.tables.back() = spritesOf(*batch.atlas);
    batch.tables.push_back(tableOfRecords("gs_bones", TexelFormat::Floats, characters.bones));
    for (const Batch& block : std::span(batches.all).first(crowd.blocks.size())) {
        batch.bounds.add(block.bounds);
    }
    batches.meshes = std::move(batch);
}

void BatchLister::addReeds(Batches& batches) {
    UniqueNames names;
    for (std::uint32_t index = 0; const ReedBillboards& bed : batches.pack->reeds) {
        batches.all.push_back(
            {.id = "reeds/" + names.next(bed.name),
             .kind = BatchKind::Reeds,
             .bounds = bed.bounds,
             .source = index,
             .quads = {static_cast<std::uint32_t>(bed.billboards.size())},
             .tables = {settingsTable(settingsOf(bed, index)),
                        tableOfRecords("gs_reeds", TexelFormat::WordQuad, bed.billboards), spritesOf(*bed.atlas)},
             .atlas = bed.atlas});
        ++index;
    }
}

void BatchLister::addSpecies(Batches& batches, std::uint32_t index, const std::string& name) {
    const Pack::Species& species = batches.pack->species[index];
    Bounds bounds;
    for (const std::uint32_t tree : batches.species[index].trees) {
        bounds.add(batches.treeBounds[tree]);
    }
    const auto add = [&](Batch batch) {
        batch.bounds = bounds;
        batch.source = index;
        batches.species[index].batches.push_back(static_cast<std::uint32_t>(batches.all.size()));
        batches.all.push_back(std::move(batch));
    };
    for (std::uint32_t part = 0; const Pack::LeafGroup& group : species.groups) {
        std::vector<std::uint32_t> quads;
        for (const LeafLevel& level : group.levels) {
            quads.push_back(static_cast<std::uint32_t>(slotCount(group.leaves.size(), level.halvings)));
        }
        add({.id = "leaves/" + name + "/" + std::to_string(part),
             .kind = BatchKind::Leaves,
             .part = part,
             .quads = quads,
             .tables = {settingsTable(settingsOf(species, group)),
                        tableOfRecords("gs_leaves", TexelFormat::WordTriple, group.leaves),
                        tableOfRecords("gs_corners", TexelFormat::WordQuad, group.corners), spritesOf(*group.atlas)},
             .atlas = group.atlas});
        ++part;
    }
    for (std::uint32_t part = 0; const Impostor& impostor : species.impostors) {
        add({.id = "impostors/" + name + "/" + std::string(seasonNames[static_cast<std::size_t>(impostor.season)]),
             .kind = BatchKind::Impostors,
             .part = part++,
             .firstLevel = impostorLevel,
             .quads = {1},
             .tables = {settingsTable(settingsOf(species, impostor.atlas)), spritesOf(*impostor.atlas)},
             .atlas = impostor.atlas});
    }
    if (!species.bark.empty()) {
        add({.id = "bark/" + name,
             .kind = BatchKind::Bark,
             .quads = std::vector<std::uint32_t>(meshLevelCount),
             .tables = {settingsTable(settingsOf(species, nullptr))}});
    }
}

Batches BatchLister::of(const Pack& pack) {
    Batches batches{.pack = &pack, .species = std::vector<Batches::OfSpecies>(pack.species.size())};
    addSpectators(batches);
    addMeshes(batches);
    addReeds(batches);
    for (const TreeRecord& tree : pack.trees) {
        batches.species[tree.species].trees.push_back(static_cast<std::uint32_t>(batches.treeBounds.size()));
        batches.treeBounds.push_back(transformed(pack.species[tree.species].bounds, placementOf(tree)));
    }
    UniqueNames names;
    for (std::uint32_t index = 0; index < pack.species.size(); ++index) {
        if (const std::string name = names.next(pack.species[index].name); !batches.species[index].trees.empty()) {
            addSpecies(batches, index, name);
        }
    }
    m_tables.forgetUnused();
    return batches;
}

} // namespace grandstand
