#include "core/art/spectators/FigureRasterizer.h"

#include "core/runtime/pack/SpriteCell.h"

namespace grandstand::figures {
namespace {

// As the viewer sees them: X to the right, Z towards the eye.
constexpr glm::vec3 toSun{-0.38F, 0.54F, 0.75F};
constexpr glm::vec3 highlightNormal{-0.2F, 0.38F, 0.903F};

/// Where to look for things that hide the sky, in metres. Most are above, so shadows fall downwards.
constexpr std::array<glm::vec2, 6> occlusionTaps{
    {{0.002F, 0.012F}, {-0.013F, 0.024F}, {0.012F, 0.04F}, {-0.021F, 0.002F}, {0.018F, 0.006F}, {0, -0.014F}}};

} // namespace

struct FigureRasterizer::Light {
    float diffuse = 0;
    float highlight = 0;

    glm::vec3 on(const Paint& paint) const {
        // Glossy things here are skin and hair, whose shadows stay warm. Team colours must stay neutral.
        const float warmth = paint.gloss * (1 - std::min(diffuse, 1.0F));
        const glm::vec3 tint = diffuse + warmth * glm::vec3(0.1F, -0.03F, -0.07F);
        return glm::min(paint.color * tint + paint.gloss * highlight, 1.0F);
    }
};

struct FigureRasterizer::TexelSum {
    glm::vec3 color{0};
    glm::vec2 team{0}; ///< Weighted by brightness, so that tinting the mean equals the mean of the tinted samples.
    int samples = 0;
};

FigureRasterizer::FigureRasterizer(int cellWidth, FigureSide side, float scale)
    : m_toViewer(side == FigureSide::Front ? 1 : -1),
      m_sampleSize(cellWidthMetres / (static_cast<float>(cellWidth * samplesAcrossTexel) * scale)),
      m_depths(cellWidth * samplesAcrossTexel, cellWidth / 3 * 7 * samplesAcrossTexel, farAway),
      m_materials(m_depths.width, m_depths.height),
      m_surfaces(std::make_unique_for_overwrite<Surface[]>(m_depths.texels.size())), m_finishes(1) {
    m_origin = glm::vec2(static_cast<float>(m_depths.width) / 2, m_depths.height) - 0.5F;
}

Material FigureRasterizer::material(Painter painter, Detail detail) {
    m_finishes.push_back({std::move(painter), detail});
    return static_cast<Material>(m_finishes.size() - 1);
}

Material FigureRasterizer::material(const Paint& paint) {
    return material([paint](const Fragment&) { return paint; });
}

FigureRasterizer::Light FigureRasterizer::lightAt(int column, int row) const {
    glm::vec3 normal = glm::normalize(m_surfaces[indexOf(column, row)].normal);
    normal.z *= m_toViewer;
    const float depth = m_depths.at(column, row);
    const float samplesPerMetre = 1 / m_sampleSize;

    float hidden = 0;
    for (const glm::vec2 tap : occlusionTaps) {
        const int x = std::clamp(column + static_cast<int>(tap.x * samplesPerMetre), 0, m_depths.width - 1);
        const int y = std::clamp(row - static_cast<int>(tap.y * samplesPerMetre), 0, m_depths.height - 1);
        const float aboveTangent = glm::dot(normal, glm::vec3(tap, std::max(m_depths.at(x, y) - depth, -1.0F)));
        hidden += saturate(aboveTangent * 32 - 0.08F);
    }
    const float open = 1 - 0.72F * hidden / occlusionTaps.size();

    normal.x *= m_toViewer;
    const float sun = saturate(0.95F * glm::dot(normal, toSun) + 0.08F);
    const float sky = 0.44F + 0.09F * normal.y;
    const float glint = squared(squared(squared(squared(saturate(glm::dot(normal, highlightNormal))))));
    return {(sky + 0.58F * sun) * open, 0.11F * glint * open * open};
}

FigureRasterizer::TexelSum FigureRasterizer::shadeTexel(int x, int y) const {
    TexelSum sum;
    Material previous = Material::None;
    Light light;
    Paint paint;
    glm::vec3 lit{0};
    for (int row = y * samplesAcrossTexel; row < (y + 1) * samplesAcrossTexel; ++row) {
        for (int column = x * samplesAcrossTexel; column < (x + 1) * samplesAcrossTexel; ++column) {
            const Material material = m_materials.at(column, row);
            if (material == Material::None) {
                continue;
            }
            const Finish& finish = m_finishes[static_cast<std::size_t>(material)];
            if (material != previous) {
                light = lightAt(column, row);
            }
            if (material != previous || finish.detail == Detail::Fine) {
                const glm::vec3 position(xOf(column), yOf(row), m_depths.at(column, row) * m_toViewer);
                paint = finish.painter({position, m_surfaces[indexOf(column, row)].uv});
                lit = light.on(paint);
            }
            previous = material;
            sum.color += lit;
            sum.team += paint.team * lit.g;
            ++sum.samples;
        }
    }
    return sum;
}

MaskedImage FigureRasterizer::shade() const {
    const int width = m_depths.width / samplesAcrossTexel;
    const int height = m_depths.height / samplesAcrossTexel;
    MaskedImage image{Image(width, height), Mask(width, height)};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const TexelSum sum = shadeTexel(x, y);
            if (sum.samples == 0) {
                continue;
            }
            const auto samples = static_cast<float>(sum.samples);
            const glm::vec4 color(sum.color / samples, samples / (samplesAcrossTexel * samplesAcrossTexel));
            const glm::ivec2 team(sum.team * (255 / std::max(sum.color.g, 1e-6F)) + 0.5F);
            const int seenX = m_toViewer > 0 ? x : width - 1 - x;
            image.color.at(seenX, y) = glm::u8vec4(color * 255.0F + 0.5F);
            image.mask.at(seenX, y) = glm::u8vec4(team.x, std::min(team.y, 255 - team.x), 0, 0);
        }
    }
    return image;
}

} // namespace grandstand::figures
