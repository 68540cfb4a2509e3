#include "core/spatial/PointGrid.h"

namespace grandstand {
namespace {

std::uint64_t keyOf(glm::ivec2 cell) {
    return std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32 | static_cast<std::uint32_t>(cell.y);
}

} // namespace

void PointGrid::add(glm::vec3 point, std::size_t index) {
    m_cells[keyOf(cellOf(inPlan(point)))].push_back({point, static_cast<std::uint32_t>(index)});
}

bool PointGrid::hasNear(glm::vec3 place, float radius, float height) const {
    bool found = false;
    visitNear(place, radius, [&](std::size_t, glm::vec3 offset) { found = found || std::abs(offset.y) < height; });
    return found;
}

std::span<const PointGrid::Entry> PointGrid::entriesIn(glm::ivec2 cell) const {
    const auto found = m_cells.find(keyOf(cell));
    return found == m_cells.end() ? std::span<const Entry>() : found->second;
}

} // namespace grandstand
