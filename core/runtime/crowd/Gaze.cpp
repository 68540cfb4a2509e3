#include "core/runtime/crowd/Gaze.h"

namespace grandstand {
namespace {

glm::dvec2 zonePoint(std::span<const ZoneShape> zones, glm::dvec2 ball) {
    const auto distance = [&](const ZoneShape& zone) {
        return glm::length(glm::max(glm::abs(ball - zone.center) - zone.size / 2.0, 0.0));
    };
    const auto nearest = std::min_element(zones.begin(), zones.end(), [&](const auto& first, const auto& second) {
        return distance(first) < distance(second);
    });
    return nearest == zones.end() ? glm::dvec2(0) : nearest->point;
}

glm::dvec2 targetAt(const Pack::Crowd& crowd, std::span<const BallKey> keys, double time) {
    const BallKey ball = ballAt(keys, time);
    if (ball.inPlay == 0) {
        return glm::dvec2(0);
    }
    if (crowd.gazeTarget == GazeTarget::Zone) {
        return zonePoint(crowd.zones, inPlan(ball.position));
    }
    return crowd.gazeTarget == GazeTarget::Carrier ? ball.carrier : inPlan(ball.position);
}

} // namespace

glm::vec2 focusAt(const Pack::Crowd& crowd, std::span<const BallKey> ball, glm::vec3 eye, double time) {
    constexpr double shortestStep = 1e-4;
    if (crowd.gazeTarget == GazeTarget::Center || crowd.gazeTarget == GazeTarget::Camera) {
        return crowd.gazeTarget == GazeTarget::Camera ? inPlan(eye) : glm::vec2(crowd.field.center);
    }
    constexpr int samples = 16;
    const double step = crowd.gazeSmoothing / samples;
    if (step < shortestStep) {
        return crowd.field.toWorld(targetAt(crowd, ball, time));
    }
    // Samples lie on a fixed grid of times and fade in and out of the window, so the average has no steps.
    glm::dvec2 sum(0);
    double total = 0;
    for (int back = 0; back < samples; ++back) {
        const double when = (std::floor(time / step) - back) * step;
        const double age = (time - when) / crowd.gazeSmoothing;
        const double weight = age * (1 - age);
        sum += weight * targetAt(crowd, ball, when);
        total += weight;
    }
    return crowd.field.toWorld(sum / total);
}

} // namespace grandstand
