#include "core/stands/mesh/Entrances.h"

#include "core/stands/mesh/StandColors.h"

namespace grandstand {
namespace {

constexpr double tunnelHeight = 2.2;
constexpr double tunnelLength = 3.5;
/// Between a tunnel's ceiling and the tread over it.
constexpr double slab = 0.2;
/// How far the walls round a well stand above the treads.
constexpr double guardHeight = 0.7;
constexpr Color tunnelWall = rgb(0x4a4a4c);
constexpr Color tunnelEnd = rgb(0x15171b);

void addEntrance(BlockSurfaces& surfaces, const EntranceCut& cut, std::size_t index, Color trim) {
    const BlockShape& shape = surfaces.shape();
    const auto sides = [&](Section section) { return shape.entrancesAt(section.depth)[index]; };
    const auto band = [&](Section from, Section to, Color color) {
        surfaces.addBand(sides(from), from, sides(to), to, color, cut.firstRow);
    };
    const auto walls = [&](const std::array<Section, 4>& outline, Color color) {
        for (const int hand : {0, 1}) {
            std::array<BlockSurfaces::Corner, 4> corners;
            std::ranges::transform(outline, corners.begin(), [&](Section section) {
                return BlockSurfaces::Corner{sides(section)[hand], section};
            });
            surfaces.addQuad(corners, color, cut.firstRow);
        }
    };
    const Section lintel{cut.mouth.depth, cut.ceiling};
    const Section farTop{cut.end.depth, cut.ceiling};
    const Section tread{cut.mouth.depth, shape.treadHeight(cut.endRow)};
    const Section mouthGuard{tread.depth, tread.height + guardHeight};
    const Section footGuard{cut.foot.depth, cut.foot.height + guardHeight};
    band(cut.foot, cut.mouth, finish::aisleStep);
    walls({cut.foot, cut.mouth, mouthGuard, footGuard}, finish::concrete);
    band(lintel, tread, finish::concrete);
    band(tread, mouthGuard, trim);
    band(cut.mouth, cut.end, tunnelWall);
    band(lintel, farTop, finish::concourse);
    walls({cut.mouth, cut.end, farTop, lintel}, tunnelWall);
    band(cut.end, farTop, tunnelEnd);
    for (const int hand : {0, 1}) {
        surfaces.addRail({sides(footGuard)[hand], footGuard}, {sides(mouthGuard)[hand], mouthGuard}, cut.firstRow);
    }
}

} // namespace

std::optional<EntranceCut> entranceCutOf(const Block& block, double ground) {
    if (block.entrances == 0 || block.entranceRow > block.rows) {
        return std::nullopt;
    }
    const BlockShape shape(block);
    EntranceCut cut{.firstRow = block.entranceRow - 1,
                    .endRow = std::min(block.entranceRow - 1 + block.entranceRows, block.rows)};
    cut.foot = {cut.firstRow * block.rowDepth, shape.treadHeight(cut.firstRow)};
    // Where the rows that are cut climb too little, the floor slopes down to make the headroom.
    const double highest = shape.treadHeight(cut.endRow) - slab;
    constexpr double overGround = 0.02;
    const double floor = std::max(std::min(cut.foot.height, highest - tunnelHeight), ground + overGround);
    constexpr double backWallGap = 0.35;
    // Short of the back wall, which would otherwise show in the tunnel.
    const double deepest = shape.depth() - std::min(backWallGap, block.rowDepth / 2);
    cut.mouth = {std::min(cut.endRow * block.rowDepth, deepest), floor};
    cut.end = {std::min(cut.mouth.depth + tunnelLength, deepest), floor};
    cut.ceiling = std::clamp(highest, floor, floor + tunnelHeight);
    return cut;
}

void addEntrances(BlockSurfaces& surfaces, const EntranceCut& cut, Color trim) {
    for (int index = 0; index < surfaces.block().entrances; ++index) {
        addEntrance(surfaces, cut, index, trim);
    }
}

} // namespace grandstand
