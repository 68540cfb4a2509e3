#pragma once

#include "core/runtime/crowd/Slab.h"
#include "core/runtime/pack/Pack.h"

#include <unordered_map>

// Groups seats into the quads that draw them. Any grouping shows the same people in the same places, so none is stored
// in a pack.

namespace grandstand {

enum class BillboardForm { Single, Bench, RakeStrip, Slab };

/// A shared quad shows two neighbours at each pixel, so a block keeps to single billboards if it seats anybody whose
/// cell is scaled by more than this.
inline constexpr double widestShared = 1.2;

/// Evenly spaced seats on one line, which share a quad. Uploads as one RGBA32UI texel.
struct Billboard {
    /// Its first entry in `BillboardLayout::places`.
    std::uint32_t firstPlace = 0;
    std::uint32_t count = 1;
    std::uint32_t firstSeat = 0;
    std::uint32_t lastSeat = 0;
};

/// One seat of one billboard. Uploads as one RG32UI texel.
struct Place {
    std::uint32_t seat = 0;
    std::uint32_t block = 0;
};

struct BillboardRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// A block as a renderer culls and draws it.
struct Chunk {
    /// Holds the people too.
    Bounds bounds;
    /// By `BillboardForm`, for those that are billboards. Each form shows every seat once, front row first.
    std::array<BillboardRange, 3> billboards;
    /// Its seats, and so its places in single billboards and benches. Its places in strips lie one crowd further on.
    BillboardRange seats;
    /// A few of its benches and strips: where each begins, and the step from one seat to the next.
    std::array<std::vector<Ray>, 3> samples;
    /// From how many metres away its benches and its strips may be drawn.
    std::array<float, 3> nearest{};
    /// Null where the block is too irregular.
    Shared<Slab> slab;
    /// Where the slab's seats begin among the places, and its corners in `BillboardLayout::slabs`.
    std::uint32_t slabPlace = 0;
    std::uint32_t slabTexel = 0;
};

struct BillboardLayout {
    /// Every seat in the pack's order, then every seat again, strip by strip, then the slabs' seats and gaps.
    std::vector<Place> places;
    std::vector<Billboard> billboards;
    std::vector<Chunk> chunks;
    /// Each slab's corners, as the bits of their floats, and its rows.
    std::vector<std::uint32_t> slabs;
};

/// Lays out one crowd after another, and works again only on the blocks that have changed.
class BillboardLayouts {
public:
    BillboardLayout of(const Pack::Crowd& crowd);

private:
    /// Of single blocks, by a hash of all that they depend on.
    std::unordered_map<std::uint64_t, BillboardLayout> m_blocks;
};

/// Splits a row into runs of at most `longest` evenly spaced points on a line, and gives the length of each.
std::vector<int> splitIntoBenches(std::span<const glm::vec3> row, int longest);

BillboardLayout layOutBillboards(const Pack::Crowd& crowd);

/// The cheapest form of billboard that still shows everybody in `chunk` whole from `eye`.
BillboardForm chooseForm(const Chunk& chunk, glm::vec3 eye);

} // namespace grandstand
