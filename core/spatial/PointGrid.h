#pragma once

#include "core/base/Math.h"

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace grandstand {

/// Finds points by their place in plan.
class PointGrid {
public:
    explicit PointGrid(float cell = 1.2F) : m_cell(cell) {}

    void add(glm::vec3 point, std::size_t index);

    /// Calls `visit(index, offset)` for each point within `radius` of `place` in plan, at any height.
    template <class Visit>
    void visitNear(glm::vec3 place, float radius, Visit visit) const {
        const glm::ivec2 low = cellOf(inPlan(place) - radius);
        const glm::ivec2 high = cellOf(inPlan(place) + radius);
        for (int x = low.x; x <= high.x; ++x) {
            for (int z = low.y; z <= high.y; ++z) {
                for (const auto& [point, index] : entriesIn({x, z})) {
                    const glm::vec3 offset = point - place;
                    if (offset.x * offset.x + offset.z * offset.z <= radius * radius) {
                        visit(std::size_t{index}, offset);
                    }
                }
            }
        }
    }

    /// Whether a point lies within `radius` in plan, and less than `height` above or below.
    bool hasNear(glm::vec3 place, float radius, float height) const;

private:
    struct Entry {
        glm::vec3 point;
        std::uint32_t index;
    };

    glm::ivec2 cellOf(glm::vec2 place) const { return glm::floor(place / m_cell); }
    std::span<const Entry> entriesIn(glm::ivec2 cell) const;

    float m_cell;
    std::unordered_map<std::uint64_t, std::vector<Entry>> m_cells;
};

} // namespace grandstand
