#include "core/formats/models/export/ColorClusters.h"

namespace grandstand {

void ColorClusters::split(std::size_t most, float tolerance) {
    const auto displayed = [](std::uint32_t key) { return glm::sqrt(unitColor(rgb(key))); };
    for (; m_count < most; ++m_count) {
        std::vector<Bounds> boxes(m_count);
        for (const auto& [key, cluster] : m_clusterOf) {
            boxes[cluster].add(displayed(key));
        }
        float widest = tolerance;
        std::optional<std::pair<std::size_t, int>> cut;
        for (std::size_t cluster = 0; cluster < m_count; ++cluster) {
            for (int channel = 0; channel < 3; ++channel) {
                if (const float width = boxes[cluster].high[channel] - boxes[cluster].low[channel]; width > widest) {
                    widest = width;
                    cut = {cluster, channel};
                }
            }
        }
        if (!cut) {
            return;
        }
        const auto [halved, channel] = *cut;
        for (auto& [key, cluster] : m_clusterOf) {
            if (cluster == halved && displayed(key)[channel] > boxes[halved].center()[channel]) {
                cluster = m_count;
            }
        }
    }
}

} // namespace grandstand
