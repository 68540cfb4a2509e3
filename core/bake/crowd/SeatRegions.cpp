#include "core/bake/crowd/SeatRegions.h"

#include "core/runtime/pack/PackLimits.h"

#include <numeric>

namespace grandstand {
namespace {

constexpr double lostCardCost = 4;
constexpr double wrongStanceCost = 2;

/// A lost card shows most, then a wrong stance, then a wrong occupancy.
double difference(const Pack::Region& first, const Pack::Region& second) {
    return (first.cards != second.cards ? lostCardCost : 0) + (first.stance != second.stance ? wrongStanceCost : 0) +
           std::abs(first.occupancy - second.occupancy);
}

} // namespace

SeatRegions::SeatRegions(std::vector<Pack::Region>& regions) : m_regions(regions), m_sources(regions.size()) {
    std::iota(m_sources.begin(), m_sources.end(), 0);
}

std::uint8_t SeatRegions::indexOf(const Wanted& wanted) {
    if (!m_found.contains(wanted)) {
        m_found[wanted] = find(wanted);
    }
    return m_found[wanted].index;
}

std::size_t SeatRegions::add(const Pack::Region& region, int source) {
    m_regions.push_back(region);
    m_sources.push_back(source);
    return m_regions.size() - 1;
}

SeatRegions::Found SeatRegions::find(const Wanted& wanted) {
    std::size_t best = std::ranges::find(m_sources, wanted.region) - m_sources.begin();
    if (best == m_regions.size()) {
        add({{.passion = 0.5}, "unpainted"}, -1);
    }
    Pack::Region region = m_regions[best];
    region.stance = wanted.stance;
    region.occupancy = wanted.occupancy.value_or(region.occupancy);
    region.cards = wanted.cards;
    for (std::size_t index = best; index < m_regions.size(); ++index) {
        // A seat that has no card must never be taken to hold one.
        if (m_sources[index] == wanted.region && (region.cards || !m_regions[index].cards) &&
            difference(region, m_regions[index]) < difference(region, m_regions[best])) {
            best = index;
        }
    }
    // One place is always kept for the seats that are in no region.
    const std::size_t room = std::ranges::count(m_sources, -1) > 0 ? maxRegions : maxRegions - 1;
    if (difference(region, m_regions[best]) > 0 && m_regions.size() < room) {
        best = add(region, wanted.region);
    }
    return {static_cast<std::uint8_t>(best), difference(region, m_regions[best]) == 0};
}

} // namespace grandstand
