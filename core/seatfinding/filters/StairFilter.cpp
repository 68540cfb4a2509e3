#include "core/seatfinding/filters/StairFilter.h"

#include <algorithm>
#include <array>
#include <iterator>

namespace grandstand {

void dropStairs(std::vector<Row>& rows) {
    constexpr float stairDepthRatio = 0.62F;
    constexpr float leastStepUp = 0.05F;
    constexpr float halfSeatWithElbow = 0.32F;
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
            shallow =
                shallow || (std::abs(offset.y) < highestRiser && depthOf(row) < stairDepthRatio * depthOf(rows[other]));
        });
        return shallow;
    };
    // `side` is 1 at a row's right end, and -1 at its left.
    const auto isSunk = [&](const RowSpot& end, float side) {
        glm::vec3 nearest(beside, 0, 0);
        bool isLonger = false;
        ends.visitNear(end.position, beside, [&](std::size_t other, glm::vec3 offset) {
            const glm::vec3 toMiddle = rows[other][rows[other].size() / 2].position - end.position;
            if (side * glm::dot(toMiddle, end.right()) > 0 && std::abs(offset.y) < highestRiser &&
                glm::length(inPlan(offset)) < glm::length(inPlan(nearest))) {
                nearest = offset;
                isLonger = lengths[other] > widestSunkStair;
            }
        });
        return isLonger && nearest.y > leastStepUp;
    };
    PointGrid sunkSteps;
    for (std::size_t index = 0; const Row& row : rows) {
        if (lengths[index++] <= widestSunkStair && isSunk(row.front(), -1) && isSunk(row.back(), 1)) {
            sunkSteps.add(row[row.size() / 2].position, 0);
        }
    }
    std::vector<Row> kept;
    PointGrid stairs;
    for (std::size_t index = 0; const Row& row : rows) {
        const float length = lengths[index++];
        // Now and then a step of such a stair comes level with a row.
        const bool stair =
            (length <= widestStair && (isShallow(row, row.front()) || isShallow(row, row.back()))) ||
            (length <= widestSunkStair && sunkSteps.hasNear(row[row.size() / 2].position, farthestRow, highestRiser));
        if (stair) {
            std::ranges::for_each(row, [&](const RowSpot& spot) { stairs.add(spot.position, 0); });
        } else {
            kept.push_back(row);
        }
    }
    // A front row may run on past the foot of the stairs, where it would block them.
    const auto isClearOfStairs = [&](const RowSpot& spot) {
        std::array<bool, 2> onSide{};
        stairs.visitNear(spot.position - spot.front * beside, beside, [&](std::size_t, glm::vec3 offset) {
            const float aside = glm::dot(offset, spot.right());
            if (std::abs(aside) < halfSeatWithElbow && offset.y > leastStepUp && offset.y < highestRiser) {
                onSide[aside > 0 ? 1 : 0] = true;
            }
        });
        return !onSide[0] || !onSide[1];
    };
    rows.clear();
    for (const Row& row : kept) {
        std::ranges::move(stretchesOf(row, isClearOfStairs), std::back_inserter(rows));
    }
}

} // namespace grandstand
