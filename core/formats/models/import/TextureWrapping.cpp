#include "core/formats/models/import/TextureWrapping.h"

#include "core/formats/images/Images.h"
#include "core/formats/images/SharedImages.h"
#include "core/formats/models/import/Welding.h"

namespace grandstand {
namespace {

bool liesOffTexture(float coordinate) {
    return coordinate < -0.001F || coordinate > 1.001F;
}

/// The image and its reflection, side by side along `axis`. One that would be too large keeps every other texel.
Image withReflection(const Image& image, int axis) {
    glm::ivec2 size(image.width, image.height);
    const int side = size[axis];
    const int step = 2 * side > maxImageSide ? 2 : 1;
    size[axis] = 2 * side / step;
    Image both(size.x, size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            glm::ivec2 from(x, y);
            from[axis] = std::min(step * from[axis], 2 * side - 1 - step * from[axis]);
            both.at(x, y) = image.at(from.x, from.y);
        }
    }
    return both;
}

/// Where the edge meets the line on which coordinate `axis` is `at`. It is the same from either end, so no crack opens.
Vertex crossingOf(Vertex from, Vertex to, int axis, float at) {
    if (from.uv[axis] > to.uv[axis]) {
        std::swap(from, to);
    }
    const float share = (at - from.uv[axis]) / (to.uv[axis] - from.uv[axis]);
    Vertex vertex{from.position + (to.position - from.position) * share, glm::mix(from.normal, to.normal, share),
                  glm::mix(from.uv, to.uv, share),
                  glm::round(glm::mix(glm::vec4(from.color), glm::vec4(to.color), share))};
    vertex.uv[axis] = at;
    return vertex;
}

/// Cuts each triangle that lies on both sides of that line.
void cutAlong(Mesh& mesh, int axis, float at) {
    std::vector<std::uint32_t> indices;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const std::span corners = std::span(mesh.indices).subspan(first, 3);
        const auto offsetOf = [&](std::uint32_t index) { return mesh.vertices[index].uv[axis] - at; };
        const auto [least, most] = std::minmax({offsetOf(corners[0]), offsetOf(corners[1]), offsetOf(corners[2])});
        if (const bool crosses = least < 0 && most > 0; !crosses) {
            indices.insert(indices.end(), corners.begin(), corners.end());
            continue;
        }
        std::vector<std::uint32_t> outline;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::uint32_t from = corners[corner];
            const std::uint32_t to = corners[(corner + 1) % 3];
            outline.push_back(from);
            if (offsetOf(from) * offsetOf(to) < 0) {
                outline.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
                mesh.vertices.push_back(crossingOf(mesh.vertices[from], mesh.vertices[to], axis, at));
            }
        }
        for (const float side : {-1.0F, 1.0F}) {
            std::vector<std::uint32_t> half = outline;
            std::erase_if(half, [&](std::uint32_t index) { return side * offsetOf(index) < 0; });
            for (std::size_t corner = 2; corner < half.size(); ++corner) {
                indices.insert(indices.end(), {half[0], half[corner - 1], half[corner]});
            }
        }
    }
    mesh = welded(mesh.vertices, std::move(indices));
}

/// Keeps coordinates between the middles of the first and the last texel, where filtering reaches no other edge.
void clampCoordinates(Mesh& mesh, int axis, int side, TriangleCuts cuts) {
    // On a finer texture, nobody sees it stretch by half a texel.
    constexpr int coarsestUncut = 64;
    const float inset = 0.5F / static_cast<float>(side);
    if (cuts == TriangleCuts::Allowed &&
        (side < coarsestUncut ||
         std::ranges::any_of(mesh.vertices, [&](const Vertex& vertex) { return liesOffTexture(vertex.uv[axis]); }))) {
        cutAlong(mesh, axis, inset);
        cutAlong(mesh, axis, 1 - inset);
    }
    for (Vertex& vertex : mesh.vertices) {
        vertex.uv[axis] = std::clamp(vertex.uv[axis], inset, 1 - inset);
    }
}

} // namespace

Shared<Image> bakeWrapping(Shared<Image> texture, std::array<TextureWrap, 2> wrap, std::span<Mesh* const> meshes,
                           TriangleCuts cuts) {
    for (int axis = 0; axis < 2; ++axis) {
        const auto leavesTexture = [&](const Mesh* mesh) {
            return std::ranges::any_of(mesh->vertices,
                                       [&](const Vertex& vertex) { return liesOffTexture(vertex.uv[axis]); });
        };
        if (wrap[axis] == TextureWrap::Repeat) {
            continue;
        }
        const bool isOverrun = std::ranges::any_of(meshes, leavesTexture);
        if (wrap[axis] == TextureWrap::Clamp || !isOverrun) {
            for (Mesh* mesh : meshes) {
                clampCoordinates(*mesh, axis, axis == 0 ? texture->width : texture->height, cuts);
            }
        }
        // A clamped edge needs its reflection too, or coarser mip levels would mix the opposite edge into it.
        if (isOverrun) {
            texture = sharedImage(withReflection(*texture, axis));
            for (Mesh* mesh : meshes) {
                for (Vertex& vertex : mesh->vertices) {
                    vertex.uv[axis] /= 2;
                }
            }
        }
    }
    return texture;
}

} // namespace grandstand
