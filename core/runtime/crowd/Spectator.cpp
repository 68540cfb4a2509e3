#include "core/runtime/crowd/Spectator.h"

#include "core/runtime/crowd/CrowdRules.h"
#include "core/runtime/crowd/VibrationHeights.h"

namespace grandstand {

Spectator spectatorAt(const Pack::Crowd& crowd, const CrowdFrame& frame, std::size_t block, std::size_t seat,
                      std::optional<glm::vec3> eye) {
    const auto [spectator, figure, from] = CrowdRules(crowd, frame).see(block, seat, eye);
    const int mode = frame.regions[spectator.seat.region].latestMode();
    return {.position = spectator.position,
            .occupied = spectator.occupied,
            .mode = mode,
            .phase = mode == crowd.waveMode
                         ? glm::fract(-spectator.seat.alongWave)
                         : static_cast<float>(slotPhase(crowd.modes[mode], spectator.seat.slot, crowd.tableSize)),
            .height = spectator.height,
            .yaw = figure.yaw,
            .facing = ShaderLibrary().gsWrapAngle(spectator.facing),
            .viewYaw = figure.viewYaw,
            .pose = spectator.pose,
            .sprite = figure.sprite,
            .card = spectator.card,
            .outfit = outfitOf(spectator)};
}

} // namespace grandstand
