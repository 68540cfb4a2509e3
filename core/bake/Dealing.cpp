#include "core/bake/Dealing.h"

#include "core/base/Hash.h"
#include "core/runtime/HeightTable.h"

namespace grandstand {
namespace {

enum Purpose { RoleChoice = 1, Rank, Luck, RowStart };

/// Rows ahead and seats aside, the nearest first. On a curve, the seat straight ahead drifts a place or two aside.
// clang-format off
constexpr auto surroundings = std::to_array<std::pair<int, int>>({
    {0, -1}, {1, 0}, {1, -1}, {1, 1}, {0, -2}, {1, -2}, {1, 2}, {2, 0}, {0, -3}, {1, -3}, {2, -1}, {2, 1}, {0, -4},
    {0, -5}, {0, -6}});
// clang-format on

class Dealer {
public:
    Dealer(const Seating& seating, int blockNumber, const CrowdSettings& crowd, std::span<const Cast::Role> roles)
        : m_seating(seating), m_number(blockNumber), m_seed(hashOf(crowd.seed, blockNumber)), m_crowd(crowd),
          m_roles(roles), m_roleOfSeat(seating.seats.size()), m_records(seating.seats.size()) {
        for (double sum = 0; const Cast::Role& role : roles) {
            m_shareEdges.push_back(sum += role.share);
        }
    }

    std::vector<SeatRecord> deal() {
        for (int row = 0; row < m_seating.rowCount(); ++row) {
            const std::vector<int> groups = seatPeople(row);
            assignHeights(row, m_crowd.benchMovesAsOne ? benchesOf(m_seating.row(row), m_crowd.benchSize) : groups);
        }
        return std::move(m_records);
    }

private:
    /// The roles beside and in front of a seat, the nearest first.
    std::vector<int> neighbouringRoles(int row, int index) const {
        std::vector<int> roles;
        for (const auto& [rowsAhead, seatsAside] : surroundings) {
            const int otherRow = row - rowsAhead;
            const int other = index + seatsAside;
            if (otherRow >= 0 && other >= 0 && other < std::ssize(m_seating.row(otherRow))) {
                roles.push_back(m_roleOfSeat[m_seating.rowStarts[otherRow] + other]);
            }
        }
        return roles;
    }

    int chooseRole(const Seat& seat, const std::vector<int>& neighbours) const {
        // Neighbours are barred only while a quarter of the shares remain, so that a person who is given most of the
        // seats gets them.
        std::vector<int> barred;
        double left = m_shareEdges.back();
        for (const int role : neighbours) {
            if (std::count(barred.begin(), barred.end(), role) == 0 &&
                left - m_roles[role].share >= m_shareEdges.back() / 4) {
                barred.push_back(role);
                left -= m_roles[role].share;
            }
        }
        for (int attempt = 0;; ++attempt) {
            const double pick = m_shareEdges.back() * chance(m_seed, seat.row, seat.column, RoleChoice, attempt);
            const auto role = static_cast<int>(std::upper_bound(m_shareEdges.begin(), m_shareEdges.end() - 1, pick) -
                                               m_shareEdges.begin());
            if (std::count(barred.begin(), barred.end(), role) == 0) {
                return role;
            }
        }
    }

    /// Gives the length of each run of seats that one role takes.
    std::vector<int> seatPeople(int row) {
        const std::span<const Seat> seats = m_seating.row(row);
        std::vector<int> groups;
        for (int index = 0; index < std::ssize(seats); index += groups.back()) {
            const int chosen = chooseRole(seats[index], neighbouringRoles(row, index));
            const Cast::Role& role = m_roles[chosen];
            groups.push_back(std::min(role.seats, static_cast<int>(seats.size()) - index));
            for (int slice = 0; slice < groups.back(); ++slice) {
                const std::size_t at = m_seating.rowStarts[row] + index + slice;
                m_roleOfSeat[at] = chosen;
                m_records[at].setLook(role.first + slice, 0);
                m_records[at].rank = static_cast<std::uint8_t>(
                    hashOf(m_seed, row, seats[role.thinsOut ? index : index + slice].column, Rank));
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
            const auto luck = static_cast<std::uint8_t>(hashOf(m_seed, row, m_seating.seats[at].column, Luck));
            for (int seat = 0; seat < unitLengths[unit]; ++seat, ++at) {
                m_records[at].setLook(m_records[at].person(), slot);
                m_records[at].luck = luck;
            }
        }
        m_unitsSoFar += units;
    }

    const Seating& m_seating;
    int m_number;
    std::uint32_t m_seed;
    const CrowdSettings& m_crowd;
    std::span<const Cast::Role> m_roles;
    std::vector<double> m_shareEdges;
    std::vector<int> m_roleOfSeat;
    std::vector<SeatRecord> m_records;
    std::uint32_t m_unitsSoFar = 0;
};

} // namespace

std::vector<SeatRecord> dealSeats(const Seating& seating, int blockNumber, const CrowdSettings& crowd,
                                  std::span<const Cast::Role> roles) {
    return Dealer(seating, blockNumber, crowd, roles).deal();
}

} // namespace grandstand
