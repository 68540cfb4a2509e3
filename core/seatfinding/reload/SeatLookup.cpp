#include "core/seatfinding/reload/SeatLookup.h"

#include <algorithm>
#include <array>

namespace grandstand {

SeatLookup::SeatLookup(std::span<const Stand> stands, std::span<const Stand> lost) {
    add(stands, false);
    presentBounds = bounds;
    m_present = grid;
    add(lost, true);
}

void SeatLookup::add(std::span<const Stand> stands, bool areLost) {
    for (const Stand& stand : stands) {
        for (const Block& block : stand.blocks) {
            for (const Seat& seat : block.isFound() ? layOutSeats(block, SeatSet::All).seats : std::vector<Seat>()) {
                grid.add(seat.position, seats.size());
                seats.push_back({seat, &stand, &block, areLost});
                bounds.add(seat.position);
            }
        }
    }
}

const SeatLookup::Member* SeatLookup::nearest(glm::vec3 place, float within) const {
    const Member* found = nullptr;
    grid.visitNear(place, within, [&](std::size_t index, glm::vec3 offset) {
        found = glm::length(offset) < within ? &seats[index] : found;
        within = std::min(within, glm::length(offset));
    });
    return found;
}

bool SeatLookup::isEnd(const Member& seat, float side) const {
    constexpr float nextSeatInWidths = 1.2F;
    constexpr float radiusInWidths = 0.8F;
    constexpr float sameRowWithin = 0.1F;
    const auto width = static_cast<float>(seat.block->seatWidth);
    const PointGrid& neighbours = seat.isLost ? grid : m_present;
    return !neighbours.hasNear(seat.position + across(seat.yaw) * (side * nextSeatInWidths * width),
                               radiusInWidths * width, sameRowWithin);
}

double SeatLookup::agreement(std::span<const Member> others, glm::vec3 shift, float within) const {
    return static_cast<double>(std::ranges::count_if(
        others, [&](const Member& seat) { return nearest(seat.position - shift, within) != nullptr; }));
}

glm::vec3 shiftOf(std::span<const SeatLookup::Member> stand, glm::vec3 known, const SeatLookup& old,
                  const SeatLookup& fresh) {
    // Its rows' ends vote, since along a row one seat looks like the next.
    constexpr float farthest = 3;
    std::vector<glm::vec3> votes;
    PointGrid ballot(stillWithin);
    std::size_t ends = 0;
    for (const SeatLookup::Member& seat : stand) {
        for (const float side : {-1.0F, 1.0F}) {
            if (!fresh.isEnd(seat, side)) {
                continue;
            }
            ++ends;
            old.grid.visitNear(seat.position - known, farthest, [&](std::size_t index, glm::vec3 offset) {
                if (std::abs(offset.y) < farthest && old.isEnd(old.seats[index], side)) {
                    ballot.add(-offset, side > 0 ? 1 : 0);
                    votes.push_back(-offset);
                }
            });
        }
    }
    glm::vec3 best(0);
    constexpr float leastScore = 3.0F;
    constexpr int endsPerVote = 5;
    constexpr float penaltyPerMetre = 0.3F;
    float most = std::max(leastScore, static_cast<float>(ends) / endsPerVote);
    for (const glm::vec3 vote : votes) {
        glm::vec4 sum(0);
        std::array<float, 2> bySide{};
        ballot.visitNear(vote, stillWithin, [&](std::size_t side, glm::vec3 offset) {
            if (std::abs(offset.y) < stillWithin) {
                sum += glm::vec4(offset, 1);
                ++bySide[side];
            }
        });
        // Where the ends of only one side agree, the stand has changed its width and not its place.
        const float support = 2 * std::min(bySide[0], bySide[1]);
        // A stand that has gained a row agrees as well with a move of one row.
        if (const float score = support - penaltyPerMetre * glm::length(vote); score > most) {
            most = score;
            best = vote + glm::vec3(sum) / sum.w;
        }
    }
    return known + best;
}

} // namespace grandstand
