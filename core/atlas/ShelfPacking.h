#pragma once

#include <glm/vec2.hpp>

#include <span>
#include <vector>

namespace grandstand {

/// Where rectangles lie on pages of one size.
struct PageLayout {
    struct Place {
        int page = 0;
        glm::ivec2 corner{0};
    };

    glm::ivec2 pageSize{0};
    int pages = 0;
    /// In the order in which the rectangles were given.
    std::vector<Place> places;
};

/// Lays rectangles out in rows, the tallest first: on one nearly square page where they fit within `maxPictureSide`,
/// and otherwise on several. Corners and the page's sides are sums of the rectangles' sides, so they keep any alignment
/// that those share. Equal rectangles form a grid in their own order.
PageLayout packOnShelves(std::span<const glm::ivec2> sizes);

} // namespace grandstand
