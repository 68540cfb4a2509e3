#include "core/stands/mesh/BlockSurfaces.h"

#include "core/stands/mesh/StandColors.h"

namespace grandstand {

float lightAmongSeats(const Block& block, const ShadeGrid& shade, int row, float part) {
    constexpr float mostLight = 0.85F;
    return mostLight * std::min(shade.at(row, part) * static_cast<float>(block.brightness), 1.0F);
}

glm::u8vec4 BlockSurfaces::shaded(Color color, double side, int row) const {
    return vertexColor(color,
                       row == unshaded ? 1 : lightAmongSeats(m_block, m_shade, row, static_cast<float>(side + 0.5)));
}

void BlockSurfaces::addQuad(const std::array<Corner, 4>& corners, Color color, int row) {
    std::array<glm::vec3, 4> points{};
    std::ranges::transform(corners, points.begin(), [&](Corner corner) { return at(corner.side, corner.section); });
    m_mesh.addQuad(points, {});
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        std::span(m_mesh.vertices).last(4)[corner].color = shaded(color, corners[corner].side, row);
    }
}

void BlockSurfaces::addBand(glm::dvec2 fromSides, Section from, glm::dvec2 toSides, Section to, Color color, int row) {
    // Every band bends at the same sides, so that no crack opens between a whole one and a part.
    const int pieces = m_shape.segments();
    for (int piece = 0; piece < pieces; ++piece) {
        const glm::dvec2 bends = glm::dvec2(piece, piece + 1) / static_cast<double>(pieces) - 0.5;
        const glm::dvec2 near = glm::clamp(bends, fromSides.x, std::max(fromSides.x, fromSides.y));
        const glm::dvec2 far = glm::clamp(bends, toSides.x, std::max(toSides.x, toSides.y));
        if (near.x < near.y || far.x < far.y) {
            addQuad({{{near.x, from}, {near.y, from}, {far.y, to}, {far.x, to}}}, color, row);
        }
    }
}

void BlockSurfaces::sweep(Section from, Section to, Color color, int row) {
    addBand({-0.5, 0.5}, from, {-0.5, 0.5}, to, color, row);
}

void BlockSurfaces::sweepPastEntrances(Section from, Section to, Color color, int row) {
    const std::vector<glm::dvec2> near = m_shape.entrancesAt(from.depth);
    const std::vector<glm::dvec2> far = m_shape.entrancesAt(to.depth);
    const auto before = [](const std::vector<glm::dvec2>& openings, std::size_t index) {
        return glm::dvec2(index == 0 ? -0.5 : openings[index - 1].y, index < openings.size() ? openings[index].x : 0.5);
    };
    for (std::size_t index = 0; index <= near.size(); ++index) {
        addBand(before(near, index), from, before(far, index), to, color, row);
    }
}

void BlockSurfaces::addRod(glm::vec3 from, glm::vec3 to, float fromRadius, float toRadius, int sides,
                           glm::u8vec4 color) {
    const glm::mat3 turn(placement(glm::vec3(0), static_cast<float>(glm::radians(m_block.yaw))));
    const std::size_t first = m_mesh.vertices.size();
    m_mesh.addRod(glm::vec3(0), (to - from) * turn, fromRadius, toRadius, sides, color);
    for (Vertex& vertex : std::span(m_mesh.vertices).subspan(first)) {
        vertex.position = from + turn * vertex.position;
        vertex.normal = turn * vertex.normal;
    }
}

void BlockSurfaces::addRail(Corner from, Corner to, int row) {
    constexpr float radius = 0.03F;
    addRod(at(from.side, from.section), at(to.side, to.section), radius, radius, 3,
           shaded(finish::railing, from.side, row));
}

} // namespace grandstand
