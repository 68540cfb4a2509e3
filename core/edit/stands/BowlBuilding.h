#pragma once

#include "core/stands/bowl/TierStacking.h"

namespace grandstand {

/// The camera from which a bowl is seen whole.
inline constexpr const char* aerialCamera = "aerial";

struct BowlReport {
    struct Tier {
        /// "lower", "middle" or "upper", and nothing where there is only one.
        std::string_view name;
        std::size_t seats = 0;
        double rise = 0;
        /// In degrees.
        double rake = 0;
        /// In metres.
        double leastCValue = 0;
    };

    std::vector<Tier> tiers;
    std::size_t treesMoved = 0;
};

/// The usual settings under a new id, with two sides' fans where the project has regions for them.
BowlSettings bowlSettingsFor(const Project& project);

/// Builds a ground of ordinary stands round the pitch, and places the broadcast and aerial cameras for it.
/// Other cameras and trees that it would bury are moved clear.
Result<BowlReport> buildBowl(Project& project, const BowlSettings& settings);

} // namespace grandstand
