#include "core/runtime/drawing/PlainQuads.h"

#include "core/runtime/crowd/BillboardLayout.h"
#include "core/runtime/crowd/BillboardLean.h"
#include "core/runtime/crowd/CrowdHeightBounds.h"
#include "core/runtime/pack/SpriteCell.h"
#include "core/runtime/plants/ReedMotion.h"

namespace grandstand {
namespace {

/// The size of a display card.
/// As in `cardSize.glsl`.
constexpr glm::vec2 displayMetres(0.49F, 0.78F);
/// A card shows once the arms that hold it are this far up.
constexpr float leastRaiseToShow = 0.25F;
/// The shader darkens a reed towards its root, and a plain quad has one shade.
constexpr float meanReedOpenness = 0.6F;

/// A billboard's right as `eye` sees it. It is squared up to a steep view, as in `gaze.glsl`.
glm::vec3 seenRight(const Spectator& spectator, bool painted, glm::vec3 eye) {
    constexpr float squaringFromSine = 0.2F;
    constexpr float squaredAtSine = 0.55F;
    const glm::vec3 toEye = unitOr(eye - spectator.position, worldUp);
    const glm::vec3 front = facing(spectator.yaw) * (glm::dot(facing(spectator.yaw), toEye) < 0 ? -1.0F : 1.0F);
    const glm::vec3 square = unitOr(atHeight(inPlan(toEye), 0), {0, 0, 1});
    return glm::cross(worldUp, unitOr(glm::mix(front, square,
                                               painted ? 0 : glm::smoothstep(squaringFromSine, squaredAtSine, toEye.y)),
                                      front));
}

/// A vertex colour cannot pass white. Where the crest would, the rest of the wave is dimmed to keep the contrast.
glm::vec3 highlighted(glm::vec3 light, const Spectator& spectator) {
    const float onCrest = std::max({light.r, light.g, light.b}) * spectator.crestHighlight;
    return light * (spectator.highlight / std::max(onCrest, 1.0F));
}

} // namespace

std::array<glm::vec2, 2> PlainQuad::placeIn(const Atlas& atlas) const {
    const glm::vec2 cell = glm::ivec2(sprite % atlas.columns, sprite / atlas.columns);
    const glm::vec2 cells(atlas.columns, atlas.rows * atlas.pages);
    return {(cell + glm::vec2(0, top)) / cells, (cell + glm::vec2(1, bottom)) / cells};
}

SpectatorQuads quadsOf(const Pack::Crowd& crowd, const Pack::Block& block, std::size_t seat, const Spectator& spectator,
                       std::optional<glm::vec3> eye) {
    const SeatRecord& record = crowd.seats[seat];
    const Pack::Person& person = crowd.persons[record.person()];
    const glm::vec3 right = eye ? seenRight(spectator, person.painted, *eye) : across(spectator.yaw);
    const glm::vec3 up = eye ? billboardUp(spectator.position, *eye) : worldUp;
    const auto rectangle = [&](float width, float from, float to) {
        const glm::vec3 half = right * (width / 2);
        const glm::vec3 low = spectator.position + up * from;
        const glm::vec3 high = spectator.position + up * to;
        return std::array{low - half, low + half, high + half, high - half};
    };
    const auto scale = static_cast<float>(person.scale);
    const float cell = cellHeightMetres * scale;
    const float feet = spectator.height - static_cast<float>(person.headLine);
    const glm::vec3 light = highlighted(
        unitColor(block.tint) * unitColor(block.tint) * (static_cast<float>(record.shade) / 255), spectator);
    float top = feet + cell * static_cast<float>(crowd.atlas->tops[spectator.sprite]) / 255;

    SpectatorQuads quads;
    if (spectator.card > leastRaiseToShow) {
        const float cardTop = spectator.height + displayReach * spectator.card;
        const float cardBottom = cardTop - displayMetres.y * spectator.card;
        const glm::vec3 color = unitColor(crowd.display[seat].color);
        quads.card = {.corners = rectangle(displayMetres.x, cardBottom, cardTop), .tint = light * color * color};
        top = std::min(top, cardBottom);
    }
    const float bottom = std::max(feet, 0.0F);
    top = std::max(top, bottom);
    quads.figure = {.corners = rectangle(cellWidthMetres * scale, bottom, top),
                    .sprite = spectator.sprite,
                    .top = 1 + (feet - top) / cell,
                    .bottom = 1 + (feet - bottom) / cell,
                    .tint = light};
    return quads;
}

PlainQuad quadOf(const Pack::LeafGroup& group, std::size_t leaf, const LeafView& view, const TreeWind& wind,
                 float scale) {
    const LeafRecord& record = group.leaves[leaf];
    PlainQuad quad{leafCorners(group, leaf, leafNormal(group, leaf, view), scale), record.sprite};
    const glm::vec3 shift = wind.sway(record.anchor) - record.anchor;
    for (glm::vec3& corner : quad.corners) {
        corner += shift;
    }
    quad.tint = leafTint(group, leaf, 0) * (static_cast<float>(record.openness) / 255);
    return quad;
}

PlainQuad quadOf(const ReedBillboards& bed, const ReedRecord& reed, double time, const WindFrame& wind, glm::vec3 eye) {
    const ReedBillboard billboard = reedBillboard(bed, reed, reedPhase(bed, time), wind, eye);
    const glm::vec3 tint =
        glm::mix(unitColor(bed.color), unitColor(bed.secondColor), static_cast<float>(reed.tint) / 255);
    return {.corners = billboard.corners,
            .sprite = reed.sprite,
            .bottom = billboard.shown,
            .tint = meanReedOpenness * tint * tint};
}

} // namespace grandstand
