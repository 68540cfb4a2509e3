#include "core/stands/finding/SeatMatching.h"

#include "core/project/Layers.h"
#include "core/stands/Seats.h"
#include "core/stands/finding/Spots.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>

namespace grandstand {
namespace {

/// Once its stand's move is allowed for, how far a seat may be from what it was.
constexpr float matchWithin = 0.75F;
/// How far a new seat, as in a former aisle, looks for a neighbour's region, occupancy and shade.
constexpr float neighbourWithin = 2.5F;
constexpr float stillWithin = 0.05F;

struct Member : Seat {
    const Stand* stand = nullptr;
    const Block* block = nullptr;

    const std::string& valueIn(const Layer& layer) const { return valueAt(*block, layer, row, column); }
};

/// The listed seats of some stands, block by block, found by place.
struct Census {
    explicit Census(std::span<const Stand> stands) {
        for (const Stand& stand : stands) {
            for (const Block& block : stand.blocks) {
                for (const Seat& seat :
                     block.listed.empty() ? std::vector<Seat>() : layOutSeats(block, SeatSet::All).seats) {
                    grid.add(seat.position, seats.size());
                    seats.push_back({seat, &stand, &block});
                    bounds.add(seat.position);
                }
            }
        }
    }

    const Member* nearest(glm::vec3 place, float within) const {
        const Member* found = nullptr;
        grid.visitNear(place, within, [&](std::size_t index, glm::vec3 offset) {
            found = glm::length(offset) < within ? &seats[index] : found;
            within = std::min(within, glm::length(offset));
        });
        return found;
    }

    /// Whether its row stops to its right, where `side` is 1, or to its left.
    bool isEnd(const Member& seat, float side) const {
        const auto width = static_cast<float>(seat.block->seatWidth);
        return !grid.hasNear(seat.position + across(seat.yaw) * (side * 1.2F * width), 0.8F * width, 0.1F);
    }

    /// How many of `others` have a seat where they were before `shift`.
    double agreement(std::span<const Member> others, glm::vec3 shift, float within) const {
        return static_cast<double>(std::ranges::count_if(
            others, [&](const Member& seat) { return nearest(seat.position - shift, within) != nullptr; }));
    }

    std::vector<Member> seats;
    PointGrid grid;
    Bounds bounds;
};

/// How far a stand has moved beyond `known`. Its rows' ends vote, since along a row one seat looks like the next.
glm::vec3 shiftOf(std::span<const Member> stand, glm::vec3 known, const Census& old, const Census& fresh) {
    constexpr float farthest = 3;
    std::vector<glm::vec3> votes;
    PointGrid ballot(stillWithin);
    std::size_t ends = 0;
    for (const Member& seat : stand) {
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
    float most = std::max(3.0F, static_cast<float>(ends) / 5);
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
        if (const float score = support - 0.3F * glm::length(vote); score > most) {
            most = score;
            best = vote + glm::vec3(sum) / sum.w;
        }
    }
    return known + best;
}

/// Calls `visit` for each stretch of `seats` with one value of `member`.
template <class Owner, class Visit>
void forEachGroup(std::span<const Member> seats, const Owner* Member::* member, Visit visit) {
    for (std::size_t first = 0, end = 0; first < seats.size(); first = end) {
        while (end < seats.size() && seats[end].*member == seats[first].*member) {
            ++end;
        }
        visit(seats.subspan(first, end - first));
    }
}

class Succession {
public:
    Succession(std::span<const Stand> before, std::span<const Stand> after)
        : m_old(before), m_new(after), m_origins(m_new.seats.size()), m_heirs(m_old.seats.size()),
          m_neighbours(m_new.seats.size()) {
        if (m_old.seats.empty()) {
            return;
        }
        glm::vec3 whole = m_new.bounds.center() - m_old.bounds.center();
        if (m_old.agreement(m_new.seats, whole, 0.3F) <= 1.5 * m_old.agreement(m_new.seats, {}, matchWithin)) {
            whole = {};
        }
        forEachGroup(m_new.seats, &Member::stand, [&](std::span<const Member> stand) {
            const glm::vec3 shift = shiftOf(stand, whole, m_old, m_new);
            forEachGroup(stand, &Member::block, [&](std::span<const Member> block) {
                const auto most = 0.9 * static_cast<double>(block.size());
                const bool stayed =
                    m_old.agreement(block, whole, 0.01F) > most && m_old.agreement(block, shift, stillWithin) < most;
                match(block, stayed ? whole : shift);
            });
        });
    }

    SeatChanges changes() const {
        SeatChanges changes;
        std::size_t heirs = 0;
        for (std::size_t index = 0; index < m_heirs.size(); ++index) {
            const Member& old = m_old.seats[index];
            const Member* heir = m_heirs[index].seat;
            heirs += heir != nullptr ? 1 : 0;
            if (old.valueIn(removedLayer).empty()) {
                const bool still = heir != nullptr && glm::distance(heir->position, old.position) < stillWithin;
                ++(heir == nullptr ? changes.lost : still ? changes.unchanged : changes.moved);
            }
        }
        changes.added = m_new.seats.size() - heirs;
        return changes;
    }

    /// `after` as it is to be, in the same order.
    std::vector<Stand> inherit() {
        std::vector<Stand> stands;
        forEachGroup(m_new.seats, &Member::stand, [&](std::span<const Member> seats) {
            const Stand* earlier = commonest(seats, &Member::stand);
            Stand stand = earlier != nullptr ? *earlier : Stand();
            if (earlier == nullptr || !m_handedOn.insert(earlier).second) {
                static_cast<Item&>(stand) = *seats.front().stand;
            }
            stand.blocks = {};
            forEachGroup(seats, &Member::block, [&](std::span<const Member> own) { stand.blocks.add(blockOf(own)); });
            stands.push_back(std::move(stand));
        });
        return stands;
    }

private:
    struct Heir {
        const Member* seat = nullptr;
        float distance = matchWithin;
    };

    const Member* originOf(const Member& seat) const { return m_origins[&seat - m_new.seats.data()]; }

    /// The old seat whose value in `layer` goes to `seat`, if any does.
    const Member* donorOf(const Member& seat, const Layer& layer) const {
        const bool spreads = &layer != &removedLayer && &layer != &displayLayer;
        return spreads ? m_neighbours[&seat - m_new.seats.data()] : originOf(seat);
    }

    void match(std::span<const Member> block, glm::vec3 shift) {
        for (const Member& seat : block) {
            const Member* origin = m_old.nearest(seat.position - shift, matchWithin);
            m_origins[&seat - m_new.seats.data()] = origin;
            m_neighbours[&seat - m_new.seats.data()] =
                origin != nullptr ? origin : m_old.nearest(seat.position - shift, neighbourWithin);
            // An old seat that falls between two new ones must not lose its place to rounding.
            m_old.grid.visitNear(seat.position - shift, 0.3F, [&](std::size_t index, glm::vec3 offset) {
                const bool removed = !m_old.seats[index].valueIn(removedLayer).empty();
                if (removed && std::abs(offset.y) < 0.2F && glm::length(offset) < m_removals[index].distance) {
                    m_removals[index] = {&seat, glm::length(offset)};
                }
            });
            if (origin != nullptr) {
                const float distance = glm::distance(origin->position, seat.position - shift);
                Heir& heir = m_heirs[origin - m_old.seats.data()];
                heir = distance < heir.distance ? Heir{&seat, distance} : heir;
            }
        }
    }

    /// The old block or stand that most of `seats` were in.
    template <class Owner>
    const Owner* commonest(std::span<const Member> seats, const Owner* Member::* member) const {
        std::map<const Owner*, int> counts;
        const Owner* best = nullptr;
        for (const Member& seat : seats) {
            if (const Member* origin = originOf(seat)) {
                const int count = ++counts[origin->*member];
                best = count > counts[best] ? origin->*member : best;
            }
        }
        return best;
    }

    Block blockOf(std::span<const Member> seats) {
        const Block& found = *seats.front().block;
        const Block* earlier = commonest(seats, &Member::block);
        if (earlier == nullptr) {
            return found;
        }
        Block block = *earlier;
        for (const char* key : {"position", "yaw", "width", "rows", "rowDepth", "rise", "seatWidth"}) {
            const Parameter& measure = *schemaOf<Block>().parameter(key);
            measure.set(block, measure.get(found));
        }
        block.listed = found.listed;
        // A block keeps the structure that the artist gave it, unless the search now gives most of them another.
        if ((found.structure == Structure::Seats) != m_mostHadChairs) {
            block.structure = found.structure;
        }
        if (!m_handedOn.insert(earlier).second) {
            static_cast<Item&>(block) = found;
        }
        // Paint cannot say that a seat has no region.
        if (std::ranges::any_of(seats, [&](const Member& seat) {
                const Member* donor = donorOf(seat, regionLayer);
                return donor != nullptr && donor->valueIn(regionLayer).empty();
            })) {
            block.region.clear();
        }
        for (const Layer* layer : allLayers) {
            Paint& paint = block.*layer->paint = {};
            for (const Member& seat : seats) {
                const Member* origin = donorOf(seat, *layer);
                if (origin != nullptr && origin->valueIn(*layer) != valueAt(block, *layer, seat.row, seat.column)) {
                    paintOver(paint, {seat.row, seat.column, 1, origin->valueIn(*layer)});
                }
            }
        }
        for (const auto& [index, claim] : m_removals) {
            if (claim.seat->block == &found) {
                paintOver(block.removed, {claim.seat->row, claim.seat->column, 1, marked});
            }
        }
        return block;
    }

    Census m_old;
    Census m_new;
    /// For each new seat the nearest old one, and for each old seat the nearest of those that it is the origin of.
    std::vector<const Member*> m_origins;
    std::vector<Heir> m_heirs;
    /// For each new seat its origin, or else an old seat nearby.
    std::vector<const Member*> m_neighbours;
    /// For each old seat that was removed, the nearest new one.
    std::map<std::size_t, Heir> m_removals;
    std::set<const Item*> m_handedOn;
    bool m_mostHadChairs = 2 * std::ranges::count_if(m_old.seats,
                                                     [](const Member& seat) {
                                                         return seat.block->structure == Structure::Seats;
                                                     }) >
                           std::ssize(m_old.seats);
};

} // namespace

SeatChanges carryOver(std::span<const Stand> before, std::span<Stand> after) {
    Succession succession(before, after);
    const SeatChanges changes = succession.changes();
    std::ranges::move(succession.inherit(), after.begin());
    return changes;
}

} // namespace grandstand
