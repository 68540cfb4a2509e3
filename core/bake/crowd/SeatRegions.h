#pragma once

#include "core/project/Project.h"
#include "core/runtime/pack/Pack.h"

#include <map>
#include <optional>
#include <vector>

namespace grandstand {

/// Finds each seat its region in the pack. A lack of chairs, painted occupancy or a card makes a seat differ from the
/// region that it was painted into, so it goes into a copy of that region, under the same name, after the project's
/// own.
class SeatRegions {
public:
    struct Wanted {
        /// Among the project's regions, or -1 for none.
        int region = -1;
        Stance stance = Stance::Seated;
        std::optional<double> occupancy;
        bool cards = false;

        auto operator<=>(const Wanted&) const = default;
    };

    /// `regions` are the project's, in order, and are added to.
    explicit SeatRegions(std::vector<Pack::Region>& regions);

    /// Once the pack has no room for more, the most alike that it has.
    std::uint8_t indexOf(const Wanted& wanted);
    bool hasRoomFor(const Wanted& wanted) const { return m_found.at(wanted).exact; }

private:
    struct Found {
        std::uint8_t index = 0;
        bool exact = true;
    };

    Found find(const Wanted& wanted);
    std::size_t add(const Pack::Region& region, int source);

    std::vector<Pack::Region>& m_regions;
    /// For each of those, the project's region that it is or copies.
    std::vector<int> m_sources;
    std::map<Wanted, Found> m_found;
};

} // namespace grandstand
