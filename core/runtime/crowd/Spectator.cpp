#include "core/runtime/crowd/Spectator.h"

#include "core/runtime/crowd/Gaze.h"
#include "core/runtime/crowd/SpectatorRandom.h"
#include "core/runtime/crowd/VibrationHeights.h"

namespace grandstand {
namespace {

/// Lower on a wave than this, people keep their resting pose.
constexpr float leastLiftToPose = 0.4F;
/// A mode's poses show once it has blended in this far.
constexpr float leastBlendToPose = 0.25F;
/// In metres over the tread.
constexpr float seatedHeadLine = 1.35F;
constexpr float standingHeadLine = 1.55F;

/// From 0 at rest to 1 on the crest.
float waveLift(const Pack::Crowd& crowd, const CrowdFrame& frame, const SeatRecord& seat) {
    float angle = wrapAngle(fullTurn * (frame.crest - unpackTurns(seat.wave)));
    if (crowd.waveKind == WaveKind::Pulse) {
        // The crest's width is taken at half its height.
        angle = std::min(std::abs(angle) * static_cast<float>(crowd.waveLap / crowd.waveWidth) / 2, halfTurn);
    }
    return 0.5F + 0.5F * std::cos(angle);
}

struct Motion {
    float height = 0;
    /// The mode whose poses show.
    int poseMode = 0;
    float card = 0;
    /// How far a wave has blended in, and that times this seat's lift.
    float inWave = 0;
    float onCrest = 0;
};

Motion motionOf(const Pack::Crowd& crowd, const CrowdFrame& frame, const SeatRecord& seat) {
    const RegionFrame& region = frame.regions[seat.region];
    const float delay = static_cast<float>(crowd.personalDelay) * static_cast<float>(seat.seed) / 255;
    const bool poses = personalChance(seat, Posing) < region.posingShare;
    Motion motion{0, crowd.restMode};
    for (int index = 0; index < static_cast<int>(region.blendCount); ++index) {
        const RegionFrame::ModeBlend& blend = region.blends[index];
        int mode = static_cast<int>(blend.mode);
        const ModeFrame& table = frame.modes[mode];
        float height = table.heights[seat.slot()];
        const bool isWave = mode == crowd.waveMode;
        const float lift = isWave ? waveLift(crowd, frame, seat) : 0;
        if (isWave) {
            height = glm::mix(table.low, table.high, lift);
            mode = lift > leastLiftToPose ? mode : crowd.restMode;
        }
        const float weight = index == 0 ? 1 : glm::smoothstep(0.0F, std::max(table.blend, 1e-4F), blend.age - delay);
        motion.height = glm::mix(motion.height, blend.offset + blend.gain * height, weight);
        motion.card = glm::mix(motion.card, table.cards * region.cards, weight);
        motion.inWave = glm::mix(motion.inWave, isWave ? 1.0F : 0.0F, weight);
        motion.onCrest = glm::mix(motion.onCrest, lift, weight);
        if (weight > leastBlendToPose && (poses || table.cards > 0)) {
            motion.poseMode = mode;
        }
    }
    return motion;
}

/// From 0 for a head line at which people sit, to 1 for one at which their legs are straight. As in `stepForward.glsl`.
float risenAt(float height) {
    return glm::smoothstep(seatedHeadLine, standingHeadLine, height);
}

float yawOfSeat(const Pack::Crowd& crowd, const CrowdFrame& frame, const Pack::Block& block, const SeatRecord& seat) {
    const float rowYaw = fullTurn * unpackTurns(seat.yaw);
    return crowd.persons[seat.person()].painted ? rowYaw
                                                : gazeYaw(crowd, inPlan(block.positionOf(seat)), rowYaw, frame.focus);
}

} // namespace

Spectator spectatorAt(const Pack::Crowd& crowd, const CrowdFrame& frame, const Pack::Block& block,
                      std::span<const SeatRecord> blockSeats, std::size_t index, std::optional<glm::vec3> eye) {
    const SeatRecord& seat = blockSeats[index];
    const RegionFrame& region = frame.regions[seat.region];
    const Pack::Person& person = crowd.persons[seat.person()];
    const Motion motion = motionOf(crowd, frame, seat);

    Spectator spectator{.position = block.positionOf(seat), .height = motion.height, .card = motion.card};
    constexpr float lightOnCrest = 0.7F;
    spectator.highlight = 1 + lightOnCrest * motion.onCrest * region.posingShare;
    spectator.crestHighlight = 1 + lightOnCrest * motion.inWave * region.posingShare;
    spectator.mode = static_cast<int>(region.blends[static_cast<std::size_t>(region.blendCount) - 1].mode);
    spectator.phase = spectator.mode == crowd.waveMode
                          ? glm::fract(-unpackTurns(seat.wave))
                          : static_cast<float>(slotPhase(crowd.modes[spectator.mode], seat.slot(), crowd.tableSize));

    float yaw = yawOfSeat(crowd, frame, block, crowd.blockSharesYaw ? blockSeats[block.leadSeat()] : seat);
    Side side = Side::Front;
    if (eye) {
        const glm::vec2 toEye = inPlan(*eye - spectator.position);
        yaw = guardYaw(yaw, toEye, crowd.guardAngle);
        side = glm::dot(inPlan(facing(yaw)), toEye) < 0 ? Side::Back : Side::Front;
    }
    spectator.yaw = wrapAngle(yaw);
    if (block.standingStep > 0) {
        spectator.position += facing(fullTurn * unpackTurns(seat.yaw)) * (block.standingStep * risenAt(motion.height));
    }

    const float fillOrder = (static_cast<float>(seat.fillOrder) + 0.5F) / 256;
    const bool thinned = person.thinsOut && fillOrder >= region.fill;
    spectator.occupied = fillOrder < region.fill || (thinned && fillOrder < 2 * region.fill);
    const auto density = thinned || (!person.thinsOut && region.density > 0) ? Density::Sparse : Density::Full;

    const ModeFrame& table = frame.modes[motion.poseMode];
    const glm::vec2 clocks = table.clocks[static_cast<std::size_t>(density)];
    const auto& edges = table.poseEdges[static_cast<std::size_t>(density)];
    const float choice = glm::fract(personalChance(seat, FirstPoseChoice + motion.poseMode) + clocks.x);
    spectator.pose =
        static_cast<Pose>(std::count_if(edges.begin(), edges.end() - 1, [&](float edge) { return edge <= choice; }));
    const Pack::Clip& clip = person.clips[Pack::clipIndex(spectator.pose, side, density)];
    const float shown =
        clocks.y + (1 - table.sync) * static_cast<float>(clip.stagger) * personalChance(seat, FrameOffset);
    spectator.sprite = clip.first + static_cast<int>(shown) % clip.count;
    return spectator;
}

} // namespace grandstand
