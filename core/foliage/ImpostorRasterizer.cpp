#include "core/foliage/ImpostorRasterizer.h"

#include "core/runtime/plants/LeafOrientation.h"

namespace grandstand {
namespace {

glm::vec3 linearOf(glm::u8vec4 texel) {
    return unitColor(texel) * unitColor(texel);
}

class ImpostorRasterizer {
public:
    ImpostorRasterizer(const TreeHull& hull, const ImpostorRequest& request)
        : m_center(hull.center), m_view(impostorView(hull, request.view)),
          m_picture{{request.pixels, request.pixels}, {request.pixels, request.pixels}},
          m_depths(request.pixels, request.pixels, std::numeric_limits<float>::lowest()) {}

    void draw(const ModelPart& part, float woodBrightness) {
        constexpr float largestUntiledUv = 1.001F;
        const auto& [vertices, indices] = part.mesh;
        const glm::vec3 mean = part.texture ? meanOf(*part.texture) : glm::vec3(1);
        // Bark tiles, and from afar shows only its mean colour.
        const bool tiles = std::ranges::any_of(vertices, [](const Vertex& vertex) {
            return std::max(std::abs(vertex.uv.x), std::abs(vertex.uv.y)) > largestUntiledUv;
        });
        const Image* sampled = tiles && part.opacity == Opacity::Opaque ? nullptr : part.texture.get();
        for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
            const Vertex& vertex = vertices[indices[first]];
            const Vertex& second = vertices[indices[first + 1]];
            const Vertex& third = vertices[indices[first + 2]];
            const auto paint = [&](int x, int y, glm::vec3 color) {
                return put(x, y, woodBrightness * color * unitColor(vertex.color), leanOf(vertex.normal));
            };
            fill({vertex.position, second.position, third.position}, Outline::Triangle,
                 [&](int x, int y, glm::vec2 along) {
                     if (sampled == nullptr) {
                         return paint(x, y, mean);
                     }
                     const glm::u8vec4 texel = texelAt(*sampled, vertex.uv + along.x * (second.uv - vertex.uv) +
                                                                     along.y * (third.uv - vertex.uv));
                     return texel.a >= alphaCutoff && paint(x, y, linearOf(texel));
                 });
        }
    }

    void draw(const Pack::LeafGroup& group, const ImpostorRequest& request) {
        constexpr float eyeDistance = 1e4F;
        const LeafLevel& level = group.levels[request.level];
        const SeasonLook& look = group.lookIn(request.season);
        const LeafView view{m_center + m_view.back * eyeDistance, m_view.back};
        // Near ones first, so that what they hide is not shaded.
        std::vector<std::pair<float, std::size_t>> shown;
        forEachLeafShown(group, level, request.season, [&](std::size_t leaf) {
            shown.emplace_back(-glm::dot(group.leaves[leaf].anchor, m_view.back), leaf);
        });
        std::ranges::sort(shown);
        for (const auto& [distance, leaf] : shown) {
            const glm::vec3 normal =
                request.turnsLeaves ? leafNormal(group, leaf, view) : unpackDirection(group.leaves[leaf].normal);
            drawLeaf(group, leaf, leafCorners(group, leaf, normal, static_cast<float>(level.scale)), look);
        }
    }

    MaskedImage take() { return std::move(m_picture); }

private:
    enum class Outline { Triangle, Parallelogram };

    static glm::u8vec4 texelAt(const Image& image, glm::vec2 uv) {
        const glm::ivec2 size(image.width, image.height);
        const glm::ivec2 place = glm::clamp(glm::ivec2(glm::fract(uv) * glm::vec2(size)), glm::ivec2(0), size - 1);
        return image.at(place.x, place.y);
    }

    static glm::vec3 meanOf(const Image& image) {
        // About this many. A prime does not fall in step with the rows.
        constexpr std::size_t samples = 1009;
        glm::vec3 sum(0);
        float count = 0;
        for (std::size_t index = 0; index < image.texels.size(); index += 1 + image.texels.size() / samples, ++count) {
            sum += linearOf(image.texels[index]);
        }
        return sum / count;
    }

    /// In pixels from the top left, and metres towards the eye.
    glm::vec3 project(glm::vec3 point) const {
        point -= m_center;
        const glm::vec2 onBillboard =
            glm::vec2(glm::dot(point, m_view.right), -glm::dot(point, m_view.up)) / m_view.halfSize;
        return {(onBillboard + 1.0F) * (static_cast<float>(m_depths.width) / 2), glm::dot(point, m_view.back)};
    }

    /// Fills a triangle, or the parallelogram with the same first corner and sides. `paint(x, y, along)` is given the
    /// way along each side, and says whether it has covered the pixel.
    void fill(const std::array<glm::vec3, 3>& corners, Outline outline, const auto& paint) {
        constexpr float leastArea = 1e-9F;
        const bool triangle = outline == Outline::Triangle;
        const glm::vec3 origin = project(corners[0]);
        const glm::vec3 first = project(corners[1]) - origin;
        const glm::vec3 second = project(corners[2]) - origin;
        const float area = crossOf(first, second);
        if (std::abs(area) < leastArea) {
            return;
        }
        Bounds box;
        for (const glm::vec3 corner :
             {origin, origin + first, origin + second, triangle ? origin : origin + first + second}) {
            box.add(glm::clamp(corner, 0.0F, static_cast<float>(m_depths.width)));
        }
        const glm::ivec2 low(glm::round(box.low));
        const glm::ivec2 high(glm::round(box.high));
        for (int y = low.y; y < high.y; ++y) {
            for (int x = low.x; x < high.x; ++x) {
                const glm::vec2 offset = glm::vec2(x, y) + 0.5F - glm::vec2(origin);
                const glm::vec2 along = glm::vec2(crossOf(offset, second), crossOf(first, offset)) / area;
                const float depth = origin.z + along.x * first.z + along.y * second.z;
                if (std::min(along.x, along.y) >= 0 &&
                    (triangle ? along.x + along.y : std::max(along.x, along.y)) < 1 && depth > m_depths.at(x, y) &&
                    paint(x, y, along)) {
                    m_depths.at(x, y) = depth;
                }
            }
        }
    }

    void drawLeaf(const Pack::LeafGroup& group, std::size_t leaf, const std::array<glm::vec3, 4>& corners,
                  const SeasonLook& look) {
        constexpr float fewestPixels = 1e-3F;
        const LeafRecord& record = group.leaves[leaf];
        const Atlas& atlas = *group.atlas;
        const glm::vec3 origin = project(corners[0]);
        const float pixels = std::abs(crossOf(project(corners[1]) - origin, project(corners[3]) - origin));
        const float texelsEach =
            static_cast<float>(atlas.cellWidth * atlas.cellHeight) / std::max(pixels, fewestPixels);
        const int mip = std::clamp(static_cast<int>(std::lround(std::log2(texelsEach) / 2)), 0,
                                   static_cast<int>(atlas.color.size()) - 1);
        const glm::ivec2 cell(atlas.cellWidth >> mip, atlas.cellHeight >> mip);
        const glm::ivec2 corner = atlas.slotOf(record.sprite, mip).corner;
        const glm::vec3 tint = (leafTint(group, leaf, 0) + leafTint(group, leaf, 2)) / 2.0F;

        const glm::u8vec2 lean = leanOf(unpackDirection(record.lightNormal));
        fill({corners[0], corners[1], corners[3]}, Outline::Parallelogram, [&](int x, int y, glm::vec2 along) {
            const glm::ivec2 inCell(along * glm::vec2(cell));
            const glm::u8vec4 texel = atlas.color[mip].at(corner.x + inCell.x, corner.y + cell.y - 1 - inCell.y);
            constexpr float lightAtStem = 0.72F;
            constexpr float lightAtTip = 1.2F;
            return texel.a >= alphaCutoff &&
                   put(x, y,
                       seasonalColor(linearOf(texel), tint, static_cast<float>(record.tint) / 255, look) *
                           (static_cast<float>(record.openness) / 255 * glm::mix(lightAtStem, lightAtTip, along.y)),
                       lean);
        });
    }

    glm::u8vec2 leanOf(glm::vec3 normal) const {
        return {toByte((glm::dot(normal, m_view.right) + 1) / 2), toByte((glm::dot(normal, m_view.up) + 1) / 2)};
    }

    bool put(int x, int y, glm::vec3 color, glm::u8vec2 lean) {
        m_picture.color.at(x, y) = toTexel({std::sqrt(color.r), std::sqrt(color.g), std::sqrt(color.b)});
        m_picture.mask.at(x, y) = {lean, 0, 0};
        return true;
    }

    glm::vec3 m_center;
    ImpostorView m_view;
    MaskedImage m_picture;
    Raster<float> m_depths;
};

} // namespace

MaskedImage rasterizeImpostor(const Pack::Species& species, const ImpostorRequest& request) {
    ImpostorRasterizer rasterizer(species.hull, request);
    for (const Pack::LeafGroup& group : species.groups) {
        rasterizer.draw(group, request);
    }
    if (const Model* wood = species.woodAt(request.level)) {
        for (const ModelPart& part : wood->parts) {
            rasterizer.draw(part, request.woodBrightness);
        }
    }
    return rasterizer.take();
}

} // namespace grandstand
