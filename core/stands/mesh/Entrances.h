#pragma once

#include "core/stands/mesh/BlockSurfaces.h"

#include <optional>

namespace grandstand {

/// The cross-section that a block's entrances share: an open well in the rows, and a tunnel under those behind it.
struct EntranceCut {
    int firstRow = 0;
    /// The first row behind the well.
    int endRow = 0;
    /// The floor where the well begins, where the tunnel begins, and where that ends.
    Section foot;
    Section mouth;
    Section end;
    double ceiling = 0;
};

/// Nothing where no row is cut. No floor goes below `ground`.
std::optional<EntranceCut> entranceCutOf(const Block& block, double ground);

/// The floors, walls and tunnels that fill the gaps left in the steps. `trim` is the colour over each tunnel.
void addEntrances(BlockSurfaces& surfaces, const EntranceCut& cut, Color trim);

} // namespace grandstand
