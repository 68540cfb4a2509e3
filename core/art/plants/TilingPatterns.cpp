#include "core/art/plants/TilingPatterns.h"

#include "core/base/Hash.h"

namespace grandstand::plants {

TilingCells::TilingCells(int columns, int rows, int seed) : m_cells(columns, rows), m_sites(columns + 2, rows + 2) {
    for (int y = -1; y <= rows; ++y) {
        for (int x = -1; x <= columns; ++x) {
            const std::uint32_t cell = hashOf(seed, wrapIndex(x, columns), wrapIndex(y, rows));
            const glm::vec2 site = glm::vec2(x, y) + 0.5F + 0.42F * glm::vec2(jitter(cell, 0), jitter(cell, 1));
            m_sites.at(x + 1, y + 1) = {site, chance(cell, 2)};
        }
    }
}

CellPlace TilingCells::operator()(glm::vec2 point) const {
    const glm::vec2 scaled = inCells(point, m_cells);
    const glm::ivec2 home(scaled);
    CellPlace place{};
    float nearest = 99;
    float second = 99;
    for (int y = home.y; y <= home.y + 2; ++y) {
        for (int x = home.x; x <= home.x + 2; ++x) {
            const glm::vec3& site = m_sites.at(x, y);
            const glm::vec2 offset = scaled - glm::vec2(site);
            const float squared = glm::dot(offset, offset);
            second = std::min(second, std::max(nearest, squared));
            if (squared < nearest) {
                nearest = squared;
                place = {0, offset, site.z};
            }
        }
    }
    place.fromBorder = std::sqrt(second) - std::sqrt(nearest);
    return place;
}

} // namespace grandstand::plants
