#include "core/export/trees/CrossedImpostor.h"

#include "core/atlas/Mips.h"
#include "core/atlas/NormalMap.h"
#include "core/atlas/RasterCopy.h"
#include "core/foliage/ImpostorRasterizer.h"
#include "core/performance/ParallelFor.h"

namespace grandstand {
namespace {

/// The lowest row of the baked views, and the one from above, in a square of cells on one page.
constexpr int viewFromAbove = impostorViewCount - 1;
constexpr std::array crossedViews{0, 1, 2, 3, 4, 5, 6, 7, viewFromAbove};
constexpr int crossedPageSide = 512;
constexpr int crossedColumns = 3;
constexpr int crossedCellSide = crossedPageSide / crossedColumns;

glm::ivec2 crossedCellCorner(std::size_t cell) {
    return glm::ivec2(cell % crossedColumns, cell / crossedColumns) * crossedCellSide;
}

Image normalMapOfLeans(const Mask& leans) {
    Image normals(leans.width, leans.height);
    std::ranges::transform(leans.texels, normals.texels.begin(), [](glm::u8vec4 texel) {
        const glm::vec2 lean = glm::vec2(texel) / 127.5F - 1.0F;
        return normalTexel({lean, std::sqrt(std::max(1 - glm::dot(lean, lean), 0.0F))});
    });
    return normals;
}

/// The height of the average leaf, or else of the tree's middle.
float crownHeightOf(const Pack::Species& species) {
    double sum = species.hull.center.y;
    for (const Pack::LeafGroup& group : species.groups) {
        for (const LeafRecord& leaf : group.leaves) {
            sum += leaf.anchor.y;
        }
    }
    return static_cast<float>(sum / static_cast<double>(species.leafCount() + 1));
}

/// The view is projected onto the quad, so every side has the trunk's foot at the origin.
void addImpostorQuad(Mesh& mesh, const Pack::Species& species, std::size_t cell) {
    const glm::vec3 center = species.hull.center;
    const ImpostorView view = impostorView(species.hull, crossedViews[cell]);
    const bool isLevel = crossedViews[cell] == viewFromAbove;
    const glm::vec3 up = isLevel ? view.up : worldUp;
    const glm::vec3 origin = worldUp * (isLevel ? crownHeightOf(species) : 0);
    // In metres from the origin, along the quad's sides.
    const glm::vec2 stretch(1, 1 / glm::dot(up, view.up));
    const glm::vec2 middle(glm::dot(center - origin, view.right), glm::dot(center - origin, view.up));
    glm::vec2 low = (middle - view.halfSize) * stretch;
    const glm::vec2 high = (middle + view.halfSize) * stretch;
    low.y = isLevel ? low.y : std::max(low.y, species.bounds.low.y);
    const auto point = [&](float x, float y) { return origin + view.right * x + up * y; };
    const auto uv = [&](float x, float y) {
        const glm::vec2 inCell = (glm::vec2(x, y) / stretch - middle) / view.halfSize * glm::vec2(0.5F, -0.5F) + 0.5F;
        return (glm::vec2(crossedCellCorner(cell)) + inCell * float{crossedCellSide}) / float{crossedPageSide};
    };
    mesh.addQuad({point(low.x, low.y), point(high.x, low.y), point(high.x, high.y), point(low.x, high.y)},
                 glm::u8vec4(255), uv(low.x, high.y), uv(high.x, low.y));
}

} // namespace

CrossedImpostor crossedImpostorOf(const Pack::Species& species, Season season) {
    Image colors(crossedPageSide, crossedPageSide);
    Image normals(crossedPageSide, crossedPageSide, normalTexel({0, 0, 1}));
    parallelFor(crossedViews.size(), [&](std::size_t cell) {
        // Drawn at twice the size and halved as a mip level is, it covers as much as the tree.
        const ImpostorRequest request{.view = crossedViews[cell],
                                      .season = season,
                                      .pixels = 2 * crossedCellSide,
                                      .woodBrightness = 1,
                                      .turnsLeaves = false};
        const MaskedImage picture = buildMips(rasterizeImpostor(species, request), 2, 1).back();
        paste(picture.color, colors, crossedCellCorner(cell));
        paste(normalMapOfLeans(picture.mask), normals, crossedCellCorner(cell));
    });
    // FBX has no cut-outs, so its readers blend, and the sky would show through.
    for (glm::u8vec4& texel : colors.texels) {
        texel.a = texel.a >= alphaCutoff ? 255 : 0;
    }
    Mesh mesh;
    for (std::size_t cell = 0; cell < crossedViews.size(); ++cell) {
        addImpostorQuad(mesh, species, cell);
    }
    return {{std::move(mesh), share(std::move(colors)), Opacity::Cutout}, share(std::move(normals))};
}

} // namespace grandstand
