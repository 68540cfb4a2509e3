#include "core/art/spectators/Shapes.h"

namespace grandstand::figures {
namespace {

/// One row of a shape, as `FigureRasterizer::add` takes it.
template <class HitAt>
struct Slice : HitAt {
    float left;
    float right;
};

template <class HitAt>
Slice<HitAt> slice(float left, float right, const HitAt& hitAt) {
    return {hitAt, left, right};
}

/// Half width, half depth, z and x: what a loft interpolates.
glm::vec4 outlineOf(const Section& section) {
    return {section.halfWidth, section.halfDepth, section.z, section.x};
}

struct Outline {
    glm::vec4 value;
    glm::vec4 slope;
};

/// A cubic Hermite spline through the sections.
Outline outlineAt(std::span<const Section> sections, float y) {
    std::size_t upper = 1;
    while (upper + 1 < sections.size() && sections[upper].y < y) {
        ++upper;
    }
    const float span = sections[upper].y - sections[upper - 1].y;
    const auto tangent = [&](std::size_t i) {
        const Section& below = sections[i == 0 ? 0 : i - 1];
        const Section& above = sections[std::min(i + 1, sections.size() - 1)];
        return (outlineOf(above) - outlineOf(below)) * (span / (above.y - below.y));
    };
    const glm::vec4 start = outlineOf(sections[upper - 1]);
    const glm::vec4 rise = outlineOf(sections[upper]) - start;
    const glm::vec4 linear = tangent(upper - 1);
    const glm::vec4 cubic = linear + tangent(upper) - 2.0F * rise;
    const glm::vec4 quadratic = rise - linear - cubic;
    const float t = (y - sections[upper - 1].y) / span;
    return {start + t * (linear + t * (quadratic + t * cubic)),
            (linear + t * (2.0F * quadratic + 3 * t * cubic)) / span};
}

} // namespace

void addLimb(FigureRasterizer& rasterizer, const Limb& limb, Material material) {
    const float toViewer = rasterizer.toViewer();
    const glm::vec3 axis = limb.to - limb.from;
    const float length = std::max(glm::length(glm::vec2(axis)), 1e-4F);
    const glm::vec2 along = glm::vec2(axis) / length;
    const float reach = std::max(limb.fromRadius, limb.toRadius) + limb.swell + limb.rumple;
    const float perLength = 1 / length;
    // Leans the normals of a limb that points towards or away from the eye.
    const glm::vec2 tilt = along * (-0.6F * toViewer * axis.z / std::max(glm::length(axis), 1e-4F));

    const auto hitAt = [&](glm::vec2 point) -> std::optional<Hit> {
        const float unclamped = glm::dot(point, along) * perLength;
        const float t = saturate(unclamped);
        const glm::vec2 offset = point - t * glm::vec2(axis);
        float radius = glm::mix(limb.fromRadius, limb.toRadius, t) + 4 * t * (1 - t) * limb.swell;
        const float aside = offset.x * along.y - offset.y * along.x;
        radius += limb.rumple * zigzag(t * 3.3F + aside * 7);
        const float heightSquared = radius * radius - glm::dot(offset, offset);
        if (heightSquared <= 0 || (limb.cutOff && unclamped > 1)) {
            return std::nullopt;
        }
        const float height = std::sqrt(heightSquared);
        const float perRadius = 1 / radius;
        return Hit{limb.from.z + t * axis.z + height * toViewer,
                   glm::vec3(offset + tilt * height, height * toViewer) * perRadius,
                   {aside * perRadius, t},
                   limb.fillet * saturate(1 - 2.5F * t)};
    };
    const float bottom = std::min(limb.from.y, limb.to.y) - reach;
    const float top = std::max(limb.from.y, limb.to.y) + reach;
    const float rise = std::abs(axis.y) < 1e-4F ? 1e-4F : axis.y;
    rasterizer.add(bottom, top, material, [&](float y) {
        const float up = y - limb.from.y;
        const float first = axis.x * saturate((up - reach) / rise);
        const float second = axis.x * saturate((up + reach) / rise);
        return slice(limb.from.x + std::min(first, second) - reach, limb.from.x + std::max(first, second) + reach,
                     [&, up](float x) { return hitAt({x - limb.from.x, up}); });
    });
}

void addBlob(FigureRasterizer& rasterizer, const Blob& blob, Material material) {
    const float toViewer = rasterizer.toViewer();
    rasterizer.add(blob.center.y - blob.radii.y, blob.center.y + blob.radii.y, material, [&](float y) {
        const float v = (y - blob.center.y) / blob.radii.y;
        const float halfWidth = blob.radii.x * std::sqrt(saturate(1 - v * v));
        return slice(blob.center.x - halfWidth, blob.center.x + halfWidth, [&, v](float x) {
            const float u = (x - blob.center.x) / blob.radii.x;
            const float w = toViewer * std::sqrt(saturate(1 - u * u - v * v));
            const glm::vec3 normal = glm::normalize(glm::vec3(u, v, w) / blob.radii);
            return Hit{blob.center.z + w * blob.radii.z, normal, {u, v}, blob.fillet};
        });
    });
}

void addCloth(FigureRasterizer& rasterizer, const Cloth& cloth, Material material) {
    const float toViewer = rasterizer.toViewer();
    const float slack = std::abs(cloth.sag) + std::abs(cloth.slope) + cloth.ripple;
    const auto hitAt = [&](float x, float y) -> std::optional<Hit> {
        const float u = (x - cloth.topLeft.x) / cloth.size.x;
        const float drop = cloth.topLeft.y - y;
        const float angle = 13 * u + 9 * drop + cloth.phase;
        const float edge = cloth.slope * u - 4 * u * (1 - u) * cloth.sag + cloth.ripple * std::sin(angle);
        const float v = (drop + edge) / cloth.size.y;
        if (v < 0 || v > 1) {
            return std::nullopt;
        }
        const float turn = 45 * cloth.ripple * std::cos(angle);
        return Hit{cloth.topLeft.z, {turn, 0.15F - 0.5F * turn, toViewer}, {u, v}};
    };
    rasterizer.add(cloth.topLeft.y - cloth.size.y - slack, cloth.topLeft.y + slack, material, [&](float y) {
        return slice(cloth.topLeft.x, cloth.topLeft.x + cloth.size.x, [&, y](float x) { return hitAt(x, y); });
    });
}

void addLoft(FigureRasterizer& rasterizer, std::span<const Section> sections, Material material,
             const Stencil& stencil) {
    const float toViewer = rasterizer.toViewer();
    rasterizer.add(sections.front().y, sections.back().y, material, [&](float y) {
        const Outline outline = outlineAt(sections, y);
        const glm::vec2 radii = glm::max(glm::vec2(outline.value), 1e-3F);
        const glm::vec2 perRadius = 1.0F / radii;
        const float middle = outline.value.w;
        return slice(middle - radii.x, middle + radii.x, [=, &stencil](float x) -> std::optional<Hit> {
            if (stencil && !stencil({x, y})) {
                return std::nullopt;
            }
            const float u = (x - middle) * perRadius.x;
            const float w = toViewer * std::sqrt(saturate(1 - u * u));
            const glm::vec2 level = glm::vec2(u, w) * perRadius;
            const glm::vec4 slope = outline.slope;
            const float up = -level.x * (u * slope.x + slope.w) - level.y * (w * slope.y + slope.z);
            return Hit{outline.value.z + w * radii.y, glm::vec3(level.x, up, level.y) * radii.y, {u, y}};
        });
    });
}

} // namespace grandstand::figures
