#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// A parent's radius to this power is the sum of its children's.
inline constexpr double pipePower = 2.3;

/// `species` with the branches that its recipe grows for `variant`, after those drawn by hand. What the artist has set
/// on a grown branch stays, and keeps that branch alive. The recipe must be within its limit.
Species grown(Species species, int variant = 0);

/// Brings the branches of each species up to date, except where `before` shares the species. It refuses a recipe past
/// the limit, and then grows nothing.
Result<> regrow(Project& project, const Project* before = nullptr);

} // namespace grandstand
