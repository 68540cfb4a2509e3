#include "core/stands/StandMesh.h"

#include "core/stands/BlockShape.h"

#include <utility>

namespace grandstand {
namespace {

constexpr Color concrete = rgb(0xaaa8a3);
/// Darker, since little light gets down between the rows.
constexpr Color treads = rgb(0x84827f);
constexpr Color aisleStep = rgb(0xcfc9b4);
constexpr Color cladding = rgb(0x8d939b);
constexpr Color darkCladding = rgb(0x3c434d);
constexpr Color concourse = rgb(0x24272d);
constexpr Color fascia = rgb(0xc4c8cd);
constexpr Color roofSheet = rgb(0xdfe2e5);
constexpr Color steel = rgb(0xe8eaec);

constexpr double parapetHeight = 0.75;
constexpr double tierThickness = 1.3;

/// A point of the block's cross-section: metres back from the front edge, and up from the first tread.
struct Section {
    double depth;
    double height;
};

class BlockBuilder {
public:
    BlockBuilder(const Stand& stand, const Block& block, double groundLevel, const ShadeGrid& shade)
        : m_stand(stand), m_block(block), m_shape(block), m_shade(shade),
          m_ground(std::min(groundLevel - block.position.y, 0.0)), m_top(m_shape.treadHeight(block.rows - 1)) {}

    Mesh buildStructure() {
        if (m_block.structure == Structure::Solid || m_block.structure == Structure::Tier) {
            addSteps();
            addWalls();
        }
        if (m_stand.roof) {
            addRoof();
        }
        return std::exchange(m_mesh, {});
    }

    Mesh buildChairs() {
        for (int row = 0; row < m_block.rows && m_block.structure != Structure::None; ++row) {
            const int seats = m_shape.seatsInRow(row);
            const double middle = m_shape.seatDepth(row);
            const double tread = m_shape.treadHeight(row);
            const double back = middle + std::min(0.37, m_block.rowDepth / 2 - 0.02);
            const Section hinge{back - 0.08, tread + 0.4};
            for (int piece = 0, pieces = std::min(m_shape.segments(), seats); piece < pieces; ++piece) {
                const int first = seats * piece / pieces;
                const int last = seats * (piece + 1) / pieces;
                const glm::dvec2 sides(m_shape.sideOf(row, first), m_shape.sideOf(row, last));
                const auto repeats = static_cast<float>(last - first);
                // The chair's picture has its back in the top half and its pan in the bottom.
                addFace(sides, hinge, {back, tread + 0.82}, m_stand.seatColor, row, {0, 0}, {repeats, 0.5F});
                addFace(sides, {middle + 0.03, tread + 0.44}, hinge, m_stand.seatColor, row, {0, 0.5F}, {repeats, 1});
            }
        }
        return std::exchange(m_mesh, {});
    }

private:
    glm::vec3 at(double side, Section section) const { return m_shape.point(side, section.depth, section.height); }

    /// One flat face between two sides. It takes the shade of `row`, unless that is -1.
    void addFace(glm::dvec2 sides, Section from, Section to, Color color, int row, glm::vec2 uvLow = {0, 0},
                 glm::vec2 uvHigh = {1, 1}) {
        m_mesh.addQuad({at(sides.x, from), at(sides.y, from), at(sides.y, to), at(sides.x, to)}, vertexColor(color),
                       uvLow, uvHigh);
        const auto corners = std::span(m_mesh.vertices).last(4);
        for (std::size_t corner = 0; corner < corners.size() && row >= 0; ++corner) {
            const double side = corner == 1 || corner == 2 ? sides.y : sides.x;
            const float shade =
                m_shade.at(row, static_cast<float>(side + 0.5)) * static_cast<float>(m_block.brightness);
            corners[corner].color = vertexColor(color, 0.85F * std::min(shade, 1.0F));
        }
    }

    /// A face right across the block, following its curve.
    void sweep(Section from, Section to, Color color, int row = -1) {
        for (int piece = 0, pieces = m_shape.segments(); piece < pieces; ++piece) {
            addFace(glm::dvec2(piece, piece + 1) / static_cast<double>(pieces) - 0.5, from, to, color, row);
        }
    }

    void addSteps() {
        for (int row = 0; row < m_block.rows; ++row) {
            const Section front{row * m_block.rowDepth, m_shape.treadHeight(row)};
            const Section back{front.depth + m_block.rowDepth, front.height};
            sweep(front, back, treads, row);
            if (row + 1 == m_block.rows) {
                break;
            }
            sweep(back, {back.depth, back.height + m_block.rise}, Color(glm::vec3(concrete) * 0.8F), row);
            const double half = m_block.aisle / 2 / m_shape.widthAt(back.depth);
            const Section foot{m_shape.seatDepth(row), front.height};
            const Section nose{foot.depth, foot.height + m_block.rise / 2};
            for (const glm::dvec2 sides : {glm::dvec2(-0.5, half - 0.5), glm::dvec2(0.5 - half, 0.5)}) {
                if (half > 0 && half < 0.5 && m_block.rise > 0.2) {
                    addFace(sides, foot, nose, Color(glm::vec3(concrete) * 0.8F), row);
                    addFace(sides, nose, {back.depth, nose.height}, aisleStep, row);
                }
            }
        }
    }

    void addWalls() {
        const bool tier = m_block.structure == Structure::Tier;
        const double depth = m_shape.depth();
        const Section frontFoot{0, tier ? -tierThickness : m_ground};
        const Section backFoot{depth, tier ? m_top - tierThickness : m_ground};
        sweep(frontFoot, {0, 0}, tier ? fascia : concrete);
        sweep({0, 0}, {0, parapetHeight}, Color(glm::vec3(m_stand.seatColor) * 0.75F));
        if (tier) {
            sweep(frontFoot, backFoot, darkCladding);
            // Scenery casts no shadows, so without a lining the back wall would shine out from under the tier.
            sweep({depth - 0.3, m_ground}, {depth - 0.3, backFoot.height}, concourse);
        }
        // The back wall is banded storey by storey, and reaches the roof.
        const double wallTop = m_top + (m_stand.roof ? m_stand.roofHeight : 1.4);
        const double storeys = std::max(1.0, std::round((m_top - m_ground) / 4.5));
        for (int storey = 0; storey < storeys; ++storey) {
            const auto level = [&](double part) {
                return Section{depth, glm::mix(m_ground, m_top, (storey + part) / storeys)};
            };
            sweep(level(0), level(0.6), darkCladding);
            sweep(level(0.6), level(1), cladding);
        }
        sweep({depth, m_top}, {depth, wallTop}, cladding, m_block.rows - 1);
        for (const double side : {-0.5, 0.5}) {
            addSideWall(side, frontFoot, backFoot);
        }
    }

    void addSideWall(double side, Section frontFoot, Section backFoot) {
        const glm::u8vec4 color = vertexColor(concrete, 0.8F);
        const Section backTop{m_shape.depth() - m_block.rowDepth, m_top};
        m_mesh.addQuad({at(side, frontFoot), at(side, backFoot), at(side, backTop), at(side, {0, -m_block.rise})},
                       color);
        // The teeth between that slope and the steps, as one quad a row that narrows to a point.
        for (int row = 0; row < m_block.rows; ++row) {
            const Section front{row * m_block.rowDepth, m_shape.treadHeight(row)};
            const Section back{front.depth + m_block.rowDepth, front.height};
            const Section below =
                row + 1 == m_block.rows ? backFoot : Section{back.depth, back.height - m_block.rise / 4};
            m_mesh.addQuad({at(side, {front.depth, front.height - m_block.rise}), at(side, below), at(side, back),
                            at(side, front)},
                           color);
        }
    }

    void addRoof() {
        const double reach = std::min(m_stand.roofDepth, m_shape.depth() + 0.9 * m_shape.radius());
        const Section back{m_shape.depth(), m_top + m_stand.roofHeight};
        const Section front{back.depth - reach, back.height + 0.08 * reach};
        constexpr double thickness = 0.7;
        const Section backTop{back.depth, back.height + thickness};
        const Section frontTop{front.depth, front.height + thickness};
        sweep(front, back, Color(glm::vec3(cladding) * 0.8F));
        sweep(frontTop, backTop, roofSheet);
        sweep(front, frontTop, m_stand.seatColor);
        sweep(back, backTop, roofSheet);
        const glm::u8vec4 color = vertexColor(steel);
        for (const double side : {-0.5, 0.5}) {
            m_mesh.addQuad({at(side, front), at(side, back), at(side, backTop), at(side, frontTop)},
                           vertexColor(roofSheet));
            // A rib covers the joint with the next block's roof.
            m_mesh.addRod(at(side, backTop), at(side, frontTop), 0.4F, 0.4F, 4, vertexColor(roofSheet, 0.8F));
            const glm::vec3 masthead = at(side, {back.depth + 0.4, backTop.height + 0.2 * reach});
            m_mesh.addRod(at(side, {back.depth + 0.4, m_ground}), masthead, 0.4F, 0.22F, 4, color);
            m_mesh.addRod(masthead, glm::mix(at(side, backTop), at(side, frontTop), 0.8F), 0.18F, 0.18F, 4, color);
        }
    }

    const Stand& m_stand;
    const Block& m_block;
    BlockShape m_shape;
    const ShadeGrid& m_shade;
    double m_ground;
    double m_top;
    Mesh m_mesh;
};

} // namespace

Model buildBlockModel(const Stand& stand, const Block& block, double groundLevel, const Shared<Image>& chair,
                      const ShadeGrid& shade) {
    BlockBuilder builder(stand, block, groundLevel, shade);
    Model model{{{builder.buildStructure()}, {builder.buildChairs(), chair, Opacity::Cutout}}};
    std::erase_if(model.parts, [](const ModelPart& part) { return part.mesh.indices.empty(); });
    return model;
}

} // namespace grandstand
