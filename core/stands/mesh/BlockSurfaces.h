#pragma once

#include "core/base/Mesh.h"
#include "core/stands/seats/BlockShape.h"
#include "core/stands/seats/SeatShade.h"

#include <array>

namespace grandstand {

/// In metres. Where rows rise by more, the aisles get half steps.
inline constexpr double highestSingleStep = 0.2;

/// A point of a block's cross-section: metres back from the front edge, and up from the first tread.
struct Section {
    double depth = 0;
    double height = 0;
};

/// Builds a mesh in one block's own coordinates. What is given a `row` takes that row's shade.
class BlockSurfaces {
public:
    static constexpr int unshaded = -1;

    /// A `Section` at one `side`.
    struct Corner {
        double side = 0;
        Section section;
    };

    BlockSurfaces(const Block& block, const ShadeGrid& shade) : m_block(block), m_shape(block), m_shade(shade) {}

    const Block& block() const { return m_block; }
    const BlockShape& shape() const { return m_shape; }
    Mesh& mesh() { return m_mesh; }
    glm::vec3 at(double side, Section section) const { return m_shape.point(side, section.depth, section.height); }

    void addQuad(const std::array<Corner, 4>& corners, Color color, int row = unshaded);
    /// A face from one line across the block to another, each between its own two sides. It follows the curve.
    /// It faces up where it runs back, and forward where it runs up; one seen from behind is lit wrongly at a slant.
    void addBand(glm::dvec2 fromSides, Section from, glm::dvec2 toSides, Section to, Color color, int row = unshaded);
    /// A band right across the block.
    void sweep(Section from, Section to, Color color, int row = unshaded);
    /// Likewise, with a gap for each entrance.
    void sweepPastEntrances(Section from, Section to, Color color, int row = unshaded);
    void addRail(Corner from, Corner to, int row);
    /// As `Mesh::addRod`, but an upright one turns with the block. Equal blocks then share one mesh in a pack.
    void addRod(glm::vec3 from, glm::vec3 to, float fromRadius, float toRadius, int sides, glm::u8vec4 color);

private:
    glm::u8vec4 shaded(Color color, double side, int row) const;

    const Block& m_block;
    BlockShape m_shape;
    const ShadeGrid& m_shade;
    Mesh m_mesh;
};

/// How bright a surface is among the seats of `row`. `part` runs from 0 to 1 along it.
float lightAmongSeats(const Block& block, const ShadeGrid& shade, int row, float part);

} // namespace grandstand
