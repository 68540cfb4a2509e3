#include "core/stands/bowl/BlocksOfTier.h"

#include "core/stands/checks/UsualDimensions.h"
#include "core/stands/seats/BlockShape.h"

namespace grandstand {
namespace {

constexpr int fewestRowsForEntrance = 14;

} // namespace

Block blockPatternOf(const BowlSettings& settings, int tier, double height) {
    Block pattern;
    pattern.position.y = rounded(height, 1000);
    pattern.width = mostSeatsBetweenAisles * pattern.seatWidth + pattern.aisle;
    pattern.rows = tier == 0                    ? settings.lowerRows
                   : tier + 1 == settings.tiers ? settings.upperRows
                                                : settings.middleRows;
    pattern.rowDepth = settings.rowDepth;
    pattern.structure = tier == 0 ? Structure::Solid : Structure::Tier;
    // A shallow tier is entered from its back.
    pattern.entrances = settings.entrances && pattern.rows >= fewestRowsForEntrance ? 1 : 0;
    pattern.entranceRow = tier == 0 ? pattern.rows / 2 : std::max(1, pattern.rows / 4);
    pattern.entranceRows = tier == 0 ? 5 : 4;
    return pattern;
}

int blocksAlong(double length, double widest) {
    constexpr double roundingMargin = 1e-6;
    return static_cast<int>(std::ceil(length / widest - roundingMargin));
}

std::vector<Block> layOutQuarter(const TierPlan& tier, Quarter quarter) {
    const bool isSide = quarter == Quarter::North || quarter == Quarter::South;
    const double halfLength = (isSide ? tier.reach.x : tier.reach.y) - tier.cornerRadius;
    const double distance = isSide ? tier.reach.y : tier.reach.x;

    // Laid out as the north quarter, then turned into place.
    std::vector<Block> blocks;
    const auto add = [&](glm::dvec2 place, double yaw, double width, double curve) {
        for (int turn = 0; turn < static_cast<int>(quarter); ++turn) {
            place = {-place.y, place.x};
            yaw -= 90;
        }
        Block& block = blocks.emplace_back(tier.pattern);
        block.position = {rounded(place.x, 1000), tier.pattern.position.y, rounded(place.y, 1000)};
        block.yaw = rounded(std::remainder(yaw, 360), 1000);
        block.width = rounded(width, 1000);
        block.curve = rounded(curve, 1000);
    };
    const auto addArc = [&](glm::dvec2 center, double radius, double from, double sweep, int count) {
        for (int index = 0; index < count; ++index) {
            const double angle = glm::radians(from + sweep * (index + 0.5) / count);
            add(center + radius * glm::dvec2(std::sin(angle), -std::cos(angle)), -glm::degrees(angle),
                radius * glm::radians(sweep / count), sweep / count);
        }
    };
    const glm::dvec2 corner(halfLength, tier.cornerRadius - distance);
    if (const double half = glm::radians(tier.bow / 2); half > 0) {
        const double radius = halfLength / std::sin(half) + tier.cornerRadius;
        addArc({0, corner.y + halfLength / std::tan(half)}, radius, -tier.bow / 2, tier.bow,
               blocksAlong(2 * half * (radius + BlockShape(tier.pattern).depth()), tier.pattern.width));
    } else {
        const int count = blocksAlong(2 * halfLength, tier.pattern.width);
        for (int index = 0; index < count; ++index) {
            add({halfLength * ((2.0 * index + 1) / count - 1), -distance}, 0, 2 * halfLength / count, 0);
        }
    }
    addArc(corner, tier.cornerRadius, tier.bow / 2, 90 - tier.bow, tier.blocksPerCorner);
    return blocks;
}

} // namespace grandstand
