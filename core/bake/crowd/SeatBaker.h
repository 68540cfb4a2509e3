#pragma once

#include "core/bake/crowd/SpectatorCatalog.h"
#include "core/bake/crowd/WaveOrder.h"
#include "core/project/checks/Problem.h"
#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// Writes the records of all seats.
class SeatBaker {
public:
    /// Fills in the blocks, seats, links, display and lap of `crowd`, and adds the regions that its seats need.
    /// Seats that come out as before are the same shared records.
    std::vector<Problem> bake(const Project& project, std::span<const BuiltBlock> blocks,
                              const SpectatorCatalog& catalog, Pack::Crowd& crowd);

private:
    BakeCache<std::vector<SeatRecord>> m_assigned;
    BakeCache<std::vector<LinkRecord>> m_links;
    BakeCache<WaveOrder> m_waveOrder;
    Records<SeatRecord> m_last;
    Records<LinkRecord> m_lastLinks;
    Records<DisplayRecord> m_lastDisplay;
};

} // namespace grandstand
