#include "core/runtime/crowd/Outfits.h"

#include "core/runtime/crowd/SpectatorRandom.h"
#include <algorithm>
#include <array>

namespace grandstand {
namespace {

/// Of those in the team's colours, the share who have them the other way round.
constexpr float changeKitShare = 0.12F;
constexpr float mostFaded = 0.8F;

} // namespace

glm::vec3 everydayColor(float choice) {
    constexpr std::array<std::uint32_t, 16> everydayColors{0x2b2b2f, 0x46484e, 0x75787d, 0xaaadb0, 0xe9e7e1, 0xd9dde2,
                                                           0x283655, 0x34456b, 0x4f6f96, 0x93b1cf, 0x5b6343, 0x3c5a4c,
                                                           0x6a4c38, 0xc2b092, 0x73363e, 0xb89548};
    constexpr float darkest = 0.82F;
    return unitColor(rgb(everydayColors[static_cast<std::size_t>(choice * everydayColors.size())])) *
           glm::mix(darkest, 1.0F, glm::fract(choice * everydayColors.size()));
}

Outfit outfitOf(const RegionFrame& region, const SeatRecord& seat) {
    const float kitDraw = personalChance(seat, InKit) / std::max(region.kitShare, 1e-6F);
    if (kitDraw >= 1) {
        return {everydayColor(personalChance(seat, FirstEveryday)),
                everydayColor(personalChance(seat, SecondEveryday))};
    }
    const float fade = glm::mix(mostFaded, 1.0F, personalChance(seat, KitFade));
    return kitDraw < changeKitShare
               ? Outfit{.first = region.secondary, .second = region.primary, .fade = fade, .isKit = true}
               : Outfit{.first = region.primary, .second = region.secondary, .fade = fade, .isKit = true};
}

} // namespace grandstand
