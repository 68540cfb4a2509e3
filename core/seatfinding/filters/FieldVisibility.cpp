#include "core/seatfinding/filters/FieldVisibility.h"

#include "core/performance/ParallelFor.h"
#include "core/seatfinding/model/SlopeAndHeadroom.h"

#include <array>

namespace grandstand {
namespace {

/// Above advertising boards.
constexpr glm::vec3 toPlayersHead{0, 1.8F, 0};
/// The cosine of 65°, which is as far as a spectator turns.
constexpr float widestGlance = 0.42F;

using FieldPlace = FieldVisibility::Place;

glm::vec3 bearingOf(glm::vec3 target, const RowSpot& from) {
    return unitOr(atHeight(inPlan(target - from.position), 0), from.front);
}

/// A spot that has a say in where the field is.
struct Watcher {
    RowSpot spot;
    float weight = 0;
};

/// Chairs and steps are surely seating, and a slope may be anything.
float certaintyOf(const RowGroup& group, const ModelProbe& modelProbe) {
    constexpr float openRampWeight = 0.15F;
    constexpr int chairWeight = 8;
    constexpr int treadWeight = 5;
    if (group.isRamp()) {
        return hasFrontWall(group, modelProbe) ? 1 : openRampWeight;
    }
    return group.isChairs() ? chairWeight : group.hasStairRisers() ? 1 : treadWeight;
}

/// A few hundred, spread over the groups in proportion to their certainty.
std::vector<Watcher> watchersOf(const std::vector<RowGroup>& groups, const RowGroupGrid& grid,
                                const ModelProbe& modelProbe) {
    constexpr double most = 500;
    constexpr float roofWeight = 0.15F;
    std::vector<Watcher> all;
    double total = 0;
    for (const RowGroup& group : groups) {
        const float certainty = certaintyOf(group, modelProbe);
        for (const RowSpot& spot : group.samples) {
            const bool mayBeRoof = group.isRamp() && grid.below(spot) != nullptr;
            total += all.emplace_back(Watcher{spot, certainty * (mayBeRoof ? roofWeight : 1)}).weight;
        }
    }
    std::vector<Watcher> watchers;
    float gathered = 0;
    for (const Watcher& watcher : all) {
        gathered += watcher.weight;
        if (gathered >= total / most) {
            watchers.push_back({watcher.spot, std::exchange(gathered, 0)});
        }
    }
    return watchers;
}

/// The floor under `point`, if it is level, open and no row. A model without a pitch has it at `baseLevel`.
std::optional<FieldPlace> placeUnder(glm::vec3 point, float baseLevel, const ModelProbe& modelProbe,
                                     const RowGroupGrid& grid) {
    constexpr float lowestCeiling = 2.2F;
    constexpr float highestCeiling = 500;
    constexpr float offFloor = 0.05F;
    constexpr float onRowWithin = 1.2F;
    const auto floor = modelProbe.floorAt(point, 0, highestCeiling);
    const glm::vec3 place = floor ? floor->point : atHeight(inPlan(point), std::min(baseLevel, point.y - 1));
    const auto ceiling = modelProbe.cast(place + worldUp * offFloor, worldUp, highestCeiling);
    const float clearHeight = ceiling ? ceiling->point.y - place.y : highestCeiling;
    bool isRow = false;
    grid.visitNear(place, onRowWithin, [&](const RowGroup&, const RowSpot&, glm::vec3 offset) {
        isRow = isRow || std::abs(offset.y) < highestRiser;
    });
    return (floor && !isLevel(floor->normal)) || isRow || clearHeight < lowestCeiling
               ? std::nullopt
               : std::optional(FieldPlace{place, clearHeight});
}

/// Floor at several distances in front of the watchers.
std::vector<FieldPlace> placesBefore(const std::vector<Watcher>& watchers, const ModelProbe& modelProbe,
                                     const RowGroupGrid& grid) {
    // In the order in which they are tried.
    constexpr std::array distances{60.0F, 25.0F, 130.0F, 10.0F, 4.0F};
    constexpr int cellSize = 8;
    constexpr float shortOfWall = 0.5F;
    constexpr float leastSpacing = 2.0F;
    constexpr float mostSpacing = 12.0F;
    float baseLevel = std::numeric_limits<float>::max();
    for (const Watcher& watcher : watchers) {
        baseLevel = std::min(baseLevel, watcher.spot.position.y - 1);
    }
    std::vector<FieldPlace> places;
    PointGrid taken(cellSize);
    for (const float wanted : distances) {
        for (const auto& [spot, weight] : watchers) {
            const glm::vec3 eye = spot.position + toStandingEye;
            const auto wall = modelProbe.cast(eye, spot.front, wanted + shortOfWall);
            const float distance = wall ? std::max(glm::distance(wall->point, eye) - shortOfWall, 0.0F) : wanted;
            const auto place = placeUnder(eye + spot.front * distance, baseLevel, modelProbe, grid);
            if (place && !taken.hasNear(place->floor, glm::clamp(distance / 4, leastSpacing, mostSpacing), 1)) {
                taken.add(place->floor, 0);
                places.push_back(*place);
            }
        }
    }
    return places;
}

/// How many watchers see `place`, the near ones counting for more.
float audienceOf(const FieldPlace& place, const std::vector<Watcher>& watchers, const ModelProbe& modelProbe) {
    constexpr float usualDistance = 80;
    float audience = 0;
    for (const auto& [spot, weight] : watchers) {
        const float ahead = glm::dot(bearingOf(place.floor, spot), spot.front);
        if (ahead > 0 && modelProbe.isClearBetween(spot.position + toStandingEye, place.floor + toPlayersHead)) {
            const float far = glm::distance(spot.position, place.floor) / usualDistance;
            audience += weight * ahead / (1 + far * far);
        }
    }
    return audience;
}

} // namespace

std::optional<FieldVisibility> FieldVisibility::find(const std::vector<RowGroup>& groups,
                                                     const ModelProbe& modelProbe) {
    constexpr int sameFloorWithin = 4;
    constexpr float frontRowQuantile = 0.1F;
    // So far over the front rows, a place counts for half.
    constexpr int halvingHeight = 4;
    const RowGroupGrid grid(groups);
    const std::vector<Watcher> watchers = watchersOf(groups, grid, modelProbe);
    const std::vector<FieldPlace> places = placesBefore(watchers, modelProbe, grid);
    if (places.empty()) {
        return std::nullopt;
    }
    std::vector<float> heights;
    for (const Watcher& watcher : watchers) {
        heights.push_back(watcher.spot.position.y);
    }
    const float frontRows = quantileOf(heights, frontRowQuantile);
    std::vector<std::pair<float, FieldPlace>> ranked(places.size());
    parallelFor(places.size(), [&](std::size_t index) {
        // A field lies below its seats, and the flat top of a roof does not.
        const float tooHigh = std::max(0.0F, places[index].floor.y - frontRows) / halvingHeight;
        ranked[index] = {audienceOf(places[index], watchers, modelProbe) / (1 + tooHigh * tooHigh), places[index]};
    });
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<float, FieldPlace>::first);

    FieldVisibility view(modelProbe);
    const glm::vec3 best = ranked.front().second.floor;
    float total = 0;
    constexpr float leastWeight = 1e-6F;
    for (const auto& [audience, place] : ranked) {
        if (std::abs(place.floor.y - best.y) < sameFloorWithin &&
            (place.floor == best || modelProbe.isClearBetween(best + toPlayersHead, place.floor + toPlayersHead))) {
            view.m_places.push_back(place);
            const float weight = audience * audience + leastWeight;
            total += weight;
            view.m_center = glm::mix(view.m_center, place.floor, weight / total);
        }
    }
    return view;
}

bool FieldVisibility::isFacedBy(const RowSpot& spot) const {
    constexpr float mostTurnedAwayCosine = -0.35F;
    return glm::dot(bearingOf(m_center, spot), spot.front) > mostTurnedAwayCosine;
}

bool FieldVisibility::isSeenFrom(const RowSpot& spot) const {
    constexpr float underCeiling = 0.3F;
    // Keeps a bearing straight to the right within the last direction.
    constexpr float justOverTwo = 2.001F;
    const glm::vec3 eye = spot.position + toStandingEye;
    const auto sees = [&](const Place& place) {
        const float low = toPlayersHead.y;
        const float high = glm::clamp(eye.y - place.floor.y, low, std::max(low, place.clearHeight - underCeiling));
        return std::ranges::any_of(std::array{low, high, (low + high) / 2}, [&](float height) {
            return m_modelProbe->isClearBetween(eye, place.floor + worldUp * height);
        });
    };
    // The two best watched places are tried in each of these directions.
    constexpr int directions = 7;
    std::array<int, directions> tries{};
    return std::ranges::any_of(m_places, [&](const Place& place) {
        const glm::vec3 bearing = bearingOf(place.floor, spot);
        const auto direction =
            static_cast<std::size_t>((glm::dot(bearing, spot.right()) + 1) / justOverTwo * directions);
        return glm::dot(bearing, spot.front) > widestGlance && tries[direction]++ < 2 && sees(place);
    });
}

} // namespace grandstand
