#include "core/base/Mesh.h"

namespace grandstand {

glm::u8vec4 vertexColor(Color color, float brightness) {
    const glm::vec3 encoded = unitColor(color);
    return toTexel(encoded * encoded * brightness);
}

void Mesh::addQuad(const std::array<glm::vec3, 4>& corners, glm::u8vec4 color, glm::vec2 uvLow, glm::vec2 uvHigh) {
    const glm::vec3 normal = unitOr(glm::cross(corners[2] - corners[0], corners[3] - corners[1]), worldUp);
    const std::array<glm::vec2, 4> uvs{{{uvLow.x, uvHigh.y}, uvHigh, {uvHigh.x, uvLow.y}, uvLow}};
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        vertices.push_back({corners[corner], normal, uvs[corner], color});
    }
    indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

void Mesh::joinRings(std::uint32_t first, std::uint32_t second, int count) {
    for (int side = 0; side + 1 < count; ++side, ++first, ++second) {
        for (const std::uint32_t index : {first, first + 1, second + 1, first, second + 1, second}) {
            indices.push_back(index);
        }
    }
}

void Mesh::addRod(glm::vec3 from, glm::vec3 to, float fromRadius, float toRadius, int sides, glm::u8vec4 color) {
    const glm::vec3 axis = unitOr(to - from, worldUp);
    const glm::vec3 right = anyPerpendicular(axis);
    const glm::vec3 forward = glm::cross(axis, right);
    const auto first = static_cast<std::uint32_t>(vertices.size());
    const auto ringSize = static_cast<std::uint32_t>(sides + 1);
    for (const auto& [center, radius] : {std::pair(from, fromRadius), std::pair(to, toRadius)}) {
        for (int side = 0; side <= sides; ++side) {
            const float angle = fullTurn * (static_cast<float>(side) + 0.5F) / static_cast<float>(sides);
            const glm::vec3 outwards = right * std::cos(angle) + forward * std::sin(angle);
            vertices.push_back({center + outwards * radius, outwards, {0, 0}, color});
        }
    }
    joinRings(first, first + ringSize, sides + 1);
    // An end has vertices of its own, since it faces along the rod.
    for (const auto& [ring, normal] : {std::pair(first, -axis), std::pair(first + ringSize, axis)}) {
        const auto end = static_cast<std::uint32_t>(vertices.size());
        for (std::uint32_t corner = 0; corner + 1 < ringSize; ++corner) {
            const glm::vec3 position = vertices[ring == first ? ring + ringSize - 1 - corner : ring + corner].position;
            vertices.push_back({position, normal, {0, 0}, color});
            if (corner >= 2) {
                indices.insert(indices.end(), {end, end + corner - 1, end + corner});
            }
        }
    }
}

void Mesh::addBox(const Bounds& box, glm::u8vec4 color) {
    constexpr std::array<std::array<int, 4>, 6> faces{
        {{4, 5, 7, 6}, {1, 0, 2, 3}, {5, 1, 3, 7}, {0, 4, 6, 2}, {6, 7, 3, 2}, {0, 1, 5, 4}}};
    for (const auto& face : faces) {
        addQuad({box.corner(face[0]), box.corner(face[1]), box.corner(face[2]), box.corner(face[3])}, color);
    }
}

Bounds Model::bounds() const {
    Bounds box;
    for (const ModelPart& part : parts) {
        for (const Vertex& vertex : part.mesh.vertices) {
            box.add(vertex.position);
        }
    }
    return box;
}

std::size_t Model::triangleCount() const {
    std::size_t count = 0;
    for (const ModelPart& part : parts) {
        count += part.mesh.indices.size() / 3;
    }
    return count;
}

Bounds transformed(const Bounds& bounds, const glm::mat4& transform) {
    Bounds box;
    for (int corner = 0; corner < 8 && !bounds.empty(); ++corner) {
        box.add(glm::vec3(transform * glm::vec4(bounds.corner(corner), 1)));
    }
    return box;
}

glm::mat4 placement(glm::vec3 position, float yaw, float scale) {
    return {glm::vec4(across(yaw) * scale, 0), glm::vec4(worldUp * scale, 0), glm::vec4(facing(yaw) * scale, 0),
            glm::vec4(position, 1)};
}

} // namespace grandstand
