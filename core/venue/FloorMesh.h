#pragma once

#include "core/base/Mesh.h"
#include "core/project/Project.h"
#include <vector>

namespace grandstand {

/// Lays level surfaces, with a texture that repeats every so many metres.
struct FloorMesh {
    float repeat = 6;
    Mesh mesh;

    void addRectangle(glm::vec2 low, glm::vec2 high, glm::u8vec4 color, float y = 0) {
        mesh.addQuad({{{low.x, y, high.y}, {high.x, y, high.y}, {high.x, y, low.y}, {low.x, y, low.y}}}, color,
                     low / repeat, high / repeat);
    }

    /// The ground between two rectangles.
    void addFrame(glm::vec2 innerLow, glm::vec2 innerHigh, glm::vec2 low, glm::vec2 high, Color color) {
        addRectangle(low, {high.x, innerLow.y}, vertexColor(color));
        addRectangle({low.x, innerHigh.y}, high, vertexColor(color));
        addRectangle({low.x, innerLow.y}, {innerLow.x, innerHigh.y}, vertexColor(color));
        addRectangle({innerHigh.x, innerLow.y}, {high.x, innerHigh.y}, vertexColor(color));
    }

    void addConvex(const std::vector<glm::vec2>& outline, Color color, float y) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (std::uint32_t corner = 0; corner < outline.size(); ++corner) {
            mesh.vertices.push_back(
                {atHeight(outline[corner], y), worldUp, outline[corner] / repeat, vertexColor(color)});
            if (corner >= 2) {
                mesh.indices.insert(mesh.indices.end(), {first, first + corner, first + corner - 1});
            }
        }
    }

    void addDisc(glm::vec2 center, float radius, Color color, float y) {
        constexpr int corners = 40;
        std::vector<glm::vec2> outline(corners);
        for (int corner = 0; corner < corners; ++corner) {
            outline[corner] = center + radius * inPlan(facing(-fullTurn * static_cast<float>(corner) / corners));
        }
        addConvex(outline, color, y);
    }
};

/// Raises `model` from height 0 to the field's level, and drops its empty parts.
inline Model atFieldLevel(Model model, const Field& field) {
    std::erase_if(model.parts, [](const ModelPart& part) { return part.mesh.indices.empty(); });
    for (ModelPart& part : model.parts) {
        for (Vertex& vertex : part.mesh.vertices) {
            vertex.position.y += static_cast<float>(field.level);
        }
    }
    return model;
}

} // namespace grandstand
