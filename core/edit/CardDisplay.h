#pragma once

#include "core/base/Image.h"
#include "core/project/Project.h"

#include <optional>
#include <span>

namespace grandstand {

enum class Fit { Whole, Cover, Stretch };
inline constexpr std::array<std::string_view, 3> fitNames{"whole", "cover", "stretch"};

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

} // namespace grandstand
