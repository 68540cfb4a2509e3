#include "core/art/spectators/FigureTexture.h"

namespace grandstand::figures {
namespace {

constexpr int textureWidth = 256;
constexpr int blockSide = 8;
/// Texels round a chart that repeat its edge.
constexpr float chartMargin = 2;

/// From 0 to 1 over the columns of a sheet, or over its rows, by the mean distance between them.
std::vector<float> sharesAlong(const Sheet& sheet, glm::ivec2 step) {
    std::vector<float> shares(step.x > 0 ? sheet.columns : sheet.rows());
    for (int row = step.y; row < sheet.rows(); ++row) {
        for (int column = step.x; column < sheet.columns; ++column) {
            shares[step.x > 0 ? column : row] +=
                glm::distance(sheet.at(column, row).position, sheet.at(column - step.x, row - step.y).position);
        }
    }
    for (std::size_t index = 1; index < shares.size(); ++index) {
        shares[index] += shares[index - 1];
    }
    const float whole = shares.back();
    for (float& share : shares) {
        share /= whole;
    }
    return shares;
}

/// Where a line of texels crosses a sheet.
struct Crossing {
    float share;
    int cell;
    float within;
};

std::vector<Crossing> crossingsOf(const std::vector<float>& shares, int texels) {
    std::vector<Crossing> crossings;
    int cell = 0;
    for (int texel = 0; texel < texels; ++texel) {
        const float share =
            ramp(chartMargin, static_cast<float>(texels) - chartMargin, static_cast<float>(texel) + 0.5F);
        while (cell + 2 < std::ssize(shares) && shares[cell + 1] <= share) {
            ++cell;
        }
        crossings.push_back({share, cell, ramp(shares[cell], shares[cell + 1] + 1e-6F, share)});
    }
    return crossings;
}

glm::vec3 pointOn(const Sheet& sheet, const Crossing& column, const Crossing& row) {
    const bool upwards = sheet.cutsUpwards(column.cell);
    const int start = column.cell + (upwards ? 0 : 1);
    const int end = column.cell + (upwards ? 1 : 0);
    const float along = upwards ? column.within : 1 - column.within;
    const glm::vec3 first = sheet.at(start, row.cell).position;
    const glm::vec3 corner = (along > row.within ? sheet.at(end, row.cell) : sheet.at(start, row.cell + 1)).position;
    return first + (corner - first) * std::max(along, row.within) +
           (sheet.at(end, row.cell + 1).position - corner) * std::min(along, row.within);
}

void paintChart(const Chart& chart, MaskedImage& texture) {
    // Steps too fine to see would only make the file larger.
    constexpr int colorStep = 3;
    const std::vector<Crossing> columns = crossingsOf(chart.us, chart.size.x);
    const std::vector<Crossing> rows = crossingsOf(chart.vs, chart.size.y);
    for (int y = 0; y < chart.size.y; ++y) {
        const Crossing& row = rows[chart.size.y - 1 - y];
        for (int x = 0; x < chart.size.x; ++x) {
            const Paint paint = chart.painter({pointOn(chart.sheet, columns[x], row), {columns[x].share, row.share}});
            const glm::ivec3 steps(glm::clamp(paint.color, 0.0F, 1.0F) * (255.0F / colorStep) + 0.5F);
            const glm::ivec2 team(paint.team * 255.0F + 0.5F);
            const glm::ivec2 texel = chart.corner + glm::ivec2(x, y);
            texture.color.at(texel.x, texel.y) = {steps * colorStep, 255};
            texture.mask.at(texel.x, texel.y) = {team.x, std::min(team.y, 255 - team.x), 0, 0};
        }
    }
}

} // namespace

glm::vec2 Chart::texelOf(int column, int row) const {
    return glm::vec2(corner) + chartMargin + glm::vec2(us[column], 1 - vs[row]) * (glm::vec2(size) - 2 * chartMargin);
}

Chart FigureTexture::add(const Sheet& sheet, glm::ivec2 size, Painter painter) {
    m_charts.push_back(
        {sheet, std::move(painter), claim(size), size, sharesAlong(sheet, {1, 0}), sharesAlong(sheet, {0, 1})});
    return m_charts.back();
}

glm::ivec2 FigureTexture::claim(glm::ivec2 size) {
    const glm::ivec2 blocks = size / blockSide;
    for (int top = 0;; ++top) {
        m_taken.resize(std::max<std::size_t>(m_taken.size(), top + blocks.y));
        const std::span rows = std::span(m_taken).subspan(top, blocks.y);
        for (int left = 0; left + blocks.x <= textureWidth / blockSide; ++left) {
            const std::uint64_t wanted = ((std::uint64_t{1} << blocks.x) - 1) << left;
            if (std::ranges::none_of(rows, [&](std::uint64_t row) { return (row & wanted) != 0; })) {
                for (std::uint64_t& row : rows) {
                    row |= wanted;
                }
                return glm::ivec2(left, top) * blockSide;
            }
        }
    }
}

MaskedImage FigureTexture::draw() const {
    const int height = (static_cast<int>(m_taken.size()) + 1) / 2 * 2 * blockSide;
    MaskedImage texture{{textureWidth, height, {96, 96, 96, 255}}, {textureWidth, height}};
    for (const Chart& chart : m_charts) {
        paintChart(chart, texture);
    }
    return texture;
}

} // namespace grandstand::figures
