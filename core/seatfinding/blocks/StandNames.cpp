#include "core/seatfinding/blocks/StandNames.h"

#include "core/stands/bowl/BlocksOfTier.h"
#include "core/stands/seats/SeatLayout.h"

#include <algorithm>

namespace grandstand {

std::string standName(int side, int tier, int tiers) {
    const std::string name(quarterNames[side]);
    if (tiers == 1 || tiers > 3) {
        return tiers == 1 ? name : name + " tier " + static_cast<char>('A' + tier);
    }
    return name + (tier == 0 ? " lower" : tier == tiers - 1 ? " upper" : " middle");
}

void nameByField(std::span<Stand> stands, const FieldFrame& field) {
    const auto quarterOf = [](const Stand& stand) {
        const auto isOwn = [&](std::string_view name) { return stand.name.starts_with(name); };
        return static_cast<std::size_t>(std::ranges::find_if(quarterNames, isOwn) - quarterNames.begin());
    };
    // The north stand faces a yaw of 0, and each next one 90° less. All are renamed by one number of quarter turns.
    glm::vec3 turn(0);
    for (const Stand& stand : stands) {
        for (const Block& block : stand.blocks) {
            const double off = block.yaw - field.yaw + 90 * static_cast<double>(quarterOf(stand));
            turn += facing(static_cast<float>(glm::radians(off))) * static_cast<float>(capacityOf(block));
        }
    }
    const auto quarters = static_cast<std::size_t>(4 - std::lround(yawOf(turn) / (halfTurn / 2)));
    for (Stand& stand : stands) {
        if (const std::size_t quarter = quarterOf(stand); quarter < quarterNames.size()) {
            stand.name.replace(0, quarterNames[quarter].size(), quarterNames[(quarter + quarters) % 4]);
        }
    }
}

} // namespace grandstand
