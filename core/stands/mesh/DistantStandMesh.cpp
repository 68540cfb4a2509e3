#include "core/stands/mesh/DistantStandMesh.h"

#include "core/project/items/PaintLayers.h"
#include "core/stands/mesh/Entrances.h"
#include "core/stands/mesh/StandColors.h"

namespace grandstand {
namespace {

constexpr int texelsUpRow = 4;
constexpr int texelsAcross = 64;

glm::u8vec4 litTexel(Color color, float light) {
    return toTexel(unitColor(color) * std::sqrt(light));
}

/// The front row is at the top. Alpha is the brightness of the bare treads, for a view along the rows.
Image paintRows(const Block& block, Color seatColor, const ShadeGrid& shade) {
    using namespace finish;
    constexpr std::array bare{treads, treads, risers, risers};
    constexpr std::array aisle{risers, aisleStep, risers, treads};
    // A riser gets less light than the slope that replaces it.
    constexpr std::array stepLight{0.7F, 0.8F, 0.55F, 0.55F};
    // From the shadow under a chair to the top of its back.
    constexpr std::array chairLight{0.3F, 0.5F, 0.5F, 0.75F};
    const BlockShape shape(block);
    const Seating chairs = block.hasChairs() ? layOutSeats(block, SeatSet::Chairs) : Seating();
    Image picture(texelsAcross, texelsUpRow * block.rows);
    for (int row = 0; row < block.rows; ++row) {
        std::array<float, texelsAcross> seated{};
        for (const Seat& seat : row < chairs.rowCount() ? chairs.row(row) : std::span<const Seat>()) {
            const auto texelOf = [&](int edge) {
                return std::clamp(static_cast<int>(std::lround((shape.sideOf(row, edge) + 0.5) * texelsAcross)), 0,
                                  texelsAcross);
            };
            // 0 stands for no seat.
            constexpr float leastSeatLight = 0.01F;
            std::fill(seated.begin() + texelOf(seat.column), seated.begin() + texelOf(seat.column + 1),
                      std::max(paintedLight(block, seat), leastSeatLight));
        }
        const double aisleShare =
            block.rise > highestSingleStep ? block.aisle / 2 / shape.widthAt(shape.seatDepth(row)) : 0;
        for (int x = 0; x < texelsAcross; ++x) {
            const float part = (static_cast<float>(x) + 0.5F) / texelsAcross;
            const float light = lightAmongSeats(block, shade, row, part);
            const auto& steps = std::min(part, 1 - part) < aisleShare ? aisle : bare;
            for (int y = 0; y < texelsUpRow; ++y) {
                picture.at(x, texelsUpRow * row + y) =
                    seated[x] == 0 ? litTexel(steps[y], stepLight[y] * light)
                    : y == 0       ? litTexel(Color(glm::mix(glm::vec3(seatColor), glm::vec3(treads), 0.5F)),
                                              chairLight[y] * light)
                                   : litTexel(seatColor, chairLight[y] * light * seated[x]);
                picture.at(x, texelsUpRow * row + y).a = litTexel(treads, light).r;
            }
        }
    }
    return picture;
}

} // namespace

ModelPart buildDistantSteps(const Block& block, Color seatColor, double ground, const ShadeGrid& shade) {
    BlockSurfaces surfaces(block, shade);
    const auto cut = entranceCutOf(block, ground);
    const auto isCut = [&](int row) { return cut && row >= cut->firstRow && row < cut->endRow; };
    // Through the steps' noses, and so never in their shadow.
    const auto noseOf = [&](int row) {
        return Section{row * block.rowDepth, surfaces.shape().treadHeight(std::min(row, block.rows - 1))};
    };
    constexpr int mostRowsOnCurve = 8;
    // A picture bends on a quad that widens much.
    const int longest = block.curve > 1 ? mostRowsOnCurve : block.rows;
    for (int first = 0, end = 1; first < block.rows; ++end) {
        if (end >= block.rows - 1 || isCut(end) != isCut(first) || end - first == longest) {
            isCut(first) ? surfaces.sweepPastEntrances(noseOf(first), noseOf(end), Color(255))
                         : surfaces.sweep(noseOf(first), noseOf(end), Color(255));
            first = end;
        }
    }
    for (Vertex& vertex : surfaces.mesh().vertices) {
        const glm::dvec2 place = surfaces.shape().locate(inPlan(vertex.position));
        // Half a texel in, since pictures repeat.
        vertex.uv = {0.5 + place.x * (1 - 1.0 / texelsAcross), place.y / surfaces.shape().depth()};
    }
    return {std::move(surfaces.mesh()), share(paintRows(block, seatColor, shade))};
}

} // namespace grandstand
