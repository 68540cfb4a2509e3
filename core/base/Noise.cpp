#include "core/base/Noise.h"

#include "core/base/Hash.h"

namespace grandstand {

TilingNoise::TilingNoise(int columns, int rows, int seed) : m_cells(columns, rows), m_values(columns + 1, rows + 1) {
    for (int y = 0; y <= rows; ++y) {
        for (int x = 0; x <= columns; ++x) {
            m_values.at(x, y) = jitter(seed, x % columns, y % rows);
        }
    }
}

float TilingNoise::operator()(glm::vec2 point) const {
    const glm::vec2 scaled = inCells(point, m_cells);
    const glm::ivec2 cell(scaled);
    const glm::vec2 within = scaled - glm::vec2(cell);
    const glm::vec2 ease = within * within * (3.0F - 2.0F * within);
    const auto row = [&](int y) { return glm::mix(m_values.at(cell.x, y), m_values.at(cell.x + 1, y), ease.x); };
    return glm::mix(row(cell.y), row(cell.y + 1), ease.y);
}

} // namespace grandstand
