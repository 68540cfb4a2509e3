#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

namespace grandstand {

/// Groups of the numbers below a count, each of which starts alone. One member leads each group.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : m_leaders(count) { std::iota(m_leaders.begin(), m_leaders.end(), 0); }

    std::uint32_t leaderOf(std::size_t member) {
        while (m_leaders[member] != member) {
            member = m_leaders[member] = m_leaders[m_leaders[member]];
        }
        return m_leaders[member];
    }

    /// The leader of `into` leads both groups.
    void join(std::size_t from, std::size_t into) {
        const std::uint32_t leader = leaderOf(into);
        m_leaders[leaderOf(from)] = leader;
    }

private:
    std::vector<std::uint32_t> m_leaders;
};

} // namespace grandstand
