#pragma once

#include "core/runtime/crowd/BillboardLayout.h"

#include <optional>

// From afar, billboards overlap four deep and are a few pixels high, which is the worst case for a rasteriser. A slab
// draws a whole block as one box, and finds in each pixel who is seen there.

namespace grandstand {

/// Of a slab whose top, front and back have `facets` each.
constexpr std::size_t slabQuadsOf(int facets) {
    return 3 * static_cast<std::size_t>(facets) + 2;
}

/// A block whose seats lie evenly along evenly spaced rows.
struct Slab {
    static constexpr std::size_t columns = 5;

    /// Along its front edge from the left, then along its back edge. w is in metres across the block.
    std::array<glm::vec4, 2 * columns> corners{};
    /// A word each: the first seat's place across the block, in centimetres from -20.48 m (12 bits), the count (7) and
    /// the first's index in `seats` (13). An empty row comes first and last.
    std::vector<std::uint32_t> rows;
    /// Row by row, the block's own number for each seat, or `BillboardSeat::noSeat` in a gap.
    std::vector<std::uint32_t> seats;
    /// In metres, along a row.
    float spacing = 0.5F;
    /// The furthest, in metres, that it shows anybody from their seat.
    float error = 0;
};

/// None where the seats are too irregular. `rows` are the counts of `positions` in each, and `yaw` is the way they
/// face.
std::optional<Slab> fitSlab(std::span<const glm::vec3> positions, std::span<const int> rows, float yaw);

/// How far, in metres, a line of sight from `eye` sinks among the billboards with each row or seat that it passes.
float descentThrough(const Slab& slab, glm::vec3 eye);

/// Whether it looks as billboards would from `eye`, where a metre spans at most `pixelsPerMetre`, and costs less.
bool suitsView(const Slab& slab, glm::vec3 eye, float pixelsPerMetre);

/// How many flat faces follow its curve to within half a pixel: 1, 2 or 4. A rasteriser shades whole squares of pixels
/// along every edge, so thin faces are dear.
int facetsOf(const Slab& slab, float pixelsPerMetre);

/// How many rows or seats a pixel looks at, where people reach `height` metres.
int stridesThrough(const Slab& slab, glm::vec3 eye, float height);

} // namespace grandstand
