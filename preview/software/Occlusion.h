#pragma once

#include "core/base/Mesh.h"

#include <span>

namespace grandstand {

/// The largest of a model's opaque triangles, such as roofs and walls.
std::vector<Triangle> occludersOf(const Model& model);

/// A coarse depth picture of the occluders, which tells what is not worth drawing.
class Occlusion {
public:
    void begin(const glm::mat4& viewProjection);
    void add(std::span<const Triangle> triangles, const glm::mat4& transform);
    /// Through a gap narrower than a cell, 1/256 of the picture's width, something hidden may in truth be seen.
    bool hides(const Bounds& bounds) const;

private:
    static constexpr glm::ivec2 cells{256, 144};

    void fill(const Triangle& onScreen);

    glm::mat4 m_viewProjection{1};
    /// 1 over the distance of the nearest occluder at the middle of each cell, or 0.
    std::vector<float> m_nearness = std::vector<float>(std::size_t{cells.x} * cells.y);
};

} // namespace grandstand
