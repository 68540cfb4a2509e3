#include "core/runtime/tables/TableBaking.h"

#include "core/runtime/match/Lighting.h"
#include "core/runtime/tables/CrowdTable.h"
#include "core/runtime/tables/PeopleBounds.h"
#include "core/runtime/tables/PlantSettings.h"
#include "core/runtime/tables/ShaderLibrary.h"

#include <algorithm>
#include <span>

namespace grandstand {
namespace {

FloatTable floatTableOf(std::span<const glm::vec4> texels) {
    std::vector<TexelRecord> records(texels.size());
    std::ranges::transform(texels, records.begin(), [](glm::vec4 texel) { return TexelRecord{texel}; });
    return FloatTable(std::move(records));
}

template <class Settings>
FloatTable floatTableOfSettings(const Settings& settings) {
    return floatTableOf(texelsOf(std::span(&settings, 1)));
}

FloatTable blockTableOf(const Pack::Crowd& crowd) {
    const PeopleBounds people(crowd);
    std::vector<glm::vec4> texels;
    for (std::size_t firstSeat = 0; const Pack::Block& block : crowd.blocks) {
        const auto seats = std::span(*crowd.seats).subspan(firstSeat, block.seatCount());
        const SeatRecord lead = seats.empty() ? SeatRecord() : seats[block.leadSeat()];
        const Bounds bounds = people.of(block, seats);
        texels.emplace_back(bounds.low, firstSeat);
        texels.emplace_back(bounds.high, seats.size());
        texels.emplace_back(block.positionOf(lead), unpackTurns(lead.wave));
        firstSeat += seats.size();
    }
    return floatTableOf(texels);
}

FloatTable lightTableOf(const Pack& pack) {
    std::vector<glm::vec4> texels;
    for (const Pack::Scenario& scenario : pack.scenarios) {
        const Lighting light = lightingOf(scenario.conditions, pack.field());
        texels.emplace_back(light.sunDirection, light.floodlit);
        texels.emplace_back(light.sunColor, light.cloud);
        texels.emplace_back(light.ambient, light.rain);
        texels.emplace_back(light.zenith, 0);
        texels.emplace_back(light.horizon, light.visibility);
        texels.emplace_back(light.crowdTint, 0);
    }
    return floatTableOf(texels);
}

} // namespace

ConstantTables constantTablesOf(const Pack& pack) {
    ConstantTables tables{.crowd = floatTableOf(crowdTableOf(pack.crowd)),
                          .blocks = blockTableOf(pack.crowd),
                          .lights = lightTableOf(pack)};
    for (const Pack::Species& species : pack.species) {
        ConstantTables::OfSpecies& own = tables.species.emplace_back();
        own.bark = floatTableOfSettings(settingsOf(species, nullptr));
        for (const Pack::LeafGroup& group : species.groups) {
            own.groups.push_back(floatTableOfSettings(settingsOf(species, group)));
        }
        for (const Impostor& impostor : species.impostors) {
            own.impostors.push_back(floatTableOfSettings(settingsOf(species, impostor.atlas)));
        }
    }
    for (const ReedBillboards& bed : pack.reeds) {
        tables.reeds.push_back(floatTableOfSettings(settingsOf(bed, tables.reeds.size())));
    }
    return tables;
}

} // namespace grandstand
