#include "core/stands/finding/Spots.h"

#include <algorithm>

namespace grandstand {
namespace {

std::uint64_t keyOf(glm::ivec2 cell) {
    return std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32 | static_cast<std::uint32_t>(cell.y);
}

} // namespace

float lengthOf(const Row& row) {
    float length = 0;
    for (std::size_t index = 1; index < row.size(); ++index) {
        length += glm::distance(row[index - 1].position, row[index].position);
    }
    return length;
}

RowSpot between(const RowSpot& from, const RowSpot& to, float part) {
    RowSpot spot = from;
    spot.position = glm::mix(from.position, to.position, part);
    spot.front = unitOr(glm::mix(from.front, to.front, part), from.front);
    return spot;
}

Progress stageOf(const Progress& whole, double from, double to) {
    return [=](double share) { return !whole || whole(from + (to - from) * share); };
}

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

float medianOf(std::vector<float> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

} // namespace grandstand
