#include "core/art/plants/PlantArt.h"

#include "core/art/plants/TilingPatterns.h"
#include "core/base/Hash.h"
#include "core/performance/ParallelFor.h"

// Each bark maps a point of the unit square, with Y down, to a colour and a height.

namespace grandstand::plants {
namespace {

struct BarkSample {
    glm::vec3 color;
    float height; ///< About 0 in a deep furrow and 1 on a ridge.
};

/// 1 inside a level, lens-shaped mark on the cell's site. Only a share `density` of the cells have one.
float lenticel(const CellPlace& place, float density, glm::vec2 halfSize) {
    if (place.random >= density) {
        return 0;
    }
    const glm::vec2 offset = place.fromSite / (halfSize * (0.45F + 0.55F * place.random / density));
    const float clearOfBorder = std::min(place.fromBorder / 0.08F, 1.0F);
    return clearOfBorder * (1 - glm::smoothstep(0.6F, 1.2F, offset.x * offset.x + std::abs(offset.y)));
}

struct RidgedBark {
    TilingNoise sway{5, 6, 1}, wobble{16, 26, 2}, stagger{24, 8, 3}, drift{6, 1, 11};
    TilingNoise coarse{48, 30, 9}, fine{110, 80, 10}, fibre{44, 5, 6}, grit{120, 60, 7}, growth{5, 4, 8};
    TilingCells ridges{17, 3, 4}, plates{18, 8, 5};

    BarkSample operator()(glm::vec2 point) const {
        constexpr glm::vec3 furrow{52, 42, 34};
        constexpr glm::vec3 crest{134, 122, 106};
        constexpr glm::vec3 lichen{126, 132, 108};
        const glm::vec2 warped = point + glm::vec2(0.022F * sway(point) + 0.007F * wobble(point),
                                                   0.03F * stagger(point) + 0.2F * drift(point));
        const float rough = 0.07F * coarse(point) + 0.04F * fine(point);
        // Furrows that would run across the grain are broken up by fibres.
        const float fibres = fibre(warped);
        const float ridge = glm::smoothstep(-0.08F, 0.34F, ridges(warped).fromBorder + rough + 0.13F * fibres);
        const float plate = glm::smoothstep(0.0F, 0.16F, plates(warped).fromBorder + rough);
        const float height = 0.08F + ridge * (0.62F + 0.18F * plate) + 0.1F * fibres + 0.08F * grit(point);
        return {glm::mix(glm::mix(furrow, crest, height), lichen, 0.4F * height * std::max(growth(point), 0.0F)),
                height};
    }
};

struct PaperyBark {
    TilingNoise sway{7, 9, 20}, band{2, 17, 21}, strip{5, 70, 22}, blotch{6, 7, 23}, tear{14, 130, 24},
        crack{120, 36, 25};
    TilingNoise grit{130, 150, 26};
    TilingCells dashes{11, 44, 27}, streaks{4, 17, 28}, scars{3, 4, 29};

    BarkSample operator()(glm::vec2 point) const {
        constexpr glm::vec3 chalk{228, 225, 216};
        constexpr glm::vec3 weathered{176, 174, 166};
        constexpr glm::vec3 peeled{208, 180, 152};
        constexpr glm::vec3 pore{92, 80, 72};
        constexpr glm::vec3 soot{40, 37, 35};
        const glm::vec2 warped = point + glm::vec2(0, 0.006F * sway(point));
        const float strips = strip(warped);
        const float torn = tear(warped);
        const float cracks = crack(point);
        const float grits = grit(point);
        const float bands = band(warped) + 0.3F * strips + 0.12F * torn;
        glm::vec3 color = glm::mix(chalk, weathered,
                                   std::clamp(0.2F + 0.3F * blotch(point) + 0.2F * strips - 0.2F * bands, 0.0F, 1.0F));
        const float peel = glm::smoothstep(0.68F, 0.76F, bands);
        color = glm::mix(color, peeled, 0.4F * peel);
        color = glm::mix(color, pore, (0.6F + 0.3F * torn) * lenticel(dashes(warped), 0.65F, {0.5F, 0.17F}));

        // A scar is a ragged diamond whose corners droop, like an eyebrow.
        const CellPlace place = scars(warped);
        const glm::vec2 offset = place.fromSite / (0.45F + 0.65F * place.random);
        const float outward = std::abs(offset.x) / 0.42F + std::abs(offset.y - 0.15F * std::abs(offset.x)) / 0.19F;
        const float nearBorder = 1 - std::min(place.fromBorder / 0.25F, 1.0F);
        const float ragged = outward + 0.4F * torn + 0.12F * cracks + 0.1F * grits + 2 * nearBorder;
        const float streak = lenticel(streaks(warped + glm::vec2(0, 0.003F * cracks)), 0.4F, {0.45F, 0.17F});
        const float scar = std::max(1 - glm::smoothstep(0.8F, 1.0F, ragged), 0.9F * streak);
        color = glm::mix(color, weathered * 0.8F, 0.5F * (1 - glm::smoothstep(0.8F, 1.9F, ragged)));
        color = glm::mix(color, soot * (1.3F + 0.35F * cracks + 0.35F * grits), scar);
        return {color * (1 + 0.03F * grits), 0.05F * strips - 0.06F * peel + 0.15F * scar * cracks};
    }
};

struct PlatedBark {
    TilingNoise sway{6, 9, 30}, wobble{22, 36, 31}, stagger{20, 7, 32}, drift{9, 1, 33}, rough{70, 60, 34};
    TilingNoise grit{150, 110, 35}, weather{7, 5, 36};
    TilingCells plates{13, 4, 37}, flakes{36, 22, 38};

    BarkSample operator()(glm::vec2 point) const {
        constexpr glm::vec3 fissure{46, 34, 29};
        constexpr glm::vec3 rust{144, 98, 72};
        constexpr glm::vec3 ashen{122, 102, 90};
        const float wobbles = wobble(point);
        const float roughness = rough(point);
        const glm::vec2 warped =
            point + glm::vec2(0.012F * sway(point) + 0.006F * wobbles, 0.025F * stagger(point) + 0.1F * drift(point));
        const CellPlace plate = plates(warped);
        const CellPlace flake = flakes(warped + 0.005F * roughness);
        // Fissures step round the flakes, which leaves each plate a layered rim.
        const float inset = plate.fromBorder + 0.035F * roughness + 0.16F * (flake.random - 0.5F);
        const float raised = 0.65F * glm::smoothstep(0.02F, 0.13F, inset) + 0.35F * glm::smoothstep(0.13F, 0.3F, inset);
        const float seam = 1 - glm::smoothstep(0.0F, 0.13F, flake.fromBorder);
        const float greyed =
            std::clamp(0.45F * plate.random + 0.5F * flake.random + 0.35F * weather(point), 0.0F, 1.0F);
        const float tone =
            0.88F + 0.26F * glm::fract(7 * flake.random) - 0.28F * seam * flake.random + 0.1F * grit(point);
        return {glm::mix(fissure, glm::mix(rust, ashen, greyed) * tone, raised),
                raised * (0.7F + 0.22F * flake.random) + 0.04F * roughness};
    }
};

struct RingedBark {
    TilingNoise sway{3, 7, 40}, spacing{1, 5, 41}, fray{60, 12, 42}, fibre{130, 14, 43}, split{56, 9, 44};
    TilingNoise stain{5, 6, 45}, grit{140, 140, 46}, wear{7, 22, 47};

    BarkSample operator()(glm::vec2 point) const {
        constexpr int ringCount = 11;
        constexpr glm::vec3 groove{72, 60, 48};
        constexpr glm::vec3 tan{146, 130, 108};
        constexpr glm::vec3 grey{148, 143, 132};
        const float level = ringCount * point.y + 0.13F * sway(point) + 0.3F * spacing(point) + 0.035F * fray(point);
        const float down = glm::fract(level);
        const float random = chance(wrapIndex(static_cast<int>(std::floor(level)), ringCount), 48);
        const float worn = wear(point);
        const float notch = 1 - glm::smoothstep(0.02F, 0.17F + 0.1F * worn, std::min(down, 2.5F * (1 - down)));
        const float scar = 1 - glm::smoothstep(0.28F, 0.42F, down + 0.08F * worn);
        const float fibres = fibre(point);
        const float crack = glm::smoothstep(0.6F, 0.9F, split(point) + 0.25F * fibres) * (1 - scar);
        const float greyed = std::clamp(0.5F + 0.35F * stain(point) + 0.3F * random - 0.6F * scar, 0.0F, 1.0F);
        const float tone = 0.92F + 0.1F * down + 0.08F * fibres + 0.08F * grit(point) - 0.1F * scar;
        return {glm::mix(glm::mix(tan, grey, greyed) * tone, groove, std::max(0.8F * notch, 0.45F * crack)),
                0.3F * down * (1 - notch) - 0.2F * notch + 0.06F * fibres - 0.15F * crack};
    }
};

struct SmoothBark {
    TilingNoise sway{6, 8, 50}, band{2, 13, 51}, strip{6, 80, 52}, mottle{9, 11, 53}, grit{140, 160, 54},
        fray{90, 40, 55};
    TilingCells dashes{12, 38, 56}, welts{4, 15, 57};

    BarkSample operator()(glm::vec2 point) const {
        constexpr glm::vec3 mahogany{82, 62, 56};
        constexpr glm::vec3 silver{108, 98, 93};
        constexpr glm::vec3 cork{152, 126, 102};
        constexpr glm::vec3 welt{58, 46, 42};
        const float frayed = fray(point);
        const glm::vec2 warped = point + glm::vec2(0, 0.007F * sway(point) + 0.0015F * frayed);
        const float strips = strip(warped);
        const float bloom =
            std::clamp(0.45F + 0.35F * band(warped) + 0.22F * mottle(point) + 0.2F * strips, 0.0F, 1.0F);
        const float dash = lenticel(dashes(warped), 0.6F, {0.46F, 0.19F});
        const float rough = lenticel(welts(warped), 0.4F, {0.5F, 0.18F});
        const glm::vec3 skin = glm::mix(glm::mix(mahogany, silver, bloom), welt, rough * (0.65F + 0.3F * frayed));
        return {glm::mix(skin, cork, (0.55F + 0.2F * frayed) * dash) * (1 + 0.07F * grit(point) + 0.05F * strips),
                0.2F * dash + 0.04F * strips + rough * (0.15F + 0.1F * frayed)};
    }
};

/// Samples a bark and adds slight relief from its heights.
template <class Bark>
Image paintBark(const Bark& bark, int size) {
    const auto scale = static_cast<float>(size);
    Raster<BarkSample> samples(size, size, {});
    parallelFor(size, [&](std::size_t y) {
        for (int x = 0; x < size; ++x) {
            samples.at(x, static_cast<int>(y)) = bark(glm::vec2(x, y) / scale);
        }
    });
    Image image(size, size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const BarkSample& sample = samples.at(x, y);
            const float slope =
                (sample.height - samples.at(wrapIndex(x - 1, size), wrapIndex(y - 1, size)).height) * scale;
            const glm::vec3 color = sample.color * (1 + std::clamp(0.0022F * slope, -0.3F, 0.3F));
            image.at(x, y) = glm::u8vec4(glm::vec4(glm::clamp(color, 0.0F, 255.0F), 255));
        }
    }
    return image;
}

} // namespace
} // namespace grandstand::plants

namespace grandstand {

Image drawBark(BarkKind kind, int size) {
    using namespace plants;
    switch (kind) {
    case BarkKind::Papery:
        return paintBark(PaperyBark{}, size);
    case BarkKind::Plated:
        return paintBark(PlatedBark{}, size);
    case BarkKind::Ringed:
        return paintBark(RingedBark{}, size);
    case BarkKind::Smooth:
        return paintBark(SmoothBark{}, size);
    case BarkKind::Ridged:
        break;
    }
    return paintBark(RidgedBark{}, size);
}

} // namespace grandstand
