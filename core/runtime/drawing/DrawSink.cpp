#include "core/runtime/drawing/DrawSink.h"
#include "core/runtime/drawing/Occlusion.h"

namespace grandstand {

TextureData tableOf(TexelFormat format, std::span<const std::byte> bytes, int width) {
    constexpr std::array<std::size_t, 6> texelBytes{4, 16, 4, 8, 12, 16};
    const std::size_t rowBytes = texelBytes[static_cast<std::size_t>(format)] * width;
    const std::size_t rows = std::max<std::size_t>(1, (bytes.size() + rowBytes - 1) / rowBytes);
    TextureData table{format, width, static_cast<int>(rows), std::vector<std::byte>(rows * rowBytes)};
    std::ranges::copy(bytes, table.texels.begin());
    return table;
}

TextureData layersOf(TexelFormat format, const Shared<Sheet>& sheet) {
    return {format, sheet->cellWidth * sheet->columns, sheet->cellHeight * sheet->rows, {}, sheet};
}

float Stage::pixelsPerMetre(float distance) const {
    return static_cast<float>(pixelsHigh) / 2 / std::tan(glm::radians(view.fov) / 2) / std::max(distance, 0.01F);
}

bool Stage::sees(const Bounds& bounds) const {
    return isInView(viewProjection, bounds) && (occlusion == nullptr || !occlusion->hides(bounds));
}

void UniformSink::setStage(const Stage& stage) {
    set("viewProjection", stage.viewProjection);
    set("eye", stage.view.eye);
    set("sunDirection", stage.light.sunDirection);
    set("sunColor", stage.light.sunColor);
    set("ambient", stage.light.ambient);
    set("hazeColor", stage.light.horizon);
    set("visibility", stage.light.visibility);
    set("floodlit", stage.light.floodlit);
    set("litField", stage.litField.extent);
    set("fieldCenter", stage.litField.center);
    set("fieldAxis", stage.litField.axis);
}

void UniformSink::setCellsOf(const Sheet& sheet) {
    set("sheetCells", glm::ivec2(sheet.columns, sheet.rows));
    set("cellTexels", glm::vec2(sheet.cellWidth, sheet.cellHeight));
    set("coarsestLevel", static_cast<float>(sheet.color.size() - 1));
}

} // namespace grandstand
