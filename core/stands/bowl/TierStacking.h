#pragma once

#include "core/stands/bowl/BlocksOfTier.h"
#include "core/stands/bowl/BowlDialogSettings.h"

#include <vector>

namespace grandstand {

/// The tiers, lowest first. Each has the least rise that gives all its seats the target C-value. They overhang as far
/// as the steepest rake allows, and are drawn back and lowered to keep within it. One that still cannot has that rake
/// and a lower C-value.
std::vector<TierPlan> planBowl(const BowlSettings& settings, const Field& field);

} // namespace grandstand
