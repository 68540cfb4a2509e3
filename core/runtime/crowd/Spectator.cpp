#include "core/runtime/crowd/Spectator.h"

#include "core/runtime/crowd/CrowdRules.h"
#include "core/runtime/crowd/VibrationHeights.h"

namespace grandstand {

Spectator spectatorAt(const Pack::Crowd& crowd, const CrowdFrame& frame, std::size_t block, std::size_t seat,
                      std::optional<glm::vec3> eye) {
    const auto [spectator, figure, from] = CrowdRules(crowd, frame).see(block, seat, eye);
    const RegionFrame& region = frame.regions[spectator.seat.region];
    const auto mode = static_cast<int>(region.blends[static_cast<std::size_t>(region.blendCount) - 1].mode);
    return {.position = spectator.position,
            .occupied = spectator.occupied,
            .mode = mode,
            .phase = mode == crowd.waveMode
                         ? glm::fract(-spectator.seat.alongWave)
                         : static_cast<float>(slotPhase(crowd.modes[mode], spectator.seat.slot, crowd.tableSize)),
            .height = spectator.height,
            .yaw = figure.yaw,
            .pose = spectator.pose,
            .sprite = figure.sprite,
            .card = spectator.card,
            .outfit = {.first = spectator.outfit.first,
                       .second = spectator.outfit.second,
                       .fade = spectator.outfit.fade,
                       .isKit = spectator.outfit.isKit}};
}

} // namespace grandstand
