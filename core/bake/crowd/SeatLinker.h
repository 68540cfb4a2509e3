#pragma once

#include "core/bake/BakeCache.h"
#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// Finds the benches and rake strips of one crowd after another, and works again only on the blocks that have moved.
class SeatLinker {
public:
    /// The same records as last time if no seat has moved.
    Records<LinkRecord> link(const Pack::Crowd& crowd);

private:
    BakeCache<std::vector<LinkRecord>> m_blocks;
    std::vector<std::uint64_t> m_keys;
    Records<LinkRecord> m_links;
};

} // namespace grandstand
