#include "core/seatfinding/blocks/BlockAndStandGrouping.h"

#include "core/seatfinding/blocks/BaysAndAisles.h"
#include "core/seatfinding/blocks/BlockFromSeats.h"
#include "core/seatfinding/blocks/StandNames.h"
#include "core/stands/seats/SeatLayout.h"

#include <algorithm>
#include <map>

namespace grandstand {
namespace {

/// The pieces of rows that make each block.
using Bays = std::map<int, std::vector<Row>>;

/// The bay of each seat of each row.
using SeatBays = std::vector<std::vector<int>>;

/// A bay of only a few seats a row joins the one that most of its rows run on into.
void joinSlivers(SeatBays& seatBays) {
    constexpr std::size_t fewestSeatsInRow = 8;
    struct Tally {
        std::size_t seats = 0;
        std::size_t rows = 0;
        std::map<int, int> rowsInto;
    };
    std::map<int, Tally> tallies;
    for (const std::vector<int>& row : seatBays) {
        for (std::size_t seat = 0; seat < row.size(); ++seat) {
            Tally& tally = tallies[row[seat]];
            const bool isCut = seat > 0 && row[seat - 1] != row[seat];
            ++tally.seats;
            tally.rows += seat == 0 || isCut ? 1 : 0;
            if (isCut) {
                ++tally.rowsInto[row[seat - 1]];
                ++tallies[row[seat - 1]].rowsInto[row[seat]];
            }
        }
    }
    const auto isSliver = [&](int bay) { return tallies.at(bay).seats < fewestSeatsInRow * tallies.at(bay).rows; };
    std::map<int, int> hosts;
    for (const auto& [bay, tally] : tallies) {
        int most = 0;
        for (const auto& [other, rows] : tally.rowsInto) {
            if (isSliver(bay) && !isSliver(other) && rows > most) {
                most = rows;
                hosts[bay] = other;
            }
        }
    }
    for (std::vector<int>& row : seatBays) {
        for (int& bay : row) {
            bay = hosts.contains(bay) ? hosts[bay] : bay;
        }
    }
}

Bays cutIntoBays(const std::vector<Row>& rows, float blockWidth) {
    constexpr float leeway = 1.15F;
    SeatBays seatBays;
    for (const std::vector<double>& places : baysOf(rows, leeway * blockWidth)) {
        std::ranges::transform(places, std::back_inserter(seatBays.emplace_back()),
                               [](double place) { return static_cast<int>(place); });
    }
    joinSlivers(seatBays);
    Bays bays;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Row& row = rows[index];
        int last = -1;
        for (std::size_t seat = 0; seat < row.size(); ++seat) {
            const int bay = seatBays[index][seat];
            (std::exchange(last, bay) == bay ? bays[bay].back() : bays[bay].emplace_back()).push_back(row[seat]);
        }
    }
    return bays;
}

bool isScrap(const std::vector<Row>& pieces) {
    constexpr std::size_t fewestRows = 3;
    constexpr std::size_t fewestSeats = 24;
    std::size_t seats = 0;
    for (const Row& piece : pieces) {
        seats += piece.size();
    }
    return pieces.size() < fewestRows || seats < fewestSeats;
}

/// Scraps join the block beside them or, with none, other scraps nearby.
void gatherScraps(Bays& bays) {
    constexpr float poolSize = 16;
    PointGrid grid;
    std::vector<Row> scraps;
    for (auto bay = bays.begin(); bay != bays.end();) {
        if (isScrap(bay->second)) {
            scraps.insert(scraps.end(), bay->second.begin(), bay->second.end());
            bay = bays.erase(bay);
            continue;
        }
        for (const Row& piece : bay->second) {
            for (const RowSpot& seat : piece) {
                grid.add(seat.position, bay->first);
            }
        }
        ++bay;
    }
    std::map<std::array<int, 3>, int> pools;
    constexpr float reachInRows = 1.5F;
    for (Row& scrap : scraps) {
        const glm::vec3 middle = scrap[scrap.size() / 2].position;
        int home = -1;
        float least = 2 * farthestRow;
        grid.visitNear(middle, reachInRows * farthestRow, [&](std::size_t bay, glm::vec3 offset) {
            home = glm::length(offset) < least ? static_cast<int>(bay) : home;
            least = std::min(least, glm::length(offset));
        });
        if (home < 0) {
            const glm::ivec3 cell = glm::floor(middle / poolSize);
            home = pools.try_emplace({cell.x, cell.y, cell.z}, -1 - static_cast<int>(pools.size())).first->second;
        }
        bays[home].push_back(std::move(scrap));
    }
}

/// A block, and where it is in the ground.
struct GroupedBlock {
    Block block;
    float yaw = 0;
    Bounds bounds;
    /// North, east, south or west.
    int side = 0;
    int tier = 0;
};

void assignSides(std::vector<GroupedBlock>& members) {
    constexpr float leastSquareShare = 0.08F;
    constexpr float longSideBias = 1.1F;
    // Four times the yaw is the same on all sides of a ground, and tells how far that lies askew.
    glm::vec3 sum(0);
    float seats = 0;
    for (const GroupedBlock& member : members) {
        const auto weight = static_cast<float>(capacityOf(member.block));
        sum += facing(4 * member.yaw) * weight;
        seats += weight;
    }
    const float skew = glm::length(sum) > leastSquareShare * seats ? yawOf(sum) / 4 : 0;
    for (GroupedBlock& member : members) {
        const glm::vec3 front = facing(member.yaw - skew);
        // A corner block goes with the long side.
        member.side =
            longSideBias * std::abs(front.z) > std::abs(front.x) ? (front.z > 0 ? 0 : 2) : (front.x < 0 ? 1 : 3);
    }
}

void assignTiers(std::vector<GroupedBlock>& members) {
    constexpr float sameFacingCosine = 0.7F;
    constexpr int highestTier = 5;
    constexpr int leastTierRise = 2;
    constexpr int mostTierOverlap = 1;
    std::ranges::stable_sort(members, {}, [](const GroupedBlock& member) { return member.bounds.low.y; });
    for (auto member = members.begin(); member != members.end(); ++member) {
        for (auto below = members.begin(); below != member; ++below) {
            const glm::vec3 offset = below->bounds.center() - member->bounds.center();
            if (below->tier >= member->tier && below->bounds.low.y < member->bounds.low.y - leastTierRise &&
                below->bounds.high.y < member->bounds.low.y + mostTierOverlap &&
                std::cos(below->yaw - member->yaw) > sameFacingCosine &&
                std::abs(glm::dot(offset, across(member->yaw))) < below->bounds.radius()) {
                member->tier = std::min(below->tier + 1, highestTier);
            }
        }
    }
}

} // namespace

std::vector<Stand> groupIntoStands(const std::vector<Row>& rows, std::span<const LooseSeat> sources, float blockWidth) {
    Bays bays = cutIntoBays(rows, blockWidth);
    gatherScraps(bays);
    std::vector<GroupedBlock> members;
    for (auto& [bay, pieces] : bays) {
        for (const Block& block : listedBlocks(std::move(pieces), sources)) {
            GroupedBlock& member =
                members.emplace_back(GroupedBlock{block, static_cast<float>(glm::radians(block.yaw))});
            for (const Seat& seat : layOutSeats(block).seats) {
                member.bounds.add(seat.position);
            }
        }
    }
    assignSides(members);
    assignTiers(members);

    std::array<int, 4> tiers{};
    std::map<std::pair<int, int>, std::vector<const GroupedBlock*>> groups;
    for (const GroupedBlock& member : members) {
        tiers[member.side] = std::max(tiers[member.side], member.tier + 1);
        groups[{member.tier, member.side}].push_back(&member);
    }
    std::vector<Stand> stands;
    for (auto& [key, group] : groups) {
        glm::vec3 front(0);
        for (const GroupedBlock* member : group) {
            front += facing(member->yaw);
        }
        std::ranges::stable_sort(group, {}, [right = across(yawOf(front))](const GroupedBlock* member) {
            return glm::dot(member->bounds.center(), right);
        });
        Stand& stand = stands.emplace_back();
        stand.name = standName(key.second, key.first, tiers[key.second]);
        for (const GroupedBlock* member : group) {
            stand.blocks.add(member->block);
        }
    }
    return stands;
}

} // namespace grandstand
