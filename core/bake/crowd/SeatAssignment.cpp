#include "core/bake/crowd/SeatAssignment.h"

#include "core/base/Hash.h"
#include "core/runtime/crowd/VibrationHeights.h"

#include <utility>

namespace grandstand {
namespace {

enum Purpose { OccupantDraw = 1, FillOrderDraw, SeedDraw, RowStart, RowLead, FirstSlice };

/// Rows ahead and seats aside, the nearest first. On a curve, the seat straight ahead drifts a place or two aside.
// clang-format off
constexpr auto surroundings = std::to_array<std::pair<int, int>>({
    {0, -1}, {1, 0}, {1, -1}, {1, 1}, {0, -2}, {1, -2}, {1, 2}, {2, 0}, {0, -3}, {1, -3}, {2, -1}, {2, 1}, {0, -4},
    {0, -5}, {0, -6}});
// clang-format on

/// How many of those surroundings an occupant with this share of all seats keeps clear of its copies. More would leave
/// it too few seats to reach its share.
std::size_t clearanceFor(double share) {
    constexpr double roundingMargin = 1e-9;
    return static_cast<std::size_t>(std::min<double>(surroundings.size(), 0.5 / share + roundingMargin));
}

/// The median distance between neighbours in a row, in metres. Without any, it is that of usual seats.
float spacingOf(const Seating& seating) {
    std::vector<float> gaps;
    for (std::size_t index = 1; index < seating.seats.size(); ++index) {
        if (seating.seats[index].row == seating.seats[index - 1].row) {
            gaps.push_back(glm::distance(seating.seats[index].position, seating.seats[index - 1].position));
        }
    }
    const auto middle = gaps.begin() + std::ssize(gaps) / 2;
    std::ranges::nth_element(gaps, middle);
    return gaps.empty() ? usualSeatWidth : *middle;
}

/// An occupant as the seats of one block hold them.
struct SeatedOccupant : SpectatorCatalog::Occupant {
    /// How many more seats stay empty beside a character who is too wide for one.
    int clearSeats = 0;

    int seatsTaken() const { return seats + clearSeats; }
};

/// Neighbours' arms may cross, but their heads must not.
std::vector<SeatedOccupant> seatedIn(const Seating& seating, std::span<const SpectatorCatalog::Occupant> occupants) {
    constexpr float narrowestSeat = 0.3F;
    constexpr int mostClear = 3;
    const float spacing = std::max(spacingOf(seating), narrowestSeat);
    std::vector<SeatedOccupant> seated;
    for (const SpectatorCatalog::Occupant& occupant : occupants) {
        const auto clear = static_cast<int>((occupant.solidWidth - allowedHeadOverlap) / spacing);
        seated.push_back({occupant, std::clamp(clear, 0, mostClear)});
    }
    return seated;
}

class SeatAssigner {
public:
    SeatAssigner(const Seating& seating, int blockNumber, const CrowdSettings& crowd,
                 std::span<const SpectatorCatalog::Occupant> occupants)
        : m_seating(seating), m_number(blockNumber), m_seed(hashOf(crowd.seed, blockNumber)), m_crowd(crowd),
          m_occupants(seatedIn(seating, occupants)), m_occupantOfSeat(seating.seats.size()),
          m_records(seating.seats.size()) {
        double total = 0;
        for (const SeatedOccupant& occupant : m_occupants) {
            total += occupant.share;
            m_widest = std::max(m_widest, occupant.seatsTaken());
        }
        // An occupant is drawn more often, to make up for the seats that it is barred from.
        for (double sum = 0; const SpectatorCatalog::Occupant& occupant : occupants) {
            const double share = occupant.share / total;
            m_clearances.push_back(clearanceFor(share));
            m_weights.push_back(share / (1 - share * static_cast<double>(m_clearances.back())));
            m_weightEdges.push_back(sum += m_weights.back());
        }
    }

    std::vector<SeatRecord> assign() {
        for (int row = 0; row < m_seating.rowCount(); ++row) {
            const std::vector<int> groups = seatPeople(row);
            assignHeights(row, m_crowd.benchMovesAsOne ? benchesOf(m_seating.row(row), m_crowd.benchSize) : groups);
        }
        return std::move(m_records);
    }

private:
    /// The occupants that sit too near a seat to take it. A quarter of the weight always remains to choose from.
    std::vector<int> barredOccupants(int row, int index) const {
        std::vector<int> barred;
        double left = m_weightEdges.back();
        for (std::size_t place = 0; place < surroundings.size(); ++place) {
            const int otherRow = row - surroundings[place].first;
            const int other = index + surroundings[place].second;
            if (otherRow < 0 || other < 0 || other >= std::ssize(m_seating.row(otherRow))) {
                continue;
            }
            const int occupant = m_occupantOfSeat[m_seating.rowStarts[otherRow] + other];
            if (place < m_clearances[occupant] && std::count(barred.begin(), barred.end(), occupant) == 0 &&
                left - m_weights[occupant] >= m_weightEdges.back() / 4) {
                barred.push_back(occupant);
                left -= m_weights[occupant];
            }
        }
        return barred;
    }

    /// A row begins as if cut from an endless one, so an occupant is met there in proportion to its width.
    int chooseOccupant(const Seat& seat, const std::vector<int>& barred, bool beginsRow) const {
        for (int attempt = 0;; ++attempt) {
            const double pick = m_weightEdges.back() * chance(m_seed, seat.row, seat.column, OccupantDraw, attempt);
            const auto occupant = static_cast<int>(
                std::upper_bound(m_weightEdges.begin(), m_weightEdges.end() - 1, pick) - m_weightEdges.begin());
            const bool missed =
                beginsRow && std::cmp_greater_equal(hashOf(m_seed, seat.row, RowLead, attempt) % m_widest,
                                                    m_occupants[occupant].seatsTaken());
            if (!missed && std::count(barred.begin(), barred.end(), occupant) == 0) {
                return occupant;
            }
        }
    }

    /// Gives the length of each run of seats that one occupant takes.
    std::vector<int> seatPeople(int row) {
        const std::span<const Seat> seats = m_seating.row(row);
        std::vector<int> groups;
        for (int index = 0; index < std::ssize(seats); index += groups.back()) {
            const int chosen = chooseOccupant(seats[index], barredOccupants(row, index), index == 0);
            const SeatedOccupant& occupant = m_occupants[chosen];
            // Strips that all began at the aisle would line their people up in columns.
            // Wide characters take turns, so that each looks between the two in front.
            const std::uint32_t start = occupant.clearSeats > 0 ? row : hashOf(m_seed, row, FirstSlice);
            const int cut = index == 0 ? static_cast<int>(start % occupant.seatsTaken()) : 0;
            groups.push_back(std::min(occupant.seatsTaken() - cut, static_cast<int>(seats.size()) - index));
            for (int slice = 0; slice < groups.back(); ++slice) {
                const std::size_t at = m_seating.rowStarts[row] + index + slice;
                m_occupantOfSeat[at] = chosen;
                m_records[at].setLook(occupant.first + (cut + slice) % occupant.seats, 0);
                m_records[at].region =
                    occupant.clearSeats > 0 && cut + slice != occupant.clearSeats / 2 ? keptClear : 0;
                m_records[at].fillOrder = static_cast<std::uint8_t>(
                    hashOf(m_seed, row, seats[occupant.thinsOut ? index : index + slice].column, FillOrderDraw));
            }
        }
        return groups;
    }

    void assignHeights(int row, const std::vector<int>& unitLengths) {
        const auto units = static_cast<std::uint32_t>(unitLengths.size());
        // Counted in order, rows of one length line up in stripes or diagonals. So each row behind the first counts its
        // units from a hashed place.
        const std::uint32_t start = m_unitsSoFar == 0 ? 0 : hashOf(m_seed, row, RowStart) >> 8;
        std::size_t at = m_seating.rowStarts[row];
        for (std::uint32_t unit = 0; unit < units; ++unit) {
            const int slot = tableSlot(m_number, static_cast<int>(m_unitsSoFar + (start + unit) % units),
                                       m_crowd.stride, m_crowd.tableSize);
            const auto seed = static_cast<std::uint8_t>(hashOf(m_seed, row, m_seating.seats[at].column, SeedDraw));
            for (int seat = 0; seat < unitLengths[unit]; ++seat, ++at) {
                m_records[at].setLook(m_records[at].person(), slot);
                m_records[at].seed = seed;
            }
        }
        m_unitsSoFar += units;
    }

    const Seating& m_seating;
    int m_number;
    std::uint32_t m_seed;
    const CrowdSettings& m_crowd;
    std::vector<SeatedOccupant> m_occupants;
    int m_widest = 1;
    std::vector<std::size_t> m_clearances;
    std::vector<double> m_weights;
    std::vector<double> m_weightEdges;
    std::vector<int> m_occupantOfSeat;
    std::vector<SeatRecord> m_records;
    std::uint32_t m_unitsSoFar = 0;
};

} // namespace

std::vector<SeatRecord> assignSeats(const Seating& seating, int blockNumber, const CrowdSettings& crowd,
                                    std::span<const SpectatorCatalog::Occupant> occupants) {
    return SeatAssigner(seating, blockNumber, crowd, occupants).assign();
}

} // namespace grandstand
