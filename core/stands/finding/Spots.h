#pragma once

#include "core/base/Math.h"
#include "core/base/Progress.h"

#include <cstdint>
#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

// What every stage of finding seats works with.

namespace grandstand {

/// The most that one row may lie behind or above the next.
inline constexpr float farthestRow = 2.3F;
inline constexpr float highestRiser = 1.3F;

/// A place on a row: a seat, or a point of the line along which seats will be laid.
struct RowSpot {
    glm::vec3 position{0};
    /// The level unit vector down the rake.
    glm::vec3 front{0, 0, 1};
    /// Of the tread. On a ramp, from one row to the next.
    float depth = 0;
    /// Rise over run on a ramp, and 0 elsewhere.
    float slope = 0;
    /// Which entry of a list of seats it is, or -1.
    int source = -1;

    /// As seen from the field.
    glm::vec3 right() const { return {front.z, 0, -front.x}; }
};

/// An unbroken run of spots, from left to right as seen from the field.
using Row = std::vector<RowSpot>;

float lengthOf(const Row& row);

/// The spot that lies `part` of the way from one to another.
RowSpot between(const RowSpot& from, const RowSpot& to, float part);

/// Reports to `whole` as the stretch of its work between two shares. It is never empty.
Progress stageOf(const Progress& whole, double from, double to);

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

/// The middle one in order. There must be some.
float medianOf(std::vector<float> values);

} // namespace grandstand
