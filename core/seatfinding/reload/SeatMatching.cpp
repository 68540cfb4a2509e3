#include "core/seatfinding/reload/SeatMatching.h"

#include "core/seatfinding/blocks/BlockSeatSubset.h"
#include "core/seatfinding/reload/SeatLookup.h"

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
/// An old seat with a new one this near has only been thinned out, and is not kept.
constexpr float replacedWithin = 0.35F;

using Member = SeatLookup::Member;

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

/// The stands and blocks of `seats`, with only the seats that `isWanted`.
std::vector<Stand> partsOf(std::span<const Member> seats, const std::function<bool(const Member&)>& isWanted) {
    std::vector<Stand> parts;
    forEachGroup(seats, &Member::stand, [&](std::span<const Member> ofStand) {
        Stand part = *ofStand.front().stand;
        part.blocks = {};
        forEachGroup(ofStand, &Member::block, [&](std::span<const Member> ofBlock) {
            std::set<std::pair<int, int>> wanted;
            for (const Member& seat : ofBlock) {
                if (isWanted(seat)) {
                    wanted.insert(seat.rowAndColumn());
                }
            }
            if (!wanted.empty()) {
                part.blocks.add(partOf(*ofBlock.front().block, wanted));
            }
        });
        if (!part.blocks.empty()) {
            parts.push_back(std::move(part));
        }
    });
    return parts;
}

class Succession {

public:
    Succession(std::span<const Stand> before, std::span<const Stand> lost, std::span<const Stand> after)
        : m_old(before, lost), m_new(after), m_origins(m_new.seats.size()), m_matches(m_old.seats.size()),
          m_neighbours(m_new.seats.size()) {
        constexpr double clearlyBetter = 1.5;
        constexpr double stayedShare = 0.9;
        constexpr float movedWithin = 0.3F;
        for (const Stand& stand : before) {
            m_present[stand.id] = &stand;
            for (const Block& block : stand.blocks) {
                m_present[block.id] = &block;
            }
        }
        if (m_old.seats.empty()) {
            return;
        }
        // The whole model may have moved, with or without the seats that it had lost.
        double most = clearlyBetter * m_old.agreement(m_new.seats, {}, matchWithin);
        for (const Bounds& was : {m_old.presentBounds, m_old.bounds}) {
            const glm::vec3 move = m_new.bounds.center() - was.center();
            if (const double agreeing = was.empty() ? 0 : m_old.agreement(m_new.seats, move, movedWithin);
                agreeing > most) {
                most = agreeing;
                m_whole = move;
            }
        }
        const glm::vec3 whole = m_whole;
        constexpr float exactWithin = 0.01F;
        forEachGroup(m_new.seats, &Member::stand, [&](std::span<const Member> stand) {
            const auto rigid = rigidMoveOf(stand);
            const glm::vec3 shift = rigid ? *rigid : shiftOf(stand, whole, m_old, m_new);
            forEachGroup(stand, &Member::block, [&](std::span<const Member> block) {
                const auto nearlyAll = stayedShare * static_cast<double>(block.size());
                const bool stayed = m_old.agreement(block, whole, exactWithin) > nearlyAll &&
                                    m_old.agreement(block, shift, stillWithin) < nearlyAll;
                match(block, stayed ? whole : shift);
            });
        });
    }

    /// `inherited` is what `inherit` gave.
    CarriedOver outcome(std::span<const Stand> inherited) const {
        CarriedOver outcome;
        SeatChanges& changes = outcome.changes;
        std::vector<bool> isAdded(m_new.seats.size(), true);
        for (const Member& old : m_old.seats) {
            const Member* match = matchOf(old);
            if (match != nullptr && !old.isLost) {
                isAdded[match - m_new.seats.data()] = false;
            }
            if (!old.valueIn(removedLayer).empty() || (old.isLost && match == nullptr)) {
                continue;
            }
            if (match == nullptr) {
                ++changes.lost;
                ++changes.lostIn[old.stand->name];
            } else {
                const bool still = glm::distance(match->position, old.position) < stillWithin;
                ++(old.isLost ? changes.returned : still ? changes.unchanged : changes.moved);
            }
        }
        const SeatLookup named(inherited);
        outcome.added = partsOf(named.seats, [&](const Member& seat) {
            return isAdded[&seat - named.seats.data()] && seat.valueIn(removedLayer).empty();
        });
        for (const Stand& stand : outcome.added) {
            changes.added += capacityOf(stand);
            changes.addedIn[stand.name] += capacityOf(stand);
        }
        outcome.lost = lostStands();
        outcome.moves = {m_whole};
        for (const auto& [stand, shift] : m_shifts) {
            outcome.moves.push_back(shift);
        }
        return outcome;
    }

    /// `after` as it is to be, in the same order.
    std::vector<Stand> inherit() const {
        auto standParents = parentsOf(&Member::stand);
        auto blockParents = parentsOf(&Member::block);
        std::vector<Stand> stands;
        forEachGroup(m_new.seats, &Member::stand, [&](std::span<const Member> seats) {
            const Parent<Stand> parent = standParents[seats.front().stand];
            Stand stand = parent.owner != nullptr ? *parent.owner : Stand();
            if (!parent.givesName) {
                static_cast<Item&>(stand) = *seats.front().stand;
            }
            stand.blocks = {};
            forEachGroup(seats, &Member::block, [&](std::span<const Member> own) {
                stand.blocks.add(blockOf(own, blockParents[own.front().block]));
            });
            stands.push_back(std::move(stand));
        });
        return stands;
    }

private:
    struct Match {
        const Member* seat = nullptr;
        float distance = matchWithin;
    };

    /// The old block or stand whose settings a new one takes, and perhaps its id and name too.
    template <class Owner>
    struct Parent {
        const Owner* owner = nullptr;
        bool givesName = false;
    };

    const Member* matchOf(const Member& old) const { return m_matches[&old - m_old.seats.data()].seat; }
    const Member* originOf(const Member& seat) const { return m_origins[&seat - m_new.seats.data()]; }

    /// The old seat whose value in `layer` goes to `seat`, if any does.
    const Member* donorOf(const Member& seat, const Layer& layer) const {
        const bool spreads = &layer != &removedLayer && &layer != &displayLayer;
        return spreads ? m_neighbours[&seat - m_new.seats.data()] : originOf(seat);
    }

    /// How far `stand` has moved, where it is seat for seat an old one that is no longer in its place.
    std::optional<glm::vec3> rigidMoveOf(std::span<const Member> stand) const {
        constexpr double rigidShare = 0.98;
        const auto middleOf = [](std::span<const Member> seats) {
            Bounds bounds;
            std::ranges::for_each(seats, [&](const Member& seat) { bounds.add(seat.position); });
            return bounds.center();
        };
        const double nearlyAll = rigidShare * static_cast<double>(stand.size());
        std::optional<glm::vec3> shortest;
        if (m_old.agreement(stand, m_whole, stillWithin) > nearlyAll) {
            return shortest;
        }
        forEachGroup(m_old.seats, &Member::stand, [&](std::span<const Member> old) {
            if (old.size() != stand.size() || m_new.agreement(old, -m_whole, stillWithin) > nearlyAll) {
                return;
            }
            const glm::vec3 move = middleOf(stand) - middleOf(old);
            if (m_old.agreement(stand, move, stillWithin) > nearlyAll &&
                (!shortest || glm::length(move) < glm::length(*shortest))) {
                shortest = move;
            }
        });
        return shortest;
    }

    void match(std::span<const Member> block, glm::vec3 shift) {
        constexpr float sameRowWithin = 0.2F;
        constexpr float removalWithin = 0.3F;
        for (const Member& seat : block) {
            const Member* origin = m_old.nearest(seat.position - shift, matchWithin);
            m_origins[&seat - m_new.seats.data()] = origin;
            m_neighbours[&seat - m_new.seats.data()] =
                origin != nullptr ? origin : m_old.nearest(seat.position - shift, neighbourWithin);
            // An old seat that falls between two new ones must not lose its place to rounding.
            m_old.grid.visitNear(seat.position - shift, removalWithin, [&](std::size_t index, glm::vec3 offset) {
                const bool removed = !m_old.seats[index].valueIn(removedLayer).empty();
                if (removed && std::abs(offset.y) < sameRowWithin && glm::length(offset) < m_removals[index].distance) {
                    m_removals[index] = {&seat, glm::length(offset)};
                }
            });
            if (origin != nullptr) {
                const float distance = glm::distance(origin->position, seat.position - shift);
                Match& match = m_matches[origin - m_old.seats.data()];
                match = distance < match.distance ? Match{&seat, distance} : match;
                m_shifts[origin->stand->id] = shift;
            }
        }
    }

    /// What is left of their stands moves the lost seats with it.
    std::vector<Stand> lostStands() const {
        const auto shiftFor = [&](const Stand& stand) {
            const glm::vec3 shift = m_shifts.contains(stand.id) ? m_shifts.at(stand.id) : m_whole;
            return glm::length(shift) < stillWithin ? glm::vec3(0) : shift;
        };
        std::vector<Stand> lost = partsOf(m_old.seats, [&](const Member& old) {
            return matchOf(old) == nullptr &&
                   m_new.nearest(old.position + shiftFor(*old.stand), replacedWithin) == nullptr;
        });
        for (Stand& stand : lost) {
            for (std::size_t index = 0; index < stand.blocks.size(); ++index) {
                stand.blocks.edit(index).position += rounded(glm::dvec3(shiftFor(stand)), 1000);
            }
        }
        return lost;
    }

    /// For each new block or stand. Where several come from one, that with the strongest claim takes its name.
    template <class Owner>
    std::map<const Owner*, Parent<Owner>> parentsOf(const Owner* Member::* member) const {
        struct Claim {
            const Owner* fresh = nullptr;
            const Member* old = nullptr;
            double seats = 0;
            double share = 0;
        };
        constexpr double leastShare = 0.25;
        std::map<const Owner*, double> sizes;
        forEachGroup(m_old.seats, member, [&](std::span<const Member> seats) {
            sizes[seats.front().*member] = static_cast<double>(seats.size());
        });
        std::vector<Claim> claims;
        forEachGroup(m_new.seats, member, [&](std::span<const Member> seats) {
            std::map<const Owner*, std::size_t> made;
            const auto size = static_cast<double>(seats.size());
            for (const Member& seat : seats) {
                if (const Member* origin = originOf(seat)) {
                    if (made.try_emplace(origin->*member, claims.size()).second) {
                        claims.push_back({seat.*member, origin});
                    }
                    Claim& claim = claims[made[origin->*member]];
                    // A lost part that returns in one piece shows where its block was, however the rest was divided.
                    claim.share =
                        ++claim.seats / (origin->isLost ? std::max(sizes[origin->*member], leastShare * size) : size);
                }
            }
        });
        std::ranges::stable_sort(claims, std::greater(),
                                 [](const Claim& claim) { return std::pair(claim.share, claim.seats); });
        std::map<const Owner*, Parent<Owner>> parents;
        std::set<Id> handedOn;
        for (const Claim& claim : claims) {
            const Owner* old = claim.old->*member;
            // The artist may have changed what was left of it.
            old = m_present.contains(old->id) ? static_cast<const Owner*>(m_present.at(old->id)) : old;
            Parent<Owner>& parent = parents[claim.fresh];
            if (!parent.givesName && (parent.owner == nullptr || claim.share >= leastShare) &&
                handedOn.insert(old->id).second) {
                parent = {.owner = old, .givesName = true};
            } else if (parent.owner == nullptr) {
                parent.owner = old;
            }
        }
        return parents;
    }

    Block blockOf(std::span<const Member> seats, Parent<Block> parent) const {
        const Block& found = *seats.front().block;
        if (parent.owner == nullptr) {
            return found;
        }
        Block block = *parent.owner;
        for (const char* key : {"position", "yaw", "width", "rows", "rowDepth", "rise", "seatWidth"}) {
            const Parameter& measure = *schemaOf<Block>().parameter(key);
            measure.set(block, measure.get(found));
        }
        block.listed = found.listed;
        // A block keeps the structure that the artist gave it, unless the search now gives most of them another.
        if ((found.structure == Structure::Seats) != m_mostHadChairs) {
            block.structure = found.structure;
        }
        if (!parent.givesName) {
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

    SeatLookup m_old;
    SeatLookup m_new;
    /// For each new seat the nearest old one, and for each old seat the nearest of those that it is the origin of.
    std::vector<const Member*> m_origins;
    std::vector<Match> m_matches;
    /// For each new seat its origin, or else an old seat nearby.
    std::vector<const Member*> m_neighbours;
    /// For each old seat that was removed, the nearest new one.
    std::map<std::size_t, Match> m_removals;
    /// The old stands and blocks that were not lost.
    std::map<Id, const Item*> m_present;
    /// How far the whole model has moved, and each old stand of which something is left.
    glm::vec3 m_whole{0};
    std::map<Id, glm::vec3> m_shifts;
    bool m_mostHadChairs = 2 * std::ranges::count_if(m_old.seats,
                                                     [](const Member& seat) {
                                                         return seat.block->structure == Structure::Seats;
                                                     }) >
                           std::ssize(m_old.seats);
};

} // namespace

CarriedOver carryOver(std::span<const Stand> before, std::span<const Stand> lost, std::span<Stand> after) {
    const Succession succession(before, lost, after);
    std::vector<Stand> inherited = succession.inherit();
    CarriedOver outcome = succession.outcome(inherited);
    std::ranges::move(inherited, after.begin());
    return outcome;
}

} // namespace grandstand
