#include "core/stands/bowl/TierStacking.h"

#include "core/stands/checks/Sightlines.h"
#include "core/stands/checks/UsualDimensions.h"
#include "core/stands/seats/BlockShape.h"
#include "core/stands/seats/FieldToWorld.h"

#include <numbers>

namespace grandstand {
namespace {

constexpr double firstTread = 0.5;
/// In metres over the back row of the tier below.
constexpr double tierHeadroom = 3.2;
/// In metres.
constexpr int deepestOverhang = 6;
/// In degrees. See `TierPlan::bow`.
constexpr double ovalBow = 36.0;

/// How a tier stands to the back row of the one below, in metres.
struct Stacking {
    double overhang = 0;
    double height = 0;
};

/// From the most compact to that which needs the gentlest rake.
std::vector<Stacking> stackings() {
    std::vector<Stacking> all;
    // An overhang is high enough to keep its underside above the eyes beneath it.
    for (int overhang = deepestOverhang; overhang > 0; --overhang) {
        all.push_back({.overhang = 1.0 * overhang, .height = tierHeadroom});
    }
    constexpr int loweringSteps = 7;
    // Without one, a tier stands just behind the back wall below, and may come down nearly to its top.
    for (int step = 0; step <= loweringSteps; ++step) {
        constexpr double wallGap = 0.1;
        constexpr double loweringStep = 0.2;
        all.push_back({.overhang = -wallGap, .height = tierHeadroom - loweringStep * step});
    }
    return all;
}

/// The front edge of the lowest tier, which is nowhere nearer the pitch than the run-off.
TierPlan innermostEdge(const BowlSettings& settings, const Field& field) {
    constexpr double ovalCornerShare = 0.4;
    constexpr double roundedCornerShare = 0.2;
    const glm::dvec2 half = glm::dvec2(field.length, field.width) / 2.0;
    constexpr double tightestCorner = 4;
    const bool oval = settings.shape == BowlShape::Oval;
    const double radius =
        settings.shape == BowlShape::Rectangle
            ? tightestCorner
            : settings.runOff + std::min(half.x, half.y) * (oval ? ovalCornerShare : roundedCornerShare);
    // A corner wider than the run-off would cut in towards the corner flag, so the sides stand further back.
    const double further = std::max(radius - settings.runOff, 0.0) * (1 - 1 / std::numbers::sqrt2);
    return {.reach = half + settings.runOff + further, .cornerRadius = radius, .bow = oval ? ovalBow : 0.0};
}

/// A tier whose front edge is `setBack` behind `edge`, with whatever rise the target asks for.
TierPlan tierBehind(TierPlan edge, double setBack, Block pattern, const BowlSettings& settings, const Field& field) {
    edge.reach += setBack;
    edge.cornerRadius += setBack;
    const double backOfCorner = glm::radians(90 - edge.bow) * (edge.cornerRadius + BlockShape(pattern).depth());
    edge.blocksPerCorner = settings.corners == Corners::Closed ? blocksAlong(backOfCorner, pattern.width) : 0;
    edge.pattern = pattern;
    pattern.rise = 0;
    // The other two quarters mirror these.
    for (const Quarter quarter : {Quarter::North, Quarter::East}) {
        for (const Block& block : layOutQuarter(edge, quarter)) {
            pattern.rise =
                std::max(pattern.rise, riseFor(toWorld(block, field.frame()), field, settings.cValue / 1000.0));
        }
    }
    edge.pattern = pattern;
    return edge;
}

/// Each has the rise that the target asks for, however steep.
std::vector<TierPlan> stackTiers(const BowlSettings& settings, const Field& field, Stacking stacking) {
    const TierPlan edge = innermostEdge(settings, field);
    std::vector<TierPlan> tiers;
    double setBack = 0;
    double height = field.level + firstTread;
    for (int index = 0; index < settings.tiers; ++index) {
        const Block pattern = blockPatternOf(settings, index, height);
        if (index > 0) {
            // Its columns must come down behind the tier below.
            const double below = BlockShape(tiers.back().pattern).depth();
            setBack += below - std::min({stacking.overhang, below / 3, BlockShape(pattern).depth() / 3});
        }
        const double rise = tiers.emplace_back(tierBehind(edge, setBack, pattern, settings, field)).pattern.rise;
        height += (pattern.rows - 1) * std::min(rise, steepestRise(settings.rowDepth)) + stacking.height;
    }
    return tiers;
}

} // namespace

std::vector<TierPlan> planBowl(const BowlSettings& settings, const Field& field) {
    const double steepest = steepestRise(settings.rowDepth);
    const auto tooSteep = [&](const TierPlan& tier) { return tier.pattern.rise > steepest; };
    std::vector<TierPlan> tiers;
    for (const Stacking stacking : stackings()) {
        tiers = stackTiers(settings, field, stacking);
        if (std::none_of(tiers.begin() + 1, tiers.end(), tooSteep)) {
            break;
        }
    }
    for (TierPlan& tier : tiers) {
        tier.pattern.rise = std::min(tier.pattern.rise, steepest);
    }
    return tiers;
}

} // namespace grandstand
