#include "core/stands/finding/Stairs.h"

#include <algorithm>

namespace grandstand {

void dropStairs(std::vector<Row>& rows) {
    constexpr float widestStair = 5;
    constexpr float widestSunkStair = 6;
    constexpr float beside = 1.5F;
    const auto depthOf = [](const Row& row) { return row[row.size() / 2].depth; };
    PointGrid ends;
    std::vector<float> lengths;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        ends.add(rows[index].front().position, index);
        ends.add(rows[index].back().position, index);
        lengths.push_back(lengthOf(rows[index]));
    }
    const auto isShallow = [&](const Row& row, const RowSpot& end) {
        bool shallow = false;
        ends.visitNear(end.position, beside, [&](std::size_t other, glm::vec3 offset) {
            shallow = shallow || (std::abs(offset.y) < highestRiser && depthOf(row) < 0.62F * depthOf(rows[other]));
        });
        return shallow;
    };
    const auto isSunk = [&](const RowSpot& end) {
        glm::vec3 nearest(beside, 0, 0);
        ends.visitNear(end.position, beside, [&](std::size_t other, glm::vec3 offset) {
            if (lengths[other] > widestSunkStair && std::abs(offset.y) < highestRiser &&
                glm::length(inPlan(offset)) < glm::length(inPlan(nearest))) {
                nearest = offset;
            }
        });
        return nearest.y > 0.05F;
    };
    PointGrid sunkSteps;
    for (std::size_t index = 0; const Row& row : rows) {
        if (lengths[index++] <= widestSunkStair && isSunk(row.front()) && isSunk(row.back())) {
            sunkSteps.add(row[row.size() / 2].position, 0);
        }
    }
    std::vector<Row> kept;
    for (std::size_t index = 0; const Row& row : rows) {
        const float length = lengths[index++];
        // Now and then a step of such a stair comes level with a row.
        const bool stair =
            (length <= widestStair && (isShallow(row, row.front()) || isShallow(row, row.back()))) ||
            (length <= widestSunkStair && sunkSteps.hasNear(row[row.size() / 2].position, farthestRow, highestRiser));
        if (!stair) {
            kept.push_back(row);
        }
    }
    rows = std::move(kept);
}

} // namespace grandstand
