#include "core/seatfinding/field/StageDetection.h"

#include "core/seatfinding/model/SlopeAndHeadroom.h"
#include "core/seatfinding/rows/Row.h"

#include <algorithm>

namespace grandstand {
namespace {

constexpr float stageProbeStep = 0.25F;
/// The smallest field with its run-off.
constexpr float smallestStage = 6;
constexpr float farthestBackWall = 40;
/// Over the lowest seat.
constexpr float highestStage = 2;

/// Probes the floor in a frame whose origin is at the front row, and whose Z leads away from the seats.
struct StageProbe {
    const ModelProbe& modelProbe;
    FieldFrame frame;
    float top = 0;

    std::optional<float> heightAt(glm::vec2 place) const {
        const auto floor = modelProbe.floorAt(frame.toWorld(atHeight(place, top)), 0, 3 * highestStage);
        return floor && isLevel(floor->normal) ? std::optional(floor->point.y) : std::nullopt;
    }

    bool isAt(glm::vec2 place, float height) const {
        constexpr float sameHeightWithin = 0.02F;
        const auto found = heightAt(place);
        return found && std::abs(*found - height) < sameHeightWithin;
    }

    /// How far the floor at `height` goes to both sides of the axis, before an edge or a wall.
    float halfWidthAt(float ahead, float height) const {
        constexpr float wallRayHeight = 0.5F;
        float half = farthestBackWall;
        for (const float way : {-1.0F, 1.0F}) {
            const glm::vec3 from = frame.toWorld(glm::vec3(0, height + wallRayHeight, ahead));
            const auto wall = modelProbe.cast(from, frame.rotation().toWorld(glm::vec3(way, 0, 0)), half);
            const float room = wall ? glm::distance(wall->point, from) : half;
            for (half = 0; half + stageProbeStep <= room && isAt({way * (half + stageProbeStep), ahead}, height);) {
                half += stageProbeStep;
            }
        }
        return half;
    }

    /// The largest rectangle on the floor at `height`, between `from` and `to` on the axis.
    std::optional<StageFloor> rectangleOn(float from, float to, float height) const {
        std::vector<float> halves;
        for (int step = 0; from + stageProbeStep * static_cast<float>(step) <= to; ++step) {
            halves.push_back(halfWidthAt(from + stageProbeStep * static_cast<float>(step), height));
        }
        std::optional<StageFloor> best;
        for (std::size_t first = 0; first < halves.size(); ++first) {
            float half = halves[first];
            for (std::size_t last = first; last < halves.size(); ++last) {
                half = std::min(half, halves[last]);
                const glm::dvec2 size(2 * half, stageProbeStep * static_cast<float>(last - first));
                if (std::min(size.x, size.y) >= smallestStage &&
                    (!best || size.x * size.y > best->size.x * best->size.y)) {
                    const double middle = from + stageProbeStep * static_cast<float>(first + last) / 2;
                    best = StageFloor{
                        {.frame = {frame.toWorld(glm::dvec2(0, middle)), frame.yaw}, .level = height, .hasFloor = true},
                        size};
                }
            }
        }
        return best;
    }
};

} // namespace

std::optional<StageFloor> stageBefore(std::span<const Seat> seats, const FieldFrame& axis,
                                      const ModelProbe& modelProbe) {
    constexpr float besideAxis = 3;
    float towards = 0;
    float lowest = std::numeric_limits<float>::max();
    for (const Seat& seat : seats) {
        towards += std::cos(seat.yaw - axis.radians());
        lowest = std::min(lowest, seat.position.y);
    }
    FieldFrame frame{axis.center, axis.yaw + (towards < 0 ? 180 : 0)};
    std::optional<float> front;
    for (const Seat& seat : seats) {
        if (const glm::vec2 place = frame.toField(inPlan(seat.position)); std::abs(place.x) < besideAxis) {
            front = std::max(front.value_or(place.y), place.y);
        }
    }
    if (!front) {
        return std::nullopt;
    }
    frame.center = frame.toWorld(glm::dvec2(0, *front));
    const StageProbe probe{modelProbe, frame, lowest + highestStage};
    constexpr float eyeOverStage = 1.5F;
    constexpr float nearestStage = 0.5F;
    const glm::vec3 eye = frame.toWorld(glm::vec3(0, probe.top + eyeOverStage, 0));
    const auto wall = modelProbe.cast(eye, facing(frame.radians()), farthestBackWall);
    const float room = wall ? glm::distance(wall->point, eye) : 0;

    std::optional<StageFloor> best;
    for (float from = nearestStage; from < room;) {
        const auto height = probe.heightAt({0, from});
        float to = from;
        while (height && to + stageProbeStep < room && probe.isAt({0, to + stageProbeStep}, *height)) {
            to += stageProbeStep;
        }
        if (height && (!best || *height > best->area.level)) {
            const auto floor = probe.rectangleOn(from, to, *height);
            best = floor ? floor : best;
        }
        from = to + stageProbeStep;
    }
    constexpr int stepsPerMetre = 20;
    if (best) {
        best->area.frame = {rounded(best->area.frame.center, stepsPerMetre), axis.yaw};
    }
    return best;
}

} // namespace grandstand
