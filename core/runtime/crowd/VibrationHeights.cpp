#include "core/runtime/crowd/VibrationHeights.h"

#include "core/base/Hash.h"
#include "core/runtime/pack/PackLimits.h"

namespace grandstand {
namespace {

enum Purpose { OwnAmplitude = 1, OwnPeriod, NoiseKnot };

/// At full spread, periods differ from the mode's by up to this share.
constexpr double periodSpread = 0.3;

/// Eases between hashed values, two a cycle.
double noise(double cycles, int track) {
    const double knot = std::floor(cycles * 2);
    const auto value = [&](double at) { return jitter(NoiseKnot, track, static_cast<std::int64_t>(at)); };
    return glm::mix<double>(value(knot), value(knot + 1), glm::smoothstep(0.0, 1.0, cycles * 2 - knot));
}

/// From -1 to 1.
double swing(const Vibration& mode, double cycles, int slot) {
    const double angle = 2 * std::numbers::pi * (cycles - std::floor(cycles));
    switch (mode.shape) {
    case Shape::Bounce:
        return 2 * std::abs(std::cos(angle / 2)) - 1;
    case Shape::Noise:
        return glm::mix(noise(cycles, slot), noise(cycles, maxTableSize), mode.sync);
    case Shape::Cosine:
        break;
    }
    return std::cos(angle);
}

} // namespace

double slotHeight(const Vibration& mode, int slot, int size, double time) {
    const double amplitude = mode.amplitude * (1 - mode.spread * chance(OwnAmplitude, slot));
    // People in step share a period, or they would drift apart.
    const double period = mode.period * (1 + periodSpread * mode.spread * (1 - mode.sync) * jitter(OwnPeriod, slot));
    return mode.center + amplitude * swing(mode, time / period + slotPhase(mode, slot, size), slot);
}

} // namespace grandstand
