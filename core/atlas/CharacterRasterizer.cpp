#include "core/atlas/CharacterRasterizer.h"

#include "core/atlas/Mips.h"
#include "core/atlas/RasterCopy.h"
#include "core/characters/Character.h"

namespace grandstand {
namespace {

constexpr int samplesAcrossTexel = 2;

/// The nearest triangle at each sample of the part of a picture that the mesh covers.
class MeshVisibility {
public:
    struct Sample {
        float depth = std::numeric_limits<float>::lowest();
        int triangle = -1;
        /// Of the second and the third corner.
        glm::vec2 weights{0};
    };

    MeshVisibility(const PosedMesh& mesh, const CharacterCamera& camera)
        : m_mesh(mesh), m_right(across(camera.yaw)), m_toEye(camera.toEye()), m_up(glm::cross(m_toEye, m_right)),
          m_points(mesh.vertices.size()), m_levels(mesh.triangles.size()) {
        const float perMetre = camera.texelsPerMetre * samplesAcrossTexel;
        const glm::vec2 origin(static_cast<float>(camera.size.x * samplesAcrossTexel) / 2,
                               static_cast<float>(camera.size.y * samplesAcrossTexel) - camera.ground * perMetre);
        Bounds covered;
        for (std::size_t index = 0; index < m_points.size(); ++index) {
            const glm::vec3 point = mesh.vertices[index].position;
            m_points[index] = {origin + glm::vec2(glm::dot(point, m_right), -glm::dot(point, m_up)) * perMetre,
                               glm::dot(point, m_toEye)};
            covered.add(m_points[index]);
        }
        const auto texelOf = [&](glm::vec2 sample) {
            return glm::ivec2(glm::clamp(sample / float{samplesAcrossTexel}, glm::vec2(0), glm::vec2(camera.size)));
        };
        m_low = texelOf(covered.low);
        m_high = glm::max(m_low, texelOf(covered.high + float{samplesAcrossTexel}));
        const glm::ivec2 size = (m_high - m_low) * samplesAcrossTexel;
        m_samples = Raster<Sample>(size.x, size.y, Sample());
        for (glm::vec3& point : m_points) {
            point -= glm::vec3(m_low * samplesAcrossTexel, 0) + glm::vec3(0.5F, 0.5F, 0);
        }
        for (int triangle = 0; triangle < std::ssize(mesh.triangles); ++triangle) {
            add(triangle);
        }
    }

    /// In texels.
    glm::ivec2 low() const { return m_low; }
    glm::ivec2 high() const { return m_high; }

    const Sample& at(glm::ivec2 texel, int sample) const {
        const glm::ivec2 first = (texel - m_low) * samplesAcrossTexel;
        return m_samples.at(first.x + sample % samplesAcrossTexel, first.y + sample / samplesAcrossTexel);
    }

    template <class Value>
    auto between(const Sample& sample, Value Vertex::* member) const {
        using Floats = glm::vec<Value::length(), float>;
        const glm::u16vec3 corners = m_mesh.triangles[sample.triangle].vertices;
        const Floats first(m_mesh.vertices[corners.x].*member);
        return first + (Floats(m_mesh.vertices[corners.y].*member) - first) * sample.weights.x +
               (Floats(m_mesh.vertices[corners.z].*member) - first) * sample.weights.y;
    }

    auto skinAt(const Sample& sample) const {
        return m_mesh.skin.at(between(sample, &Vertex::uv), m_levels[sample.triangle]);
    }

    glm::vec3 inPictureAxes(glm::vec3 direction) const {
        return {glm::dot(direction, m_right), glm::dot(direction, m_up), glm::dot(direction, m_toEye)};
    }

private:
    void add(int triangle) {
        constexpr float lowestShown = -0.02F;
        const glm::u16vec3 corners = m_mesh.triangles[triangle].vertices;
        const glm::vec3 first = m_points[corners.x];
        const glm::vec3 second = m_points[corners.y] - first;
        const glm::vec3 third = m_points[corners.z] - first;
        const glm::vec2 last(m_samples.width - 1, m_samples.height - 1);
        const glm::ivec2 low(glm::clamp(glm::ceil(glm::vec2(first + glm::min(glm::min(second, third), 0.0F))),
                                        glm::vec2(0), last + 1.0F));
        const glm::ivec2 high(
            glm::clamp(glm::floor(glm::vec2(first + glm::max(glm::max(second, third), 0.0F))), glm::vec2(-1), last));
        const float area = crossOf(second, third);
        if (low.x > high.x || low.y > high.y || !(std::abs(area) > 1e-9F)) {
            return;
        }
        const std::array vertices{&m_mesh.vertices[corners.x], &m_mesh.vertices[corners.y],
                                  &m_mesh.vertices[corners.z]};
        const float texelsPerSample =
            std::abs(crossOf(vertices[1]->uv - vertices[0]->uv, vertices[2]->uv - vertices[0]->uv) / area) *
            (characterTextureSide * characterTextureSide);
        m_levels[triangle] = static_cast<std::uint8_t>(
            std::clamp(std::ilogb(texelsPerSample + 1) / 2, 0, CharacterSkin::levelCount - 1));
        const bool sinks =
            std::ranges::any_of(vertices, [&](const Vertex* each) { return each->position.y < lowestShown; });
        const glm::vec2 alongRow = glm::vec2(third.y, -second.y) / area;
        // Neighbours overlap by this much, so that rounding leaves no hole between them.
        constexpr float overlap = 1e-4F;
        for (int y = low.y; y <= high.y; ++y) {
            const glm::vec2 start = glm::vec2(low.x, y) - glm::vec2(first);
            glm::vec2 weights = glm::vec2(crossOf(start, third), crossOf(second, start)) / area;
            for (int x = low.x; x <= high.x; ++x, weights += alongRow) {
                if (weights.x < -overlap || weights.y < -overlap || weights.x + weights.y > 1 + overlap) {
                    continue;
                }
                const Sample sample{first.z + second.z * weights.x + third.z * weights.y, triangle, weights};
                if (sample.depth > m_samples.at(x, y).depth &&
                    (!sinks || between(sample, &Vertex::position).y >= lowestShown) &&
                    (!m_mesh.skin.hasCutouts() || skinAt(sample).first.a >= alphaCutoff)) {
                    m_samples.at(x, y) = sample;
                }
            }
        }
    }

    const PosedMesh& m_mesh;
    glm::vec3 m_right;
    glm::vec3 m_toEye;
    glm::vec3 m_up;
    /// In samples from the middle of the first, and in metres towards the eye.
    std::vector<glm::vec3> m_points;
    /// The mip level of each triangle.
    std::vector<std::uint8_t> m_levels;
    glm::ivec2 m_low{0};
    glm::ivec2 m_high{0};
    Raster<Sample> m_samples;
};

void resolveTexel(const MeshVisibility& visibility, glm::ivec2 texel, MaskedImage& picture) {
    constexpr int samples = samplesAcrossTexel * samplesAcrossTexel;
    // In sRGB, as the screen blends the samples of the mesh that the sprite stands in for.
    glm::vec3 colors(0);
    glm::vec3 normal(0);
    // Weighted by brightness, so that tinting the mean gives the mean of the tinted samples.
    glm::vec2 team(0);
    float brightness = 0;
    float covered = 0;
    for (int index = 0; index < samples; ++index) {
        if (const MeshVisibility::Sample& sample = visibility.at(texel, index); sample.triangle >= 0) {
            const auto [skin, mask] = visibility.skinAt(sample);
            const glm::vec3 color = glm::vec3(skin) * glm::vec3(visibility.between(sample, &Vertex::color)) / 255.0F;
            colors += color;
            normal += visibility.between(sample, &Vertex::normal);
            team += glm::vec2(mask) * (color.g + 1);
            brightness += color.g + 1;
            ++covered;
        }
    }
    if (covered > 0) {
        const glm::ivec2 mask(team / brightness + 0.5F);
        const glm::vec2 slant(visibility.inPictureAxes(unitOr(normal, worldUp)));
        picture.color.at(texel.x, texel.y) = glm::vec4(colors / covered, 255 * covered / samples) + 0.5F;
        picture.mask.at(texel.x, texel.y) = {mask.x, std::min(mask.y, 255 - mask.x),
                                             glm::ivec2(slant * 127.0F + 128.5F)};
    }
}

} // namespace

CharacterSkin::CharacterSkin(const MaskedImage& texture)
    : m_hasCutouts(std::ranges::any_of(texture.color.texels, [](glm::u8vec4 texel) { return texel.a < alphaCutoff; })) {
    constexpr int alignment = 1 << (levelCount - 1);
    const glm::ivec2 size =
        (glm::ivec2(texture.color.width, texture.color.height) + alignment - 1) / alignment * alignment;
    m_levels = buildMips({cropped(texture.color, {0, 0}, size), cropped(texture.mask, {0, 0}, size)}, levelCount);
}

std::pair<glm::u8vec4, glm::u8vec4> CharacterSkin::at(glm::vec2 uv, int level) const {
    const auto& [color, mask] = m_levels[level];
    const glm::ivec2 texel = glm::clamp(glm::ivec2(uv * static_cast<float>(characterTextureSide >> level)),
                                        glm::ivec2(0), glm::ivec2(color.width, color.height) - 1);
    return {color.at(texel.x, texel.y), mask.at(texel.x, texel.y)};
}

MaskedImage rasterizeCharacter(const PosedMesh& mesh, const CharacterCamera& camera) {
    const MeshVisibility visibility(mesh, camera);
    MaskedImage picture{{camera.size.x, camera.size.y}, {camera.size.x, camera.size.y}};
    for (int y = visibility.low().y; y < visibility.high().y; ++y) {
        for (int x = visibility.low().x; x < visibility.high().x; ++x) {
            resolveTexel(visibility, {x, y}, picture);
        }
    }
    return picture;
}

MeshPoint pointSeenAt(const PosedMesh& mesh, const CharacterCamera& camera, glm::ivec2 texel) {
    const MeshVisibility visibility(mesh, camera);
    if (glm::any(glm::lessThan(texel, visibility.low())) || glm::any(glm::greaterThanEqual(texel, visibility.high())) ||
        visibility.at(texel, 0).triangle < 0) {
        return {};
    }
    const MeshVisibility::Sample& sample = visibility.at(texel, 0);
    return {sample.triangle, visibility.between(sample, &Vertex::uv),
            glm::vec3(visibility.between(sample, &Vertex::color)) / 255.0F};
}

MaskedImage withOwnShading(MaskedImage sprite) {
    constexpr glm::vec3 toLight{-0.38F, 0.54F, 0.75F};
    for (std::size_t index = 0; index < sprite.mask.texels.size(); ++index) {
        if (const glm::u8vec4 mask = sprite.mask.texels[index]; mask.z > 0) {
            const glm::vec2 slant = glm::vec2(mask.z, mask.w) / 127.5F - 1.0F;
            const glm::vec3 normal(slant, std::sqrt(std::max(1 - glm::dot(slant, slant), 0.0F)));
            const float light = 0.58F + 0.06F * normal.y + 0.4F * std::max(glm::dot(normal, toLight), 0.0F);
            glm::u8vec4& texel = sprite.color.texels[index];
            texel = {Color(toTexel(unitColor(texel) * light)), texel.a};
        }
    }
    return sprite;
}

} // namespace grandstand
