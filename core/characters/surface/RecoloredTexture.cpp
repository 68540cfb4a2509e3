#include "core/characters/surface/RecoloredTexture.h"

#include "core/base/Hash.h"

namespace grandstand {
namespace {

/// Neighbours in each palette are far apart, so that a few looks in a row cover its range.
constexpr std::array skinTones{rgb(0xe9bb9a), rgb(0x8a5a3c), rgb(0xd3a079), rgb(0x5f3d2b),
                               rgb(0xf1cdb3), rgb(0xb57d55), rgb(0xdfae8a)};
constexpr std::array hairColors{rgb(0x211b19), rgb(0xb8955a), rgb(0x4a3223), rgb(0x8f8c88),
                                rgb(0x30241e), rgb(0x86452a), rgb(0x6b4c30)};
constexpr std::array everydayColors{rgb(0x2f4368), rgb(0xcfc8b8), rgb(0x7d3038), rgb(0x55634a), rgb(0x34363b),
                                    rgb(0x7f9dba), rgb(0xb98d45), rgb(0x85888d), rgb(0x2f6a6b), rgb(0x6d513e),
                                    rgb(0xe2e0db), rgb(0x5c4a70), rgb(0x4d6f9c)};

/// A later recolouring leaves a texel that is this much nearer to an earlier one's colour.
constexpr float clearlyNearer = 0.01F;

float peakOf(glm::vec3 color) {
    return std::max({color.r, color.g, color.b});
}

/// Hue counts most, then saturation, and brightness least, so that the folds of a shirt are near one another.
float shadeDistance(glm::vec3 first, glm::vec3 second) {
    // The hue of a colour near black is mostly noise.
    constexpr float lift = 0.12F;
    first += lift;
    second += lift;
    const auto tingeOf = [](glm::vec3 color) { return (color - (color.r + color.g + color.b) / 3) / peakOf(color); };
    const float saturation = glm::length(tingeOf(first)) - glm::length(tingeOf(second));
    const float hue = std::sqrt(std::max(
        0.0F, glm::dot(tingeOf(first) - tingeOf(second), tingeOf(first) - tingeOf(second)) - saturation * saturation));
    return glm::length(glm::vec3(hue, 0.8F * saturation, 0.16F * std::log2(peakOf(first) / peakOf(second))));
}

float shareWithin(float distance, float tolerance) {
    return 1 - glm::smoothstep(0.8F * tolerance, 1.1F * tolerance, distance);
}

/// Calls `visit` with the index of each texel of a patch's cell.
template <class Visit>
void forTexelsOf(const TexturePatch& patch, const Image& image, Visit visit) {
    for (int y = patch.cellPlace.y; y < patch.cellPlace.y + patch.cellSize.y; ++y) {
        for (int x = patch.cellPlace.x; x < patch.cellPlace.x + patch.cellSize.x; ++x) {
            visit(static_cast<std::size_t>(y) * image.width + x);
        }
    }
}

/// Brings a texel nearer where those round it match, and takes it farther where they do not. A fold then goes with its
/// shirt, and not with the trousers whose colour it has.
void weighByNeighbours(std::vector<float>& distances, std::span<const float> earlier, const TexturePatch& patch,
                       int width, const Recoloring& recoloring) {
    constexpr int reach = 10;
    const auto tolerance = static_cast<float>(recoloring.tolerance);
    // A team's colour may be a thin stripe, but lashes are not hair.
    const float loneness = recoloring.role == ColorRole::Hair || recoloring.role == ColorRole::Everyday ? tolerance : 0;
    const auto texelAt = [&](int x, int y) {
        return static_cast<std::size_t>(patch.cellPlace.y + y) * width + patch.cellPlace.x + x;
    };
    // Of all the texels above and to the left.
    Raster<int> matches(patch.cellSize.x + 1, patch.cellSize.y + 1);
    for (int y = 0; y < patch.cellSize.y; ++y) {
        for (int x = 0; x < patch.cellSize.x; ++x) {
            const bool isMatch = distances[texelAt(x, y)] < std::min(tolerance, earlier[texelAt(x, y)] + clearlyNearer);
            matches.at(x + 1, y + 1) =
                matches.at(x, y + 1) + matches.at(x + 1, y) - matches.at(x, y) + (isMatch ? 1 : 0);
        }
    }
    for (int y = 0; y < patch.cellSize.y; ++y) {
        for (int x = 0; x < patch.cellSize.x; ++x) {
            const glm::ivec2 low = glm::max(glm::ivec2(x, y) - reach, 0);
            const glm::ivec2 high = glm::min(glm::ivec2(x, y) + reach + 1, patch.cellSize);
            const int count = matches.at(high.x, high.y) - matches.at(low.x, high.y) - matches.at(high.x, low.y) +
                              matches.at(low.x, low.y);
            const float share = static_cast<float>(count) / static_cast<float>((high.x - low.x) * (high.y - low.y));
            float& distance = distances[texelAt(x, y)];
            distance = distance * glm::mix(1.8F, 0.5F, std::sqrt(share)) +
                       loneness * (1 - glm::smoothstep(0.25F, 0.45F, share));
        }
    }
}

/// For each texel, how far it is from the recolouring's colour: 0 in a whole material, and infinite outside it.
/// `earlier` is the least such distance of the recolourings before it.
std::vector<float> distancesFrom(const Recoloring& recoloring, std::span<const float> earlier,
                                 const PaintedPatches& painted, std::span<const RiggedMaterial> materials) {
    // A swatch has all its shades to match with, and so has to match more closely.
    constexpr float swatchStrictness = 5;
    constexpr float never = std::numeric_limits<float>::infinity();
    std::vector<float> distances(painted.color.texels.size(), never);
    std::vector<float> swatchDistances(painted.patches.size(), never);
    float nearestOnHead = never;
    for (const TexturePatch& patch : painted.patches) {
        if (!recoloring.material.empty() && recoloring.material != materials[patch.material].name) {
            continue;
        }
        float nearest = never;
        forTexelsOf(patch, painted.color, [&](std::size_t texel) {
            const glm::vec3 seen = unitColor(painted.color.texels[texel]) * patch.vertexShade;
            distances[texel] = recoloring.tolerance > 0 ? shadeDistance(seen, unitColor(recoloring.color)) : 0;
            nearest = std::min(nearest, distances[texel]);
        });
        if (patch.swatch >= 0) {
            swatchDistances[patch.swatch] = std::min(swatchDistances[patch.swatch], nearest * swatchStrictness);
        }
        nearestOnHead = patch.isOfHead ? std::min(nearestOnHead, nearest) : nearestOnHead;
    }
    const bool keepsToHead =
        recoloring.role == ColorRole::Hair && nearestOnHead * swatchStrictness < recoloring.tolerance;
    for (const TexturePatch& patch : painted.patches) {
        if (keepsToHead && !patch.isOfHead) {
            forTexelsOf(patch, painted.color, [&](std::size_t texel) { distances[texel] = never; });
        } else if (patch.swatch >= 0) {
            const float distance = swatchDistances[patch.swatch];
            const float wholeOrNone = distance <= recoloring.tolerance ? distance * 0.8F : never;
            forTexelsOf(patch, painted.color, [&](std::size_t texel) { distances[texel] = wholeOrNone; });
        } else if (recoloring.tolerance > 0) {
            weighByNeighbours(distances, earlier, patch, painted.color.width, recoloring);
        }
    }
    return distances;
}

/// Its last number is the area that `shares` cover.
glm::vec4 meanColorOf(const PaintedPatches& painted, std::span<const std::uint8_t> shares) {
    glm::dvec4 sum(0);
    for (std::size_t texel = 0; texel < shares.size(); ++texel) {
        sum += glm::vec4(unitColor(painted.color.texels[texel]), 1) * painted.areas.texels[texel] *
               static_cast<float>(shares[texel]);
    }
    return sum.a > 0 ? glm::vec4(glm::dvec3(sum) / sum.a, sum.a) : glm::vec4(0);
}

/// `ordinal` counts the everyday colours of one person, so that a top and trousers differ.
glm::vec3 colorOfLook(ColorRole role, std::uint32_t seed, std::uint32_t look, std::uint32_t ordinal) {
    // The grey of the built-in art's shirts, less some room for highlights.
    constexpr float teamGrey = 0.88F;
    const auto from = [](std::span<const Color> palette, std::uint32_t step) {
        return unitColor(palette[step % palette.size()]);
    };
    const std::uint32_t start = hashOf(seed, role) >> 8;
    switch (role) {
    case ColorRole::Skin:
        return from(skinTones, start + look);
    case ColorRole::Hair: {
        // Dark skin goes with dark hair.
        const bool isSkinDark = peakOf(colorOfLook(ColorRole::Skin, seed, look, 0)) < 0.6F;
        const glm::vec3 hair = from(hairColors, start + look);
        return isSkinDark && hair.r > 1.3F * hair.b ? hair * std::min(1.0F, 0.24F / hair.r) : hair;
    }
    case ColorRole::Everyday:
        return from(everydayColors, start + look * (1 + ordinal % 3) + 4 * ordinal);
    default:
        return glm::vec3(teamGrey);
    }
}

/// `color` as it would be if `mean` were `wanted`.
glm::vec3 shadedLike(glm::vec3 color, glm::vec3 mean, glm::vec3 wanted, ColorRole role) {
    // Keeps the noise of a dark texture from becoming blotches in a light one.
    constexpr float lift = 0.1F;
    if (role == ColorRole::Skin) {
        // Lips and cheeks keep their own tinge. Dark skin has highlights that would be blotches on pale skin.
        return wanted * glm::pow((color + lift) / (mean + lift),
                                 glm::vec3(std::clamp(peakOf(mean) / peakOf(wanted), 0.65F, 1.0F)));
    }
    const auto levelOf = [](glm::vec3 each) { return (peakOf(each) + (each.r + each.g + each.b) / 3) / 2 + lift; };
    return wanted * std::min(levelOf(color) / levelOf(mean), 1 / peakOf(wanted));
}

} // namespace

RecoloredTexture::RecoloredTexture(PaintedPatches painted, std::span<const RiggedMaterial> materials,
                                   const List<Recoloring>& recolorings, std::uint32_t seed)
    : m_seed(seed) {
    // For each texel, the least distance from the colour of a recolouring that has taken it.
    std::vector<float> nearest(painted.color.texels.size(), std::numeric_limits<float>::max());
    for (const Recoloring& recoloring : recolorings) {
        const auto tolerance = static_cast<float>(recoloring.tolerance);
        const std::vector<float> distances = distancesFrom(recoloring, nearest, painted, materials);
        Region region{recoloring.role, std::vector<std::uint8_t>(distances.size())};
        for (std::size_t texel = 0; texel < distances.size(); ++texel) {
            const float distance = distances[texel];
            if (tolerance <= 0) {
                region.shares[texel] = distance == 0 ? 255 : 0;
            } else if (const float share = shareWithin(distance, tolerance); share > 0) {
                region.shares[texel] = toByte(
                    share * (1 - glm::smoothstep(clearlyNearer / 2, 2 * clearlyNearer, distance - nearest[texel])));
                nearest[texel] = share > 0.5F ? std::min(nearest[texel], distance) : nearest[texel];
            }
        }
        if (recoloring.role == ColorRole::Skin && tolerance <= 0) {
            // The eyes and the teeth in a skin's material keep their colours.
            constexpr float skinTolerance = 0.24F;
            const glm::vec3 mean = meanColorOf(painted, region.shares);
            for (std::size_t texel = 0; texel < region.shares.size(); ++texel) {
                const float distance = shadeDistance(unitColor(painted.color.texels[texel]), mean);
                region.shares[texel] = std::min(region.shares[texel], toByte(shareWithin(distance, skinTolerance)));
            }
        }
        for (Region& earlier : m_regions) {
            std::ranges::transform(earlier.shares, region.shares, earlier.shares.begin(),
                                   [](int share, int later) { return share * (255 - later) / 255; });
        }
        m_regions.push_back(std::move(region));
    }
    for (Region& region : std::exchange(m_regions, {})) {
        if (const glm::vec4 mean = meanColorOf(painted, region.shares); mean.a > 0) {
            region.mean = mean;
            m_regions.push_back(std::move(region));
        }
    }
    m_color = std::move(painted.color);
}

bool RecoloredTexture::varies() const {
    return std::ranges::any_of(m_regions, [](const Region& region) {
        return region.role != ColorRole::First && region.role != ColorRole::Second;
    });
}

MaskedImage RecoloredTexture::draw(int look) const {
    MaskedImage texture{m_color, Mask(m_color.width, m_color.height)};
    std::uint32_t everydayCount = 0;
    for (const Region& region : m_regions) {
        if (look == 0 && (region.role == ColorRole::Skin || region.role == ColorRole::Hair)) {
            continue;
        }
        const glm::vec3 wanted = colorOfLook(region.role, m_seed, look, everydayCount);
        everydayCount += region.role == ColorRole::Everyday ? 1 : 0;
        for (std::size_t index = 0; index < region.shares.size(); ++index) {
            if (const std::uint8_t share = region.shares[index]; share > 0) {
                const glm::vec3 own = unitColor(m_color.texels[index]);
                const glm::vec3 change = shadedLike(own, region.mean, wanted, region.role) - own;
                glm::u8vec4& texel = texture.color.texels[index];
                texel = {Color(toTexel(unitColor(texel) + change * (static_cast<float>(share) / 255))), texel.a};
                texture.mask.texels[index].x += region.role == ColorRole::First ? share : 0;
                texture.mask.texels[index].y += region.role == ColorRole::Second ? share : 0;
            }
        }
    }
    return texture;
}

} // namespace grandstand
