#include "core/stands/Bowl.h"

namespace grandstand {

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
        const auto rounded = [](double value) { return std::round(value * 1000) / 1000 + 0.0; };
        Block& block = blocks.emplace_back(tier.pattern);
        block.position = {rounded(place.x), tier.pattern.position.y, rounded(place.y)};
        block.yaw = rounded(std::remainder(yaw, 360));
        block.width = rounded(width);
        block.curve = rounded(curve);
    };
    const int straight = static_cast<int>(std::ceil(2 * halfLength / tier.pattern.width - 1e-6));
    for (int index = 0; index < straight; ++index) {
        add({halfLength * ((2.0 * index + 1) / straight - 1), -distance}, 0, 2 * halfLength / straight, 0);
    }
    for (int index = 0; index < tier.blocksPerCorner; ++index) {
        const double curve = 90.0 / tier.blocksPerCorner;
        const double angle = glm::radians(curve * (index + 0.5));
        add({halfLength + tier.cornerRadius * std::sin(angle), tier.cornerRadius * (1 - std::cos(angle)) - distance},
            -glm::degrees(angle), tier.cornerRadius * glm::radians(curve), curve);
    }
    return blocks;
}

} // namespace grandstand
