#pragma once

#include "core/runtime/pack/Pack.h"

// The quads that draw a crowd whose states are worked out in a pass of their own.

namespace grandstand {

enum class BillboardForm { Single, Bench, RakeStrip };

/// A shared quad shows two neighbours at each pixel, so a block keeps to single billboards if it seats anybody whose
/// `widthOf` is more than this. A character has more room, since only a hand or a prop is ever that far out.
inline double widestSharedFor(const Pack::Person& person) {
    return person.isCharacter() ? 1.6 : 1.2;
}

/// Evenly spaced seats on one line, which share a quad. Uploads as one RGBA32UI texel.
struct Billboard {
    /// Its first entry in `BillboardLayout::places`.
    std::uint32_t firstPlace = 0;
    std::uint32_t count = 1;
    std::uint32_t firstSeat = 0;
    std::uint32_t lastSeat = 0;
};

/// One seat of one billboard. Uploads as one RG32UI texel.
struct BillboardSeat {
    /// Leaves a gap.
    static constexpr std::uint32_t noSeat = 0xffffffff;

    std::uint32_t seat = 0;
    std::uint32_t block = 0;
};

struct BillboardRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// The ways to draw one block.
struct BlockBillboards {
    /// Its benches, or its strips. Either shows every seat once, front row first.
    struct Sharing {
        BillboardRange billboards;
        /// A few of them: where each begins, and the step from one seat to the next. With none, it is never chosen.
        std::vector<Ray> samples;
        /// From how many metres away they may be drawn.
        float nearest = 0;
    };

    /// Round people of the usual size, since only they share quads. The eye's distance is taken to this.
    Bounds bounds;
    /// Its seats, and so its places in single billboards and benches. Its places in strips lie one crowd further on.
    BillboardRange seats;
    Sharing benches;
    Sharing strips;
    /// False where the artist or a wide person rules out shared quads.
    bool mayShare = false;
    /// Where a metre spans more pixels than this, it keeps to single billboards.
    float sharesBelow = std::numeric_limits<float>::infinity();

    /// Its seats, or its part of `BillboardLayout::billboards`.
    BillboardRange billboardsIn(BillboardForm form) const {
        return form == BillboardForm::Single  ? seats
               : form == BillboardForm::Bench ? benches.billboards
                                              : strips.billboards;
    }
};

struct BillboardLayout {
    /// Every seat in the pack's order, then every seat again, strip by strip.
    std::vector<BillboardSeat> places;
    std::vector<Billboard> billboards;
    std::vector<BlockBillboards> blocks;
};

/// From the crowd's links. Without those, it has no benches or strips.
BillboardLayout layOutBillboards(const Pack::Crowd& crowd);

/// The cheapest form of billboard that still shows everybody in `block` whole from `eye`. `focalPixels` is the size
/// on the screen of a metre that is a metre away.
BillboardForm chooseForm(const BlockBillboards& block, glm::vec3 eye, float focalPixels = 0);

} // namespace grandstand
