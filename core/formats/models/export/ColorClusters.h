#pragma once

#include "core/base/Color.h"

#include <map>
#include <vector>

namespace grandstand {

/// Sorts linear colours into a few clusters of similar ones.
class ColorClusters {
public:
    void add(glm::u8vec3 color) { m_clusterOf.try_emplace(keyOf(color)); }

    /// Halves the widest cluster until there are `most`, or none spans more than `tolerance` of a displayed channel.
    void split(std::size_t most, float tolerance);

    std::size_t size() const { return m_count; }
    /// For a colour that was added.
    std::size_t clusterOf(glm::u8vec3 color) const { return m_clusterOf.at(keyOf(color)); }

private:
    static std::uint32_t keyOf(glm::u8vec3 color) { return color.r << 16 | color.g << 8 | color.b; }

    std::map<std::uint32_t, std::size_t> m_clusterOf;
    std::size_t m_count = 1;
};

} // namespace grandstand
