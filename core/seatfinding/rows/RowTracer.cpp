#include "core/seatfinding/rows/RowTracer.h"

#include <algorithm>

namespace grandstand {
namespace {

constexpr float stride = 0.3F;
/// Rows that are less than this above each other are in each other's way.
constexpr float storey = 1;

/// Whether `next` goes on from `guess` with no jump or sharp corner.
bool continues(const RowSpot& guess, const RowSpot& next) {
    constexpr float longestJump = 0.13F;
    constexpr float sameDepthShare = 0.3F;
    constexpr float sharpestTurn = 0.88F;
    return glm::distance(guess.position, next.position) < longestJump &&
           glm::dot(guess.front, next.front) > sharpestTurn &&
           std::abs(guess.depth - next.depth) < sameDepthShare * guess.depth;
}

} // namespace

bool RowTracer::isTaken(glm::vec3 place, float radius) const {
    return m_taken.hasNear(place, radius, storey);
}

Row RowTracer::follow(const RowSpot& start, float side, const Settle& settle, float clearance, PointGrid& own) const {
    constexpr float endPrecision = 0.004F;
    constexpr float closedWithinStrides = 0.55F;
    Row spots;
    for (RowSpot last = start;;) {
        std::optional<RowSpot> next;
        const auto reaches = [&](float distance) {
            RowSpot guess = last;
            guess.position += last.right() * (side * distance);
            const auto settled = settle(guess);
            const bool open = settled && continues(guess, *settled) && !isTaken(settled->position, clearance);
            next = open ? settled : next;
            return open;
        };
        const bool ended = !reaches(stride);
        if (ended && lastHolding(0, stride, endPrecision, reaches) == 0) {
            return spots;
        }
        // A ring ends where it began.
        const bool closed = !ended && own.hasNear(next->position, closedWithinStrides * stride, storey);
        if (!closed) {
            last = spots.emplace_back(*next);
            own.add(last.position, 0);
        }
        if (ended || closed) {
            return spots;
        }
    }
}

void RowTracer::trace(const RowSpot& start, const Settle& settle, float clearance, float shortest) {
    if (isTaken(start.position, clearance)) {
        return;
    }
    PointGrid own;
    own.add(start.position, 0);
    Row row = follow(start, -1, settle, clearance, own);
    std::ranges::reverse(row);
    row.push_back(start);
    const Row rightwards = follow(start, 1, settle, clearance, own);
    row.insert(row.end(), rightwards.begin(), rightwards.end());
    add(std::move(row), shortest);
}

void RowTracer::addWhereFree(const Row& row, float clearance, float shortest) {
    for (Row& stretch : stretchesOf(row, [&](const RowSpot& spot) { return !isTaken(spot.position, clearance); })) {
        add(std::move(stretch), shortest);
    }
}

void RowTracer::add(Row row, float shortest) {
    if (lengthOf(row) >= shortest) {
        for (const RowSpot& spot : row) {
            m_taken.add(spot.position, 0);
        }
        m_rows.push_back(std::move(row));
    }
}

} // namespace grandstand
