#include "core/atlas/Mips.h"

#include "core/base/Color.h"

#include <limits>

namespace grandstand {
namespace {

/// How far a level's coverage may be from that of the finest, as a share of it.
constexpr float coverageTolerance = 0.015F;

/// A texel's light and mask, multiplied by its alpha. Light is the colour squared, as in the shaders: a mean of the
/// colours themselves would darken a crowd with distance.
struct Weighted {
    glm::vec4 color;
    glm::vec4 mask;

    explicit Weighted(float fill = 0) : color(fill), mask(fill) {}
};

Raster<Weighted> halved(const Raster<Weighted>& fine) {
    Raster<Weighted> coarse((fine.width + 1) / 2, (fine.height + 1) / 2);
    for (int y = 0; y < fine.height; ++y) {
        for (int x = 0; x < fine.width; ++x) {
            if (const Weighted& texel = fine.at(x, y); texel.color.a > 0) {
                coarse.at(x / 2, y / 2).color += texel.color * 0.25F;
                coarse.at(x / 2, y / 2).mask += texel.mask * 0.25F;
            }
        }
    }
    return coarse;
}

/// The mean of the painted texels round one, weighted as they are.
Weighted around(const Raster<Weighted>& level, int x, int y) {
    Weighted sum;
    for (const int row : {std::max(y - 1, 0), y, std::min(y + 1, level.height - 1)}) {
        for (const int column : {std::max(x - 1, 0), x, std::min(x + 1, level.width - 1)}) {
            sum.color += level.at(column, row).color;
            sum.mask += level.at(column, row).mask;
        }
    }
    return sum;
}

/// Gives each clear texel the mean of its painted neighbours or, failing those, the colour of the `coarser` level.
MaskedImage unweighted(const Raster<Weighted>& level, const MaskedImage& coarser) {
    MaskedImage image{{level.width, level.height}, {level.width, level.height}};
    // For each column and one more at each side, the alpha of this row and its two neighbours.
    std::vector<float> paint(level.width + 2);
    for (int y = 0; y < level.height; ++y) {
        for (int x = 0; x < level.width; ++x) {
            paint[x + 1] = level.at(x, std::max(y - 1, 0)).color.a + level.at(x, y).color.a +
                           level.at(x, std::min(y + 1, level.height - 1)).color.a;
        }
        for (int x = 0; x < level.width; ++x) {
            if (paint[x] + paint[x + 1] + paint[x + 2] > 0) {
                const float alpha = level.at(x, y).color.a;
                const Weighted sum = alpha > 0 ? level.at(x, y) : around(level, x, y);
                const glm::vec4 mean = sum.color / sum.color.a;
                image.color.at(x, y) = glm::vec4(std::sqrt(mean.r), std::sqrt(mean.g), std::sqrt(mean.b), alpha) + 0.5F;
                image.mask.at(x, y) = sum.mask / sum.color.a + 0.499F;
            } else {
                image.color.at(x, y) = {glm::u8vec3(coarser.color.at(x / 2, y / 2)), 0};
                image.mask.at(x, y) = coarser.mask.at(x / 2, y / 2);
            }
        }
    }
    return image;
}

/// Of those between four alphas, the upper two first. They lie at `parts` of the way across and down.
int opaqueSamples(glm::vec4 corners, const std::vector<float>& parts) {
    int count = 0;
    for (const float sideways : parts) {
        const float upper = glm::mix(corners.x, corners.y, sideways);
        const float lower = glm::mix(corners.z, corners.w, sideways);
        // Most columns lie on one side of the cut.
        if (std::min(upper, lower) >= alphaCutoff) {
            count += static_cast<int>(parts.size());
        } else if (std::max(upper, lower) > alphaCutoff - 1) {
            count += static_cast<int>(std::ranges::count_if(
                parts, [&](float down) { return glm::mix(upper, lower, down) >= alphaCutoff - 0.5F; }));
        }
    }
    return count;
}

/// The part of a picture that shows, in shares of its width and height.
struct ShownPart {
    glm::vec2 low{0};
    glm::vec2 high{1};
};

/// Four alphas, the upper two first, for the part from `low` to `high` of the square between `corners`.
glm::vec4 cornersOfPart(glm::vec4 corners, glm::vec2 low, glm::vec2 high) {
    const glm::vec2 sideways(low.x, high.x);
    const glm::vec2 upper = corners.x + (corners.y - corners.x) * sideways;
    const glm::vec2 lower = corners.z + (corners.w - corners.z) * sideways;
    return {glm::mix(upper, lower, low.y), glm::mix(upper, lower, high.y)};
}

/// The share of the picture that shows and is over half opaque after bilinear filtering.
float coverage(const Image& image, const ShownPart& shown) {
    constexpr int leastSamplesAcross = 64;
    const int samples = std::max(2, leastSamplesAcross / image.width);
    std::vector<float> parts;
    for (int sample = 0; sample < samples; ++sample) {
        parts.push_back((static_cast<float>(sample) + 0.5F) / static_cast<float>(samples));
    }
    // From the centre of the first texel.
    const glm::vec2 shownLow = shown.low * glm::vec2(image.width, image.height) - 0.5F;
    const glm::vec2 shownHigh = shown.high * glm::vec2(image.width, image.height) - 0.5F;
    double covered = 0;
    for (int y = -1; y < image.height; ++y) {
        const glm::u8vec4* upper = &image.at(0, std::max(y, 0));
        const glm::u8vec4* lower = &image.at(0, std::min(y + 1, image.height - 1));
        for (int x = -1; x < image.width; ++x) {
            const int left = std::max(x, 0);
            const int right = std::min(x + 1, image.width - 1);
            const glm::ivec4 alphas(upper[left].a, upper[right].a, lower[left].a, lower[right].a);
            if ((alphas.x | alphas.y | alphas.z | alphas.w) < alphaCutoff) {
                continue;
            }
            const glm::vec2 low = glm::clamp(shownLow - glm::vec2(x, y), 0.0F, 1.0F);
            const glm::vec2 high = glm::clamp(shownHigh - glm::vec2(x, y), 0.0F, 1.0F);
            const int opaque = (alphas.x & alphas.y & alphas.z & alphas.w) >= alphaCutoff
                                   ? samples * samples
                                   : opaqueSamples(cornersOfPart(alphas, low, high), parts);
            covered += (high.x - low.x) * (high.y - low.y) * static_cast<float>(opaque);
        }
    }
    return static_cast<float>(covered / (samples * samples * image.width * image.height));
}

/// Marks `count` texels, the most opaque first.
std::vector<bool> mostOpaque(const Image& image, long count) {
    std::array<long, 256> quotas{};
    for (const glm::u8vec4 texel : image.texels) {
        ++quotas[texel.a];
    }
    long left = std::max(count, 0L);
    for (auto quota = quotas.rbegin(); quota != quotas.rend(); ++quota) {
        *quota = std::min(*quota, left);
        left -= *quota;
    }
    std::vector<bool> marked;
    marked.reserve(image.texels.size());
    for (const glm::u8vec4 texel : image.texels) {
        marked.push_back(quotas[texel.a]-- > 0);
    }
    return marked;
}

/// Scales the alphas by `gain`, and keeps the `solid` texels above the cut and the others below it.
Image withGain(Image image, const std::vector<bool>& solid, float gain) {
    for (std::size_t index = 0; index < solid.size(); ++index) {
        const int before = image.texels[index].a;
        const int alpha = before == 0 ? 0 : toByte(gain * static_cast<float>(before) / 255);
        image.texels[index].a =
            static_cast<std::uint8_t>(solid[index] ? std::max(alpha, alphaCutoff) : std::min(alpha, alphaCutoff - 1));
    }
    return image;
}

/// Holds for any sampler: the right number of texels pass the cut, and a gain sets the area that filtering gives.
void keepCoverage(Image& image, float wanted, const ShownPart& shown) {
    constexpr float mostGain = 16;
    constexpr int mostSteps = 12;
    const Image original = image;
    const float solidTexels = wanted * static_cast<float>(original.texels.size());
    const long nearest = std::lround(solidTexels);
    float leastError = std::numeric_limits<float>::max();
    // Among a dozen texels no gain may fit, and then the count is rounded the other way.
    for (const long count : {nearest, nearest + (static_cast<float>(nearest) < solidTexels ? 1 : -1)}) {
        const std::vector<bool> solid = mostOpaque(original, count);
        float low = 1.0F / mostGain;
        float high = mostGain;
        for (int step = 0; step < mostSteps; ++step) {
            const float gain = std::sqrt(low * high);
            Image scaled = withGain(original, solid, gain);
            const float covered = coverage(scaled, shown);
            if (std::abs(covered - wanted) < leastError) {
                leastError = std::abs(covered - wanted);
                image = std::move(scaled);
            }
            if (leastError <= coverageTolerance * wanted) {
                return;
            }
            (covered < wanted ? low : high) = gain;
        }
    }
}

} // namespace

std::vector<MaskedImage> buildMips(const MaskedImage& sprite, int count, int first,
                                   const std::optional<TexelRectangle>& drawn) {
    const bool masked = !sprite.mask.texels.empty();
    std::vector<Raster<Weighted>> chain;
    Raster<Weighted>& finest = chain.emplace_back(sprite.color.width, sprite.color.height);
    int covered = 0;
    for (std::size_t index = 0; index < finest.texels.size(); ++index) {
        if (sprite.color.texels[index].a == 0) {
            continue;
        }
        const glm::vec4 color(sprite.color.texels[index]);
        finest.texels[index].color = {glm::vec3(color * color) * color.a, color.a};
        finest.texels[index].mask = masked ? glm::vec4(sprite.mask.texels[index]) * color.a : glm::vec4(0);
        covered += color.a >= alphaCutoff ? 1 : 0;
    }
    const float wanted = static_cast<float>(covered) / static_cast<float>(finest.texels.size());
    while (chain.back().texels.size() > 1) {
        chain.push_back(halved(chain.back()));
    }
    std::vector<MaskedImage> levels(chain.size() + 1, {{1, 1}, {1, 1}});
    for (auto level = std::ssize(chain); level-- > first;) {
        levels[level] = unweighted(chain[level], levels[level + 1]);
    }
    levels.resize(count);
    const glm::vec2 size(sprite.color.width, sprite.color.height);
    const ShownPart shown =
        drawn ? ShownPart{glm::vec2(drawn->corner) / size, glm::vec2(drawn->corner + drawn->size) / size} : ShownPart();
    for (int level = first; level < count; ++level) {
        if (level > 0) {
            keepCoverage(levels[level].color, wanted, shown);
        }
        if (!masked) {
            levels[level].mask = {};
        }
    }
    return levels;
}

} // namespace grandstand
