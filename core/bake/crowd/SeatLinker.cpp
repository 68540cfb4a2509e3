#include "core/bake/crowd/SeatLinker.h"

#include "core/performance/CacheKey.h"
#include "core/runtime/pack/SeatLinks.h"

namespace grandstand {

Records<LinkRecord> SeatLinker::link(const Pack::Crowd& crowd) {
    std::vector<std::uint64_t> keys;
    std::vector<LinkRecord> links;
    for (const Pack::Block& block : crowd.blocks) {
        const auto seats = std::span(*crowd.seats).subspan(links.size(), block.seatCount());
        keys.push_back(CacheKey().add(crowd.benchSize).add(placesKeyOf(block, seats)).value());
        const auto own = m_blocks.get(keys.back(), [&] { return linksOf(block, seats, crowd.benchSize); });
        links.insert(links.end(), own->begin(), own->end());
    }
    m_blocks.sweep();
    if (std::exchange(m_keys, keys) != keys) {
        m_links = Records<LinkRecord>(std::move(links));
    }
    return m_links;
}

} // namespace grandstand
