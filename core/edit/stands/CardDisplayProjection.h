#pragma once

#include "core/base/Image.h"
#include "core/project/Project.h"

#include <optional>
#include <span>

namespace grandstand {

/// How a picture lies on the seats.
struct DisplayPlacement {
    Fit fit = Fit::Whole;
    /// Scales the fitted picture.
    double size = 1;
    /// To the right and up, as shares of the seats' width and height.
    glm::dvec2 shift{0};
    /// The card of a seat that the picture misses or is clear over. Without it, such a seat has none.
    std::optional<Color> background;
};

struct DisplayReport {
    std::size_t cards = 0;
    /// About how many rows high the picture is.
    int rows = 0;
};

/// Replaces the cards of `blocks` with `picture`, which reads from the pitch. It is projected flat on stands that face
/// one way, and unrolled along those that wrap round.
DisplayReport projectDisplay(Project& project, std::span<const Id> blocks, const Image& picture,
                             const DisplayPlacement& placement);

/// Notes that the cards of `blocks` were made from `settings`, and forgets the settings that no cards are left of.
void rememberDisplay(Project& project, std::span<const Id> blocks, CardDisplay settings);

/// What the cards of the first of `blocks` that has any were made from, or null.
const CardDisplay* displayOf(const Project& project, std::span<const Block* const> blocks);

} // namespace grandstand
