#include "core/formats/models/import/Transparency.h"

#include "core/formats/images/SharedImages.h"
#include "core/formats/models/import/Welding.h"

namespace grandstand {
namespace {

/// Clear glass keeps this much alpha, in place of the reflections that would show it.
constexpr float clearGlassAlpha = 0.2F;
/// Blended surfaces count as solid from this alpha up, and as holes up to that one.
constexpr float solidAlpha = 0.9F;
constexpr float holeAlpha = 0.04F;

float unitOfByte(std::uint8_t value) {
    return static_cast<float>(value) / 255;
}

/// Keeps 0 and 1, and moves `cutoff` to a half.
float withCutoffAtHalf(float alpha, float cutoff) {
    // Still on their own side of a half when they are rounded to bytes.
    constexpr float justUnderHalf = 0.498F;
    constexpr float justOverHalf = 0.502F;
    if (alpha < cutoff) {
        return std::min(0.5F * alpha / cutoff, justUnderHalf);
    }
    return cutoff <= 0 || cutoff >= 1 ? 1 : justOverHalf + justUnderHalf * (alpha - cutoff) / (1 - cutoff);
}

float alphaOfTransmission(float transmission) {
    return 1 - (1 - clearGlassAlpha) * std::clamp(transmission, 0.0F, 1.0F);
}

/// The texel of `image` at the place that (x, y) has in `whole`.
glm::u8vec4 stretchedTexel(const Image& image, const Image& whole, std::int64_t x, std::int64_t y) {
    return image.at(static_cast<int>(x * image.width / whole.width), static_cast<int>(y * image.height / whole.height));
}

/// Filtering mixes the colour of clear texels into the edges of the rest, so plain black or white ones take the mean.
void fillBackground(Image& image) {
    glm::dvec4 sum(0);
    for (const glm::u8vec4 texel : image.texels) {
        sum += glm::dvec4(texel.r, texel.g, texel.b, 1) * static_cast<double>(texel.a);
    }
    const glm::u8vec4 mean(glm::dvec3(sum) / std::max(sum.a, 1.0), 0);
    for (glm::u8vec4& texel : image.texels) {
        texel = texel == glm::u8vec4(0) || texel == glm::u8vec4(255, 255, 255, 0) ? mean : texel;
    }
}

bool blends(const SourceMaterial& material) {
    return material.alphaMode == AlphaMode::Blend || material.transmission > 0;
}

/// Looks at about one point a texel, up to a limit.
Opacity opacityOfTriangle(const std::array<const Vertex*, 3>& corners, bool isBlended, const Image* texture) {
    constexpr float mostSamples = 256;
    constexpr int enoughToTell = 24;
    const float tint = unitOfByte(std::min({corners[0]->color.a, corners[1]->color.a, corners[2]->color.a}));
    if (tint < (isBlended ? solidAlpha : 0.5F)) {
        return isBlended ? Opacity::Blended : Opacity::Cutout;
    }
    if (texture == nullptr) {
        return Opacity::Opaque;
    }
    const glm::vec2 size(texture->width, texture->height);
    const glm::vec2 first = corners[1]->uv - corners[0]->uv;
    const glm::vec2 second = corners[2]->uv - corners[0]->uv;
    const float texels = std::max({std::abs(first.x * second.y - first.y * second.x) * size.x * size.y,
                                   glm::length(first * size), glm::length(second * size)});
    const int samples = static_cast<int>(std::min(mostSamples, 1 + 2 * texels));
    int solid = 0;
    int partial = 0;
    int holes = 0;
    for (int sample = 0; sample < samples && partial + holes < enoughToTell; ++sample) {
        // The R2 sequence, from the middle, folded into the triangle.
        glm::vec2 along = glm::fract(1.0F / 3 + static_cast<float>(sample) * glm::vec2(0.7548777F, 0.5698403F));
        along = along.x + along.y > 1 ? 1.0F - along : along;
        const glm::vec2 place = glm::fract(corners[0]->uv + along.x * first + along.y * second) * size;
        const glm::ivec2 texel = glm::clamp(glm::ivec2(place), glm::ivec2(0), glm::ivec2(size) - 1);
        const float alpha = tint * unitOfByte(texture->at(texel.x, texel.y).a);
        ++(alpha >= (isBlended ? solidAlpha : 0.5F) ? solid : isBlended && alpha > holeAlpha ? partial : holes);
    }
    // The soft edge of a leaf does not make it glass.
    return partial + holes == 0                   ? Opacity::Opaque
           : partial > std::min(holes, solid + 2) ? Opacity::Blended
                                                  : Opacity::Cutout;
}

} // namespace

bool isOpaqueAllOver(const Image& image) {
    return std::ranges::all_of(image.texels, [](glm::u8vec4 texel) { return texel.a == 255; });
}

bool reachesHoles(const Mesh& mesh, const SourceMaterial& material, const Image& texture) {
    const auto [clearest, densest] = std::ranges::minmax(texture.texels, {}, [](glm::u8vec4 texel) { return texel.a; });
    if (unitOfByte(densest.a) < 0.5F || unitOfByte(clearest.a) > (blends(material) ? holeAlpha : 0.5F)) {
        return false;
    }
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t offset) { return &mesh.vertices[mesh.indices[first + offset]]; };
        if (opacityOfTriangle({corner(0), corner(1), corner(2)}, false, &texture) != Opacity::Opaque) {
            return true;
        }
    }
    return false;
}

Shared<Image> withoutAlpha(const Shared<Image>& image) {
    if (!image || isOpaqueAllOver(*image)) {
        return image;
    }
    Image opaque = *image;
    for (glm::u8vec4& texel : opaque.texels) {
        texel.a = 255;
    }
    return sharedImage(std::move(opaque));
}

Shared<Image> bakeTextureAlpha(const SourceMaterial& material, const MaterialImages& images) {
    const bool isMasked = material.alphaMode == AlphaMode::Mask;
    const bool movesCutoff = isMasked && (material.cutoff != 0.5F || material.opacity != 1);
    const Shared<Image> color = material.alphaMode == AlphaMode::Opaque ? withoutAlpha(images.color) : images.color;
    if (!images.opacity && !images.transmission && (!color || (!movesCutoff && isOpaqueAllOver(*color)))) {
        return color;
    }
    glm::ivec2 size(1);
    for (const Shared<Image>& image : {color, images.opacity, images.transmission}) {
        size = image ? glm::max(size, glm::ivec2(image->width, image->height)) : size;
    }
    // An opacity map is its alpha where it has one, and otherwise its grey. The colour texture is never its own grey.
    const bool mapsByAlpha = images.opacity && (images.opacity == images.color || !isOpaqueAllOver(*images.opacity));
    Image baked(size.x, size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::u8vec4 texel = color ? stretchedTexel(*color, baked, x, y) : glm::u8vec4(255);
            float alpha = unitOfByte(texel.a);
            if (images.opacity) {
                const glm::u8vec4 map = stretchedTexel(*images.opacity, baked, x, y);
                alpha = mapsByAlpha ? unitOfByte(map.a) : glm::dot(unitColor(map), glm::vec3(1)) / 3;
            }
            if (movesCutoff) {
                alpha = withCutoffAtHalf(alpha * material.opacity, material.cutoff);
            }
            if (images.transmission) {
                alpha *= alphaOfTransmission(material.transmission *
                                             unitOfByte(stretchedTexel(*images.transmission, baked, x, y).r));
            }
            baked.at(x, y) = {glm::u8vec3(texel), toByte(alpha)};
        }
    }
    fillBackground(baked);
    return sharedImage(std::move(baked));
}

void bakeVertexAlpha(const SourceMaterial& material, const MaterialImages& images, Mesh& mesh) {
    const float passed = images.transmission ? 1 : alphaOfTransmission(material.transmission);
    std::array<std::uint8_t, 256> baked{};
    for (std::size_t stored = 0; stored < baked.size(); ++stored) {
        const float own = static_cast<float>(stored) / 255;
        const float masked = images.color ? own : withCutoffAtHalf(own * material.opacity, material.cutoff);
        baked[stored] = toByte(passed * (material.alphaMode == AlphaMode::Opaque  ? 1
                                         : material.alphaMode == AlphaMode::Blend ? own * material.opacity
                                                                                  : masked));
    }
    for (Vertex& vertex : mesh.vertices) {
        vertex.color.a = baked[vertex.color.a];
    }
}

std::array<Mesh, 3> splitByOpacity(Mesh mesh, const SourceMaterial& material, const Image* texture) {
    std::array<Mesh, 3> split;
    if (texture == nullptr &&
        std::ranges::all_of(mesh.vertices, [](const Vertex& each) { return each.color.a == 255; })) {
        split[0] = std::move(mesh);
        return split;
    }
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const std::span corners = std::span(mesh.indices).subspan(first, 3);
        const Opacity opacity =
            opacityOfTriangle({&mesh.vertices[corners[0]], &mesh.vertices[corners[1]], &mesh.vertices[corners[2]]},
                              blends(material), texture);
        std::vector<std::uint32_t>& indices = split[static_cast<std::size_t>(opacity)].indices;
        indices.insert(indices.end(), corners.begin(), corners.end());
    }
    for (Mesh& each : split) {
        each = welded(mesh.vertices, std::move(each.indices));
    }
    return split;
}

} // namespace grandstand
