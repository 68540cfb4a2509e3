#include "core/seatfinding/bare/BareSeating.h"

#include "core/base/Text.h"
#include "core/seatfinding/bare/BareSurfaceSampling.h"
#include "core/seatfinding/model/SlopeAndHeadroom.h"

#include <array>
#include <numeric>

namespace grandstand {
namespace {

constexpr float bareMajority = 0.5F;
constexpr float smallestBareArea = 25;
/// Anything narrower is taken for stairs, unless its rows are long.
constexpr float narrowestRowStep = 0.5F;

/// Connected samples of one kind.
struct BarePatch {
    std::vector<BareSample> samples;

    float area() const { return static_cast<float>(samples.size()) * bareSampleSpacing * bareSampleSpacing; }
    bool isStepped() const { return samples.front().kind == SurfacePoint::Kind::Step; }

    template <class Measure>
    float median(Measure measure) const {
        std::vector<float> values;
        for (const BareSample& sample : samples) {
            values.push_back(std::invoke(measure, sample));
        }
        return medianOf(std::move(values));
    }

    template <class Holds>
    float shareThat(Holds holds) const {
        return static_cast<float>(std::ranges::count_if(samples, holds)) / static_cast<float>(samples.size());
    }

    float depth() const { return median(&BareSample::depth); }
    float rise() const {
        return median([](const BareSample& step) { return std::max(step.stepUp, step.stepDown); });
    }
    float degrees() const { return glm::degrees(std::atan(median(&BareSample::slope))); }
};

bool areOfOnePatch(const BareSample& first, const BareSample& second) {
    constexpr float sameFacingCosine = 0.6F;
    constexpr float sameSlopeWithin = 0.3F;
    constexpr float riseTolerance = 1.1F;
    if (first.kind != second.kind || first.isChosen != second.isChosen ||
        glm::dot(first.front, second.front) < sameFacingCosine) {
        return false;
    }
    const glm::vec3 offset = second.point - first.point;
    if (first.kind == SurfacePoint::Kind::Slope) {
        return std::abs(offset.y + glm::dot(offset, first.front * first.slope + second.front * second.slope) / 2) <
               sameSlopeWithin;
    }
    const float rise = std::max(first.stepUp, first.stepDown);
    return std::abs(offset.y) < rise * (riseTolerance + glm::length(inPlan(offset)) / first.depth());
}

std::vector<BarePatch> patchesOf(const std::vector<BareSample>& samples) {
    // Far enough to cross an aisle.
    constexpr float reachInSamples = 3.1F;
    PointGrid grid;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        grid.add(samples[index].point, index);
    }
    std::vector<bool> isTaken(samples.size());
    std::vector<BarePatch> patches;
    for (std::size_t first = 0; first < samples.size(); ++first) {
        if (isTaken[first]) {
            continue;
        }
        isTaken[first] = true;
        BarePatch patch{{samples[first]}};
        for (std::size_t next = 0; next < patch.samples.size(); ++next) {
            const BareSample from = patch.samples[next];
            grid.visitNear(from.point, reachInSamples * bareSampleSpacing, [&](std::size_t other, glm::vec3) {
                if (!isTaken[other] && areOfOnePatch(from, samples[other])) {
                    isTaken[other] = true;
                    patch.samples.push_back(samples[other]);
                }
            });
        }
        if (patch.area() >= smallestBareArea) {
            patches.push_back(std::move(patch));
        }
    }
    std::ranges::stable_sort(patches, std::greater(), &BarePatch::area);
    return patches;
}

Bounds boundsOfPatch(const BarePatch& patch) {
    Bounds bounds;
    for (const BareSample& sample : patch.samples) {
        bounds.add(sample.point);
    }
    return bounds;
}

float shareFacingAway(const BarePatch& patch, const FieldOutline& field) {
    constexpr float facingAwayCosine = -0.2F;
    return patch.shareThat([&](const BareSample& sample) {
        return field.distanceTo(sample.point) > 0 &&
               glm::dot(sample.front, field.inwardsAt(sample.point)) < facingAwayCosine;
    });
}

/// Whether it climbs, and has a view as seating does. A roof, a bank outside the walls or a ramp for cars has not.
bool looksLikeSeating(const BarePatch& patch, const FieldOutline& field) {
    constexpr float leastSlopeClimb = 0.8F;
    constexpr int aimWithinDegrees = 6;
    constexpr float shallowestRow = 0.6F;
    constexpr int deepestRow = 2;
    constexpr float leastClimbInSteps = 1.5F;
    constexpr float leastStepClimb = 0.4F;
    const Bounds bounds = boundsOfPatch(patch);
    constexpr float farBelowField = 8;
    if (bounds.high.y < field.center.y - farBelowField) {
        return false;
    }
    const float climb = bounds.high.y - bounds.low.y;
    const bool watches = patch.shareThat([](const BareSample& sample) { return sample.seesField; }) > bareMajority;
    if (patch.isStepped()) {
        const bool hasRowsDepth = patch.depth() > shallowestRow && patch.depth() < deepestRow;
        return climb > std::max(leastClimbInSteps * patch.rise(), leastStepClimb) && (watches || hasRowsDepth);
    }
    // A rake aims at the field, and a roof passes high over it.
    const float downToField = patch.median([&](const BareSample& sample) {
        const glm::vec3 offset = sample.point - field.center;
        return glm::degrees(std::atan2(offset.y, glm::length(inPlan(offset))));
    });
    return watches && climb > leastSlopeClimb && patch.degrees() > downToField - aimWithinDegrees;
}

/// Whether it is the topmost thing over `seating`, as an upper tier is only at its front.
bool isRoofOver(const BarePatch& patch, const PointGrid& seating) {
    constexpr float steppedRoofCover = 0.85F;
    constexpr int flatRoofDegrees = 15;
    constexpr float flatRoofCover = 0.25F;
    constexpr float pitchedRoofCover = 0.6F;
    const float covering = patch.shareThat([&](const BareSample& sample) {
        bool covers = false;
        seating.visitNear(sample.point, 1, [&](std::size_t, glm::vec3 offset) { covers = covers || offset.y < -1; });
        return covers && sample.headroom >= BareSample::openSky;
    });
    return covering > (patch.isStepped()                   ? steppedRoofCover
                       : patch.degrees() < flatRoofDegrees ? flatRoofCover
                                                           : pitchedRoofCover);
}

/// Whether the artist has dismissed it, or has made it bare by deleting blocks.
bool isBareOnPurpose(const BarePatch& patch, const PlacedModel& placed) {
    constexpr int onPatchWithin = 2;
    const glm::mat4 toWorld = placement(placed.offset, static_cast<float>(glm::radians(placed.yaw)));
    const auto holds = [&](glm::vec3 onModel) {
        const glm::vec3 point = toWorld * glm::vec4(onModel, 1);
        return std::ranges::any_of(patch.samples, [&](const BareSample& sample) {
            return glm::distance(sample.point, point) < onPatchWithin;
        });
    };
    for (const DismissedArea& dismissed : placed.dismissedAreas) {
        if (holds(dismissed.point)) {
            return true;
        }
    }
    constexpr float largestBlock = 700;
    float deletedArea = 0;
    for (const DeletedBlock& deleted : placed.deletedBlocks) {
        deletedArea += holds(deleted.center) ? largestBlock : 0;
    }
    return deletedArea >= patch.area();
}

std::string measureText(float length) {
    return formatNumber(rounded<double>(length, length < 1 ? 100 : 10)) + " m";
}

/// Why a slope that is raked as seating is may be something else.
std::string doubtAboutSlope(const BarePatch& patch, const PointGrid& seated) {
    constexpr float roofCover = 0.3F;
    constexpr float shortestRun = 2.4F;
    // An upright cylinder, measured from a sample.
    struct Zone {
        float ahead = 0;
        float radius = 0;
        float lowest = 0;
        float highest = 0;
    };
    constexpr Zone underneath{.radius = 1, .lowest = -BareSample::openSky, .highest = -2};
    constexpr Zone justBehind{.ahead = -3, .radius = 2, .highest = 3};
    constexpr Zone inFrontBelow{.ahead = 8, .radius = 7, .lowest = -15};
    const auto shareBySeats = [&](const Zone& zone) {
        return patch.shareThat([&](const BareSample& sample) {
            bool found = false;
            seated.visitNear(sample.point + sample.front * zone.ahead, zone.radius, [&](std::size_t, glm::vec3 offset) {
                found = found || (offset.y > zone.lowest && offset.y < zone.highest);
            });
            return found;
        });
    };
    const std::string slope = "This slope of " + formatFixed(patch.degrees(), 0) + "° ";
    const Bounds bounds = boundsOfPatch(patch);
    if (shareBySeats(underneath) > roofCover) {
        return slope + "lies over other seats, as a roof does.";
    }
    if (shareBySeats(justBehind) > bareMajority ||
        bounds.high.y - bounds.low.y < shortestRun * patch.median(&BareSample::slope)) {
        return slope + "is too short for four rows.";
    }
    if (shareBySeats(inFrontBelow) > bareMajority) {
        return slope + "rises behind the last row, as a wall or a concourse does.";
    }
    return slope + "is uneven or stands apart, as a bank or a roof does.";
}

std::string reasonFor(const BarePatch& patch, const PlacedModel& placed, const FieldOutline& field,
                      const PointGrid& seated) {
    constexpr float standingHeadroom = 1.9F;
    constexpr int usualRakeDegrees = 30;
    if (!patch.samples.front().isChosen) {
        return "It is outside the parts that were searched.";
    }
    if (placed.seatsOn != SeatSource::Any &&
        placed.seatsOn != (patch.isStepped() ? SeatSource::Treads : SeatSource::Ramps)) {
        return "Only " + std::string(seatSourceNames[static_cast<std::size_t>(placed.seatsOn)]) + " were searched for.";
    }
    if (const float headroom = patch.median(&BareSample::headroom); headroom < standingHeadroom) {
        return "It has only " + measureText(headroom) + " of headroom.";
    }
    if (shareFacingAway(patch, field) > bareMajority) {
        return "It faces away from the field.";
    }
    constexpr float depthTolerance = 0.02F;
    if (patch.isStepped()) {
        const std::string deep = "The steps are " + measureText(patch.depth()) + " deep";
        if (patch.depth() < narrowestRowStep - depthTolerance || patch.depth() > deepestTread) {
            return deep + (patch.depth() < 1 ? ", too narrow" : ", too deep") + " for seating.";
        }
        if (patch.rise() > highestRiserAfter(patch.depth())) {
            return "The steps are " + measureText(patch.rise()) + " high, which is steep for seating.";
        }
    } else if (!isRaked({0, std::cos(glm::radians(patch.degrees())), 0})) {
        return "The slope is " + formatFixed(patch.degrees(), 0) + "°, which is " +
               (patch.degrees() < usualRakeDegrees ? "shallow" : "steep") + " for seating.";
    }
    if (patch.shareThat([](const BareSample& sample) { return sample.seesField; }) < bareMajority) {
        return "It has no view of the field.";
    }
    return patch.isStepped() ? "No rows were found on these steps, which are " + measureText(patch.depth()) + " deep."
                             : doubtAboutSlope(patch, seated);
}

std::string placeOfPatch(const BarePatch& patch, const Bounds& bounds, const FieldOutline& field) {
    constexpr float allRoundWithin = 0.35F;
    constexpr std::array<const char*, 8> sides{"south side", "south-east corner", "east side", "north-east corner",
                                               "north side", "north-west corner", "west side", "south-west corner"};
    glm::vec3 outwards(0);
    for (const BareSample& sample : patch.samples) {
        outwards -= field.inwardsAt(sample.point) / static_cast<float>(patch.samples.size());
    }
    const auto side =
        static_cast<std::size_t>(std::lround(wrapAngle(yawOf(outwards) - field.frame.radians()) / fullTurn * 8) + 8) %
        8;
    return (glm::length(outwards) < allRoundWithin ? std::string("round the field")
                                                   : std::string("on the ") + sides[side]) +
           ", " + formatFixed(bounds.low.y - field.center.y, 0) + " to " +
           formatFixed(bounds.high.y - field.center.y, 0) + " m up";
}

/// Whether most of the seats are in rows longer than stairs or an aisle are wide.
bool hasLongRows(const BareArea& area, const BarePatch& patch, const PointGrid& seated, float seatWidth) {
    constexpr float widestStairs = 10;
    constexpr float besideWithin = 2.5F;
    constexpr int besideWithinHeight = 2;
    constexpr float leastLongRowMetres = 20.0F;
    constexpr float leastLongRowShare = 0.4F;
    const bool hasStairSteps = patch.isStepped() && patch.depth() < narrowestRowStep;
    const auto isBesideSeats = [&](const RowSpot& end) {
        return seated.hasNear(end.position, besideWithin, besideWithinHeight);
    };
    float inLongRows = 0;
    for (const Row& row : area.rows) {
        const float length = static_cast<float>(row.size()) * seatWidth;
        const bool mayBeStairs = hasStairSteps || (isBesideSeats(row.front()) && isBesideSeats(row.back()));
        inLongRows += length >= (mayBeStairs ? widestStairs : widestStairs / 2) ? length : 0;
    }
    return inLongRows >=
           std::max(leastLongRowMetres, leastLongRowShare * static_cast<float>(area.seatCount()) * seatWidth);
}

} // namespace

std::size_t BareArea::seatCount() const {
    return std::accumulate(rows.begin(), rows.end(), std::size_t{0},
                           [](std::size_t sum, const Row& row) { return sum + row.size(); });
}

std::string BareArea::title() const {
    return formatCount(static_cast<std::size_t>(std::lround(area))) + " m² " + place;
}

std::vector<BareArea> findBareSeating(const SearchableModel& searchable, const PlacedModel& placed,
                                      const Project& project, const Progress& progress) {
    constexpr double samplingDone = 0.6;
    const ModelProbe modelProbe(searchable, placed);
    const SurfaceProbe surfaceProbe(
        [&](glm::vec3 from, glm::vec3 way, float reach) { return modelProbe.cast(from, way, reach); });
    const FieldOutline field(*project.field);
    const SeatIndex seats(project);
    std::vector<BarePatch> patches = patchesOf(
        sampleBareSurfaces(surfaceProbe, modelProbe.bounds(), field, seats, stepOf(progress, 0, samplingDone)));
    std::erase_if(patches, [&](const BarePatch& patch) { return !looksLikeSeating(patch, field); });
    PointGrid seating = seats.grid();
    for (const BarePatch& patch : patches) {
        std::ranges::for_each(patch.samples, [&](const BareSample& sample) { seating.add(sample.point, 0); });
    }
    std::erase_if(patches,
                  [&](const BarePatch& patch) { return isRoofOver(patch, seating) || isBareOnPurpose(patch, placed); });

    RowLayer layer(surfaceProbe, field, seats);
    RowSpacing spacing = rowSpacingOf(placed);
    // Fewer would fill the aisles.
    spacing.fewestSeats = 4;
    const Progress report = stepOf(progress, samplingDone, 1);
    std::vector<BareArea> areas;
    // Past the samples, up to the seats that kept them away.
    constexpr float layingReachInSamples = 2.2F;
    for (double done = 0; const BarePatch& patch : patches) {
        if (!report(done++ / static_cast<double>(patches.size()))) {
            return {};
        }
        std::vector<glm::vec3> points;
        std::ranges::transform(patch.samples, std::back_inserter(points), &BareSample::point);
        BareArea area{.model = placed.id, .area = patch.area(), .bounds = boundsOfPatch(patch)};
        area.rows = layer.lay(points, layingReachInSamples * bareSampleSpacing, spacing);
        if (hasLongRows(area, patch, seats.grid(), spacing.seatWidth)) {
            const BareSample middle = std::ranges::min(patch.samples, {}, [&](const BareSample& sample) {
                return glm::distance(sample.point, area.bounds.center());
            });
            area.middle = {middle.point, middle.front};
            area.place = placeOfPatch(patch, area.bounds, field);
            area.reason = reasonFor(patch, placed, field, seats.grid());
            areas.push_back(std::move(area));
        }
    }
    return areas;
}

} // namespace grandstand
