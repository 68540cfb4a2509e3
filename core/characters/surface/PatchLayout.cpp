#include "core/characters/surface/PatchLayout.h"

#include "core/characters/Character.h"

#include <numeric>
#include <optional>

namespace grandstand {
namespace {

/// Cells lie on a grid of this many texels, so that no two share a texel of the first four mip levels.
constexpr int cellGrid = 8;
constexpr int cellPadding = 3;

/// How many texels along `axis` show all that the patch has: few for a gradient, and one for a plain swatch.
float texelsNeededAlong(const TexturePatch& patch, int axis) {
    constexpr int unseenStep = 3;
    constexpr int lines = 48;
    constexpr float mostSamples = 2048;
    const glm::vec2 size = patch.high - patch.low;
    if (!patch.texture || size[axis] > mostSamples) {
        return patch.texture ? size[axis] : 1;
    }
    // Slopes are taken over several texels, since a gradient in bytes is a flight of steps.
    const float run = std::min(8.0F, size[axis]);
    int steepest = 0;
    for (int line = 0; line < lines; ++line) {
        glm::vec2 point(0);
        point[1 - axis] = size[1 - axis] * (static_cast<float>(line) + 0.5F) / lines;
        glm::vec2 ahead(0);
        ahead[axis] = run;
        for (; point[axis] < size[axis]; point[axis] += 1) {
            const glm::ivec4 change = glm::abs(glm::ivec4(patch.texelAt(patch.low + point)) -
                                               glm::ivec4(patch.texelAt(patch.low + point + ahead)));
            steepest = std::max({steepest, change.r, change.g, change.b, patch.isCutout ? change.a : 0});
            if (static_cast<float>(steepest) >= unseenStep * run) {
                return size[axis];
            }
        }
    }
    return std::max(1.0F, size[axis] * static_cast<float>(steepest) / (unseenStep * run));
}

/// Texels of the character's texture for each of the patch's own, at one texel a metre.
float scaleOfPatch(const TexturePatch& patch) {
    float texels = 0;
    for (const auto& [first, second, third] : patch.triangles) {
        texels += std::abs((second - first).x * (third - first).y - (second - first).y * (third - first).x) / 2;
    }
    return std::sqrt(patch.importance / std::max(texels, 1.0F));
}

class PatchPacker {
public:
    explicit PatchPacker(std::span<TexturePatch> patches) : m_patches(patches) {
        for (const TexturePatch& patch : patches) {
            m_needs.emplace_back(texelsNeededAlong(patch, 0), texelsNeededAlong(patch, 1));
            m_scales.push_back(scaleOfPatch(patch));
        }
    }

    /// The size that they take, if they fit a square of `side`.
    std::optional<glm::ivec2> pack(float texelsPerMetre, int side, int grid = cellGrid) {
        for (std::size_t index = 0; index < m_patches.size(); ++index) {
            resize(index, texelsPerMetre, grid);
        }
        std::vector<std::size_t> order(m_patches.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) {
            return std::pair(m_patches[index].cellSize.y, m_patches[index].cellSize.x);
        });
        // For each row of the grid, which of its squares are taken.
        std::vector<std::vector<bool>> taken(side / grid, std::vector<bool>(side / grid));
        glm::ivec2 extent(cellGrid);
        for (const std::size_t index : order) {
            TexturePatch& patch = m_patches[index];
            const std::optional<glm::ivec2> square = take(taken, patch.cellSize / grid);
            if (!square) {
                return {};
            }
            patch.cellPlace = *square * grid;
            patch.place = patch.cellPlace + (patch.cellSize - patch.size) / 2;
            extent = glm::max(extent, patch.cellPlace + patch.cellSize);
        }
        return extent;
    }

private:
    void resize(std::size_t index, float texelsPerMetre, int grid) {
        TexturePatch& patch = m_patches[index];
        const int padding = std::min(2 * cellPadding, grid - 1);
        const glm::vec2 own = patch.high - patch.low;
        const glm::vec2 wanted = glm::min(own * m_scales[index] * texelsPerMetre, m_needs[index]);
        const glm::ivec2 size(glm::clamp(glm::ceil(wanted), 1.0F, static_cast<float>(characterTextureSide - padding)));
        patch.cellSize = (size + padding + grid - 1) / grid * grid;
        patch.size = glm::min(glm::vec2(patch.cellSize - padding), own);
    }

    /// The first free place, row by row.
    static std::optional<glm::ivec2> take(std::vector<std::vector<bool>>& taken, glm::ivec2 size) {
        const auto side = static_cast<int>(taken.size());
        for (int y = 0; y + size.y <= side; ++y) {
            for (int x = 0, free = 0; x < side; ++x) {
                const auto rows = std::span(taken).subspan(y, size.y);
                free = std::ranges::any_of(rows, [&](const std::vector<bool>& row) { return row[x]; }) ? 0 : free + 1;
                if (free == size.x) {
                    for (std::vector<bool>& row : rows) {
                        std::fill_n(row.begin() + (x + 1 - size.x), size.x, true);
                    }
                    return glm::ivec2(x + 1 - size.x, y);
                }
            }
        }
        return {};
    }

    std::span<TexturePatch> m_patches;
    std::vector<glm::vec2> m_needs;
    std::vector<float> m_scales;
};

} // namespace

glm::ivec2 layOutPatches(std::span<TexturePatch> patches) {
    constexpr float finest = 2000;
    PatchPacker packer(patches);
    for (int side = 4 * cellGrid; side <= characterTextureSide; side *= 2) {
        if (const auto extent = packer.pack(finest, side)) {
            return *extent;
        }
    }
    // Only thousands of materials need a finer grid.
    int grid = cellGrid;
    while (grid > 1 && !packer.pack(0, characterTextureSide, grid)) {
        grid /= 2;
    }
    float fitting = 0;
    float tooFine = finest;
    for (int step = 0; step < 10; ++step) {
        const float middle = (fitting + tooFine) / 2;
        (packer.pack(middle, characterTextureSide, grid) ? fitting : tooFine) = middle;
    }
    return packer.pack(fitting, characterTextureSide, grid).value_or(glm::ivec2(characterTextureSide));
}

} // namespace grandstand
