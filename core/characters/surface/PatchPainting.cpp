#include "core/characters/surface/PatchPainting.h"

#include <bit>

namespace grandstand {
namespace {

constexpr int samplesAcross = 4;

/// For each texel of a patch, a bit for each of its samples that lies in a triangle.
Raster<std::uint16_t> usedSamplesOf(const TexturePatch& patch) {
    Raster<std::uint16_t> used(patch.size.x, patch.size.y);
    const glm::ivec2 last = patch.size * samplesAcross - 1;
    const auto mark = [&](glm::ivec2 sample) {
        used.at(sample.x / samplesAcross, sample.y / samplesAcross) |=
            1 << (sample.y % samplesAcross * samplesAcross + sample.x % samplesAcross);
    };
    const auto clamped = [&](glm::vec2 point) { return glm::clamp(glm::ivec2(point), glm::ivec2(0), last); };
    // A tiled texture may be covered thousands of times over.
    auto samplesLeft = 64 * static_cast<std::int64_t>(last.x + 1) * (last.y + 1);
    for (std::array<glm::vec2, 3> corners : patch.triangles) {
        for (glm::vec2& corner : corners) {
            corner = (patch.placeOf(corner) - glm::vec2(patch.place)) * float{samplesAcross};
        }
        const glm::ivec2 low = clamped(glm::min(corners[0], glm::min(corners[1], corners[2])));
        const glm::ivec2 high = clamped(glm::max(corners[0], glm::max(corners[1], corners[2])));
        samplesLeft -= static_cast<std::int64_t>(high.x - low.x) * (high.y - low.y);
        if (samplesLeft < 0) {
            return {patch.size.x, patch.size.y, 0xffff};
        }
        const auto sideOf = [&](int edge, glm::vec2 point) {
            const glm::vec2 along = corners[(edge + 1) % 3] - corners[edge];
            return along.x * (point.y - corners[edge].y) - along.y * (point.x - corners[edge].x);
        };
        bool isMarked = false;
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const glm::vec2 point = glm::vec2(x, y) + 0.5F;
                const glm::vec3 sides(sideOf(0, point), sideOf(1, point), sideOf(2, point));
                if (glm::all(glm::greaterThan(sides, glm::vec3(0))) || glm::all(glm::lessThan(sides, glm::vec3(0)))) {
                    mark({x, y});
                    isMarked = true;
                }
            }
        }
        // On a palette, a triangle is often a point or a line.
        const int steps = isMarked ? 0 : 1 + std::max(high.x - low.x, high.y - low.y) / 2;
        for (int step = 0; step < 3 * steps; ++step) {
            mark(clamped(glm::mix(corners[step % 3], corners[(step + 1) % 3],
                                  glm::floor(static_cast<float>(step) / 3) / static_cast<float>(steps))));
        }
    }
    return used;
}

/// The mean of the samples, whose alpha is the share that is not cut out.
glm::u8vec4 meanOfSamples(const TexturePatch& patch, glm::ivec2 texel, std::uint16_t samples) {
    const glm::vec2 step = (patch.high - patch.low) / glm::vec2(patch.size * samplesAcross);
    glm::vec4 light(0);
    float solid = 0;
    for (int sample = 0; sample < samplesAcross * samplesAcross; ++sample) {
        if ((samples >> sample & 1) != 0) {
            const glm::ivec2 place = texel * samplesAcross + glm::ivec2(sample % samplesAcross, sample / samplesAcross);
            const glm::u8vec4 source = patch.texelAt(patch.low + (glm::vec2(place) + 0.5F) * step);
            const bool isSolid = !patch.isCutout || source.a >= alphaCutoff;
            const glm::vec3 color = unitColor(source);
            light += glm::vec4(color * color, 1) * (isSolid ? 1 : 1e-3F);
            solid += isSolid ? 1 : 0;
        }
    }
    return toTexel(glm::sqrt(glm::vec3(light) / light.a) * patch.tint,
                   solid / static_cast<float>(std::popcount(samples)));
}

/// Strands finer than a texel would vanish at a cut of one half, so alpha is raised until as much is left as there was.
void keepCoverage(Image& color, std::span<const glm::ivec2> texels) {
    std::vector<int> alphas;
    std::size_t sum = 0;
    for (const glm::ivec2 texel : texels) {
        sum += alphas.emplace_back(color.at(texel.x, texel.y).a);
    }
    std::ranges::sort(alphas, std::greater());
    const int faintestKept = std::clamp(alphas[std::max<std::size_t>(sum / 255, 1) - 1], 48, alphaCutoff);
    for (const glm::ivec2 texel : texels) {
        std::uint8_t& alpha = color.at(texel.x, texel.y).a;
        alpha = static_cast<std::uint8_t>(std::min(alpha * alphaCutoff / faintestKept, 255));
    }
}

/// Spreads the painted texels over the rest of the cell.
void padCell(Image& color, const TexturePatch& patch, std::vector<glm::ivec2> painted) {
    Raster<std::uint8_t> isPainted(patch.cellSize.x, patch.cellSize.y);
    for (const glm::ivec2 texel : painted) {
        isPainted.at(texel.x - patch.cellPlace.x, texel.y - patch.cellPlace.y) = 1;
    }
    for (std::size_t next = 0; next < painted.size(); ++next) {
        const glm::ivec2 from = painted[next];
        for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            const glm::ivec2 inCell = glm::clamp(from + step - patch.cellPlace, glm::ivec2(0), patch.cellSize - 1);
            if (std::exchange(isPainted.at(inCell.x, inCell.y), 1) == 0) {
                painted.push_back(from + step);
                color.at(from.x + step.x, from.y + step.y) = color.at(from.x, from.y);
            }
        }
    }
}

void paintPatch(const TexturePatch& patch, PaintedPatches& canvas) {
    const Raster<std::uint16_t> used =
        patch.texture ? usedSamplesOf(patch) : Raster<std::uint16_t>(patch.size.x, patch.size.y, 1);
    std::vector<glm::ivec2> painted;
    for (int y = 0; y < used.height; ++y) {
        for (int x = 0; x < used.width; ++x) {
            if (used.at(x, y) != 0) {
                const glm::ivec2 texel = painted.emplace_back(patch.place + glm::ivec2(x, y));
                canvas.color.at(texel.x, texel.y) =
                    patch.texture ? meanOfSamples(patch, {x, y}, used.at(x, y)) : toTexel(patch.tint);
            }
        }
    }
    if (patch.isCutout && !painted.empty()) {
        keepCoverage(canvas.color, painted);
    }
    for (const glm::ivec2 texel : painted) {
        const bool isSolid = canvas.color.at(texel.x, texel.y).a >= alphaCutoff;
        canvas.areas.at(texel.x, texel.y) = isSolid ? patch.area / static_cast<float>(painted.size()) : 0;
    }
    padCell(canvas.color, patch, std::move(painted));
}

} // namespace

PaintedPatches paintPatches(std::vector<TexturePatch> patches, glm::ivec2 size) {
    PaintedPatches canvas{Image(size.x, size.y, {128, 128, 128, 255}), {size.x, size.y}, {}};
    for (TexturePatch& patch : patches) {
        paintPatch(patch, canvas);
        patch.texture.reset();
        patch.triangles = {};
    }
    canvas.patches = std::move(patches);
    return canvas;
}

} // namespace grandstand
