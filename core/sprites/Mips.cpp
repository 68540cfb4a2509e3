#include "core/sprites/Mips.h"

#include "core/base/Color.h"

namespace grandstand {
namespace {

/// A texel's light and mask, multiplied by its alpha. Light is the colour squared, as in the shaders: a mean of the
/// colours themselves would darken a crowd with distance.
struct Weighted {
    glm::vec4 color;
    glm::vec2 mask;

    explicit Weighted(float fill = 0) : color(fill), mask(fill) {}
};

Raster<Weighted> halved(const Raster<Weighted>& fine) {
    Raster<Weighted> coarse((fine.width + 1) / 2, (fine.height + 1) / 2);
    for (int y = 0; y < fine.height; ++y) {
        for (int x = 0; x < fine.width; ++x) {
            coarse.at(x / 2, y / 2).color += fine.at(x, y).color / 4.0F;
            coarse.at(x / 2, y / 2).mask += fine.at(x, y).mask / 4.0F;
        }
    }
    return coarse;
}

/// Gives each clear texel the mean of its painted neighbours or, failing those, the colour of the `coarser` level.
MaskedImage develop(const Raster<Weighted>& level, const MaskedImage& coarser) {
    MaskedImage image{{level.width, level.height}, {level.width, level.height}};
    for (int y = 0; y < level.height; ++y) {
        for (int x = 0; x < level.width; ++x) {
            Weighted sum = level.at(x, y);
            const float alpha = sum.color.a;
            for (int around = 0; around < 9 && alpha == 0; ++around) {
                const Weighted& other = level.at(std::clamp(x + around % 3 - 1, 0, level.width - 1),
                                                 std::clamp(y + around / 3 - 1, 0, level.height - 1));
                sum.color += other.color;
                sum.mask += other.mask;
            }
            if (sum.color.a > 0) {
                image.color.at(x, y) = glm::vec4(glm::sqrt(glm::vec3(sum.color) / sum.color.a), alpha) + 0.5F;
                image.mask.at(x, y) = sum.mask / sum.color.a + 0.499F;
            } else {
                image.color.at(x, y) = {glm::u8vec3(coarser.color.at(x / 2, y / 2)), 0};
                image.mask.at(x, y) = coarser.mask.at(x / 2, y / 2);
            }
        }
    }
    return image;
}

/// The share of the cell that is over half opaque after bilinear filtering.
float coverage(const Image& image) {
    const int samples = std::max(2, 64 / image.width);
    int covered = 0;
    for (int y = -1; y < image.height; ++y) {
        for (int x = -1; x < image.width; ++x) {
            const auto alpha = [&](int right, int down) {
                const auto& texel =
                    image.at(std::clamp(x + right, 0, image.width - 1), std::clamp(y + down, 0, image.height - 1));
                return static_cast<float>(texel.a);
            };
            const glm::vec4 corners(alpha(0, 0), alpha(1, 0), alpha(0, 1), alpha(1, 1));
            // Between the outer texels' centres and the cell's edge lies only half a texel.
            const int weight = (x < 0 || x + 1 == image.width ? 1 : 2) * (y < 0 || y + 1 == image.height ? 1 : 2);
            if (std::max({corners.x, corners.y, corners.z, corners.w}) < 127.5F) {
                continue;
            }
            for (int sample = 0; sample < samples * samples; ++sample) {
                const glm::vec2 part =
                    (glm::vec2(glm::ivec2(sample % samples, sample / samples)) + 0.5F) / static_cast<float>(samples);
                const glm::vec2 column =
                    glm::mix(glm::vec2(corners.x, corners.z), glm::vec2(corners.y, corners.w), part.x);
                covered += glm::mix(column.x, column.y, part.y) >= 127.5F ? weight : 0;
            }
        }
    }
    return static_cast<float>(covered) / static_cast<float>(4 * samples * samples * image.width * image.height);
}

/// Marks that share of the texels, the most opaque first.
std::vector<bool> mostOpaque(const Image& image, float share) {
    std::vector<std::pair<int, std::size_t>> order;
    for (std::size_t index = 0; index < image.texels.size(); ++index) {
        order.emplace_back(-image.texels[index].a, index);
    }
    const auto last = order.begin() + std::lround(share * static_cast<float>(order.size()));
    std::nth_element(order.begin(), last, order.end());
    std::vector<bool> marked(order.size());
    std::for_each(order.begin(), last, [&](const auto& texel) { marked[texel.second] = true; });
    return marked;
}

/// Holds for any sampler: the right number of texels pass the cut, and a gain sets the area that filtering gives.
void keepCoverage(Image& image, float wanted) {
    const Image original = image;
    const std::vector<bool> solid = mostOpaque(original, wanted);
    float low = 1.0F / 16;
    float high = 16;
    for (int step = 0; step < 12; ++step) {
        const float gain = std::sqrt(low * high);
        for (std::size_t index = 0; index < solid.size(); ++index) {
            const int alpha = toByte(gain * static_cast<float>(original.texels[index].a) / 255);
            image.texels[index].a =
                static_cast<std::uint8_t>(solid[index] ? std::max(alpha, 128) : std::min(alpha, 127));
        }
        const float covered = coverage(image);
        if (std::abs(covered - wanted) <= 0.015F * wanted) {
            return;
        }
        (covered < wanted ? low : high) = gain;
    }
}

} // namespace

std::vector<MaskedImage> buildMips(const MaskedImage& sprite, int count) {
    const bool masked = !sprite.mask.texels.empty();
    std::vector<Raster<Weighted>> chain;
    Raster<Weighted>& finest = chain.emplace_back(sprite.color.width, sprite.color.height);
    int covered = 0;
    for (std::size_t index = 0; index < finest.texels.size(); ++index) {
        const glm::vec4 color(sprite.color.texels[index]);
        finest.texels[index].color = {glm::vec3(color * color) * color.a, color.a};
        finest.texels[index].mask = masked ? glm::vec2(sprite.mask.texels[index]) * color.a : glm::vec2(0);
        covered += color.a >= 128 ? 1 : 0;
    }
    const float wanted = static_cast<float>(covered) / static_cast<float>(finest.texels.size());
    while (chain.back().texels.size() > 1) {
        chain.push_back(halved(chain.back()));
    }
    std::vector<MaskedImage> levels(chain.size() + 1, {{1, 1}, {1, 1}});
    for (std::size_t level = chain.size(); level-- > 0;) {
        levels[level] = develop(chain[level], levels[level + 1]);
    }
    levels.resize(count);
    for (int level = 0; level < count; ++level) {
        if (level > 0) {
            keepCoverage(levels[level].color, wanted);
        }
        if (!masked) {
            levels[level].mask = {};
        }
    }
    return levels;
}

} // namespace grandstand
