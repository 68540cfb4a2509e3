#pragma once

#include "core/project/items/PaintLayers.h"
#include "core/spatial/PointGrid.h"
#include "core/stands/seats/SeatLayout.h"

namespace grandstand {

/// A seat that has moved by less than this, in metres, has stayed.
inline constexpr float stillWithin = 0.05F;

/// The found seats of some stands, block by block, found by place.
class SeatLookup {
public:
    struct Member : Seat {
        const Stand* stand = nullptr;
        const Block* block = nullptr;
        bool isLost = false;

        const std::string& valueIn(const Layer& layer) const { return valueAt(*block, layer, row, column); }
    };

    /// The stands must outlive it. The seats of the `lost` come last.
    explicit SeatLookup(std::span<const Stand> stands, std::span<const Stand> lost = {});

    const Member* nearest(glm::vec3 place, float within) const;

    /// Whether its row stops to its right, where `side` is 1, or to its left. Lost seats lengthen only each other's
    /// rows.
    bool isEnd(const Member& seat, float side) const;

    /// How many of `others` have a seat where they were before `shift`.
    double agreement(std::span<const Member> others, glm::vec3 shift, float within) const;

    std::vector<Member> seats;
    PointGrid grid;
    /// Of the seats that are not lost, and of all.
    Bounds presentBounds;
    Bounds bounds;

private:
    void add(std::span<const Stand> stands, bool areLost);

    PointGrid m_present;
};

/// How far a stand of `fresh` has moved from its place in `old`, given that it has moved by `known`.
glm::vec3 shiftOf(std::span<const SeatLookup::Member> stand, glm::vec3 known, const SeatLookup& old,
                  const SeatLookup& fresh);

} // namespace grandstand
