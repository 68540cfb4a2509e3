#include "core/characters/surface/Swatches.h"

#include "core/base/DisjointSets.h"

#include <map>

namespace grandstand {
namespace {

/// Whether the texture has no edge between two points.
bool isSmoothBetween(const TexturePatch& patch, glm::vec2 from, glm::vec2 to) {
    constexpr int edgeStep = 12;
    constexpr float stepsAcrossTexture = 256;
    const glm::vec2 stride =
        glm::max(glm::vec2(patch.texture->width, patch.texture->height) / stepsAcrossTexture, 1.0F);
    const int steps = 1 + static_cast<int>(std::min(glm::length((to - from) / stride), 2 * stepsAcrossTexture));
    glm::ivec3 last = repeatedTexelAt(*patch.texture, from);
    for (int step = 1; step <= steps; ++step) {
        const glm::ivec3 next =
            repeatedTexelAt(*patch.texture, glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps)));
        if (glm::any(glm::greaterThan(glm::abs(next - last), glm::ivec3(edgeStep)))) {
            return false;
        }
        last = next;
    }
    return true;
}

bool isSmooth(const TexturePatch& patch) {
    constexpr int lines = 8;
    for (int line = 0; line < lines; ++line) {
        const glm::vec2 low = patch.low + 0.5F;
        const glm::vec2 high = patch.high - 0.5F;
        const glm::vec2 through = glm::mix(low, high, (static_cast<float>(line) + 0.5F) / lines);
        if (!isSmoothBetween(patch, {low.x, through.y}, {high.x, through.y}) ||
            !isSmoothBetween(patch, {through.x, low.y}, {through.x, high.y})) {
            return false;
        }
    }
    return true;
}

/// Of one material's patches, those that are of a swatch. A painted texture has smooth spots too, which are not.
std::vector<int> swatchPatchesAmong(std::span<const TexturePatch> patches, std::vector<int> members) {
    constexpr float leastShareOfPalette = 0.8F;
    const auto areaOf = [&] {
        float area = 0;
        for (const int member : members) {
            area += patches[member].area;
        }
        return area;
    };
    const float whole = areaOf();
    const TexturePatch& first = patches[members.front()];
    std::erase_if(members, [&](int member) {
        return first.texture ? !isSmooth(patches[member]) : patches[member].tint != first.tint;
    });
    const bool isPalette = areaOf() >= (first.texture ? leastShareOfPalette : 1) * whole;
    return isPalette ? members : std::vector<int>();
}

} // namespace

void findSwatches(std::span<TexturePatch> patches) {
    std::map<int, std::vector<int>> byMaterial;
    for (int index = 0; index < std::ssize(patches); ++index) {
        byMaterial[patches[index].material].push_back(index);
    }
    DisjointSets swatches(patches.size());
    for (const auto& [material, all] : byMaterial) {
        const std::vector<int> members = swatchPatchesAmong(patches, all);
        for (const int first : members) {
            for (const int second : members) {
                const TexturePatch& one = patches[first];
                const TexturePatch& other = patches[second];
                if (first < second && one.tint == other.tint && swatches.leaderOf(first) != swatches.leaderOf(second) &&
                    (!one.texture ||
                     isSmoothBetween(one, (one.low + one.high) / 2.0F, (other.low + other.high) / 2.0F))) {
                    swatches.join(second, first);
                }
            }
        }
        for (const int member : members) {
            patches[member].swatch = static_cast<int>(swatches.leaderOf(member));
        }
    }
}

} // namespace grandstand
