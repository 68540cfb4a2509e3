#include "core/runtime/drawing/DrawSink.h"
#include "core/runtime/drawing/FrustumCulling.h"
#include "core/runtime/drawing/Occlusion.h"

namespace grandstand {

TextureData tableOf(TexelFormat format, std::span<const std::byte> bytes, int width) {
    constexpr std::array<std::size_t, 6> texelBytes{4, 16, 4, 8, 12, 16};
    const std::size_t rowBytes = texelBytes[static_cast<std::size_t>(format)] * width;
    const std::size_t rows = std::max<std::size_t>(1, (bytes.size() + rowBytes - 1) / rowBytes);
    TextureData table{.format = format,
                      .width = width,
                      .height = static_cast<int>(rows),
                      .texels = std::vector<std::byte>(rows * rowBytes)};
    std::ranges::copy(bytes, table.texels.begin());
    return table;
}

TextureData layersOf(TexelFormat format, const Shared<Atlas>& atlas) {
    return {.format = format,
            .width = atlas->cellWidth * atlas->columns,
            .height = atlas->cellHeight * atlas->rows,
            .atlas = atlas};
}

float RenderContext::pixelsPerMetre(float distance) const {
    constexpr float leastDistance = 0.01F;
    return static_cast<float>(pixelsHigh) / 2 / std::tan(glm::radians(view.fov) / 2) /
           std::max(distance, leastDistance);
}

bool RenderContext::sees(const Bounds& bounds) const {
    return isInView(viewProjection, bounds) && (occlusion == nullptr || !occlusion->hides(bounds));
}

void UniformSink::setRenderContext(const RenderContext& renderContext) {
    set("viewProjection", renderContext.viewProjection);
    set("eye", renderContext.view.eye);
    set("sunDirection", renderContext.light.sunDirection);
    set("sunColor", renderContext.light.sunColor);
    set("ambient", renderContext.light.ambient);
    set("hazeColor", renderContext.light.horizon);
    set("visibility", renderContext.light.visibility);
    set("floodlit", renderContext.light.floodlit);
    set("litField", renderContext.litField.extent);
    set("fieldCenter", renderContext.litField.center);
    set("fieldAxis", renderContext.litField.axis);
}

void UniformSink::setCellsOf(const Atlas& atlas) {
    set("sheetCells", glm::ivec2(atlas.columns, atlas.rows));
    set("cellTexels", glm::vec2(atlas.cellWidth, atlas.cellHeight));
    set("coarsestLevel", static_cast<float>(atlas.color.size() - 1));
}

} // namespace grandstand
