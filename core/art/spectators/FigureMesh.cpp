#include "core/art/spectators/FigureMesh.h"

#include "core/characters/Character.h"

namespace grandstand::figures {

void FigureMesh::add(const Sheet& sheet, glm::ivec2 texels, Painter painter, const CellFilter& hasCell) {
    addCells(texture.add(sheet, texels, std::move(painter)), Copy::Plain, hasCell);
}

void FigureMesh::addPair(const Sheet& sheet, glm::ivec2 texels, Painter painter, const CellFilter& hasCell) {
    const Chart chart = texture.add(sheet, texels, std::move(painter));
    addCells(chart, Copy::Plain, hasCell);
    addCells(chart, Copy::Mirrored, hasCell);
}

void FigureMesh::addCloth(const Sheet& sheet, glm::vec3 half, glm::ivec2 texels, Painter painter, const Painter& back) {
    Chart chart = texture.add(sheet, texels, std::move(painter));
    for (const float side : {1.0F, -1.0F}) {
        if (side < 0 && back) {
            chart = texture.add(sheet, texels / 2, back);
        }
        chart.sheet = sheetOf(sheet.columns, sheet.rows(), [&](int column, int row) {
            const Knot& knot = sheet.at(side > 0 ? column : sheet.columns - 1 - column, row);
            return Knot{knot.position + side * half, knot.binding};
        });
        addCells(chart, Copy::Plain, {});
    }
}

glm::ivec2 FigureMesh::addFace(const Sheet& sheet, const std::function<Painter(Expression)>& painterOf) {
    constexpr glm::ivec2 texels{64, 88};
    addCells(texture.add(sheet, texels, painterOf(Expression::Calm)), Copy::Face, {});
    for (int expression = 1; expression < expressionCount; ++expression) {
        texture.add(sheet, texels, painterOf(static_cast<Expression>(expression)));
    }
    return {texels.x, 0};
}

float FigureMesh::top() const {
    return std::ranges::max_element(m_junctions, {}, [](const Junction& each) { return each.position.y; })->position.y;
}

RiggedPart FigureMesh::part(float scale) const {
    RiggedPart part = m_part;
    for (const Junction& junction : m_junctions) {
        for (const std::uint32_t vertex : junction.vertices) {
            part.vertices[vertex].position = scale * junction.position;
            part.vertices[vertex].normal = unitOr(junction.normal, worldUp);
        }
    }
    return part;
}

void FigureMesh::addCells(const Chart& chart, Copy copy, const CellFilter& hasCell) {
    Sheet sheet = chart.sheet;
    std::vector<int> junctions;
    for (Knot& knot : sheet.knots) {
        knot = copy == Copy::Mirrored ? skeleton.mirrored(knot) : knot;
        junctions.push_back(junctionAt(knot.position));
    }
    const auto addTriangle = [&](std::array<int, 3> knots) {
        if (copy == Copy::Mirrored) {
            std::swap(knots[1], knots[2]);
        }
        const auto corner = [&](int index) -> Junction& { return m_junctions[junctions[knots[index]]]; };
        const glm::vec3 normal =
            glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
        const float area = glm::length(normal);
        if (area < 1e-8F) {
            return;
        }
        for (const int knot : knots) {
            // Between weighting by area and not at all, so that neither slivers nor large faces rule.
            m_junctions[junctions[knot]].normal += normal / std::sqrt(area);
            m_part.indices.push_back(vertexAt(junctions[knot], sheet.knots[knot].binding,
                                              chart.texelOf(knot % sheet.columns, knot / sheet.columns),
                                              copy == Copy::Face));
        }
    };
    for (int row = 0; row + 1 < sheet.rows(); ++row) {
        for (int column = 0; column + 1 < sheet.columns; ++column) {
            if (hasCell && !hasCell(column, row)) {
                continue;
            }
            const int low = row * sheet.columns + column;
            const int high = low + sheet.columns;
            const bool upwards = sheet.cutsUpwards(column);
            addTriangle({low, low + 1, upwards ? high + 1 : high});
            addTriangle({upwards ? low : low + 1, high + 1, high});
        }
    }
}

int FigureMesh::junctionAt(glm::vec3 position) {
    constexpr float stepsPerMetre = 8192;
    const glm::ivec3 steps(glm::round(position * stepsPerMetre));
    std::uint64_t place = 0;
    for (int axis = 0; axis < 3; ++axis) {
        place = place << 16U | static_cast<std::uint16_t>(steps[axis]);
    }
    const auto [found, isNew] = m_junctionOfPlace.try_emplace(place, static_cast<int>(m_junctions.size()));
    if (isNew) {
        m_junctions.push_back({.position = glm::vec3(steps) / stepsPerMetre});
    }
    return found->second;
}

std::uint32_t FigureMesh::vertexAt(int junction, const Binding& binding, glm::vec2 texel, bool isFace) {
    std::vector<std::uint32_t>& vertices = m_junctions[junction].vertices;
    const glm::vec2 uv = texel / float{characterTextureSide};
    const auto same = std::ranges::find(vertices, uv, [&](std::uint32_t each) { return m_part.vertices[each].uv; });
    if (same != vertices.end()) {
        return *same;
    }
    RiggedVertex vertex{{.uv = uv}, binding.joints, binding.weights, isFace};
    // A seam must not open when its sides move.
    if (!vertices.empty()) {
        vertex.joints = m_part.vertices[vertices.front()].joints;
        vertex.weights = m_part.vertices[vertices.front()].weights;
    }
    vertices.push_back(static_cast<std::uint32_t>(m_part.vertices.size()));
    m_part.vertices.push_back(vertex);
    return vertices.back();
}

} // namespace grandstand::figures
