#include "core/runtime/drawing/PlainQuads.h"

#include "core/runtime/crowd/CrowdRules.h"
#include "core/runtime/tables/FrameTexels.h"
#include "core/runtime/tables/PlantSettings.h"

namespace grandstand {
namespace {

/// The shader darkens a reed towards its root, and a plain quad has one shade.
constexpr float meanReedOpenness = 0.6F;

/// A vertex colour cannot pass white. Where the crest would, the rest of the wave is dimmed to keep the contrast.
glm::vec3 highlighted(glm::vec3 light, const ShaderLibrary::GsSpectator& spectator) {
    const float onCrest = std::max({light.r, light.g, light.b}) * spectator.crestHighlight;
    return light * (spectator.highlight / std::max(onCrest, 1.0F));
}

} // namespace

std::array<glm::vec2, 2> PlainQuad::placeIn(const Atlas& atlas) const {
    const SpriteRecord& record = atlas.sprites[sprite];
    const glm::vec2 origin =
        glm::ivec2(record.onPage) - glm::ivec2(record.inCell) + glm::ivec2(0, record.page * atlas.pageHeight);
    const glm::vec2 cell(atlas.cellWidth, atlas.cellHeight);
    const glm::vec2 image(atlas.pageWidth, atlas.pageHeight * atlas.pages);
    return {(origin + glm::vec2(left, top) * cell) / image, (origin + glm::vec2(right, bottom) * cell) / image};
}

std::optional<SpectatorQuads> quadsOf(const Pack::Crowd& crowd, const CrowdFrame& frame, std::size_t block,
                                      std::size_t seat, std::optional<glm::vec3> eye) {
    const CrowdRules rules(crowd, frame);
    const CrowdRules::Seen seen = rules.see(block, seat, eye);
    if (!seen.spectator.occupied) {
        return std::nullopt;
    }
    const auto rectangle = [&](glm::vec2 low, glm::vec2 high) {
        std::array<glm::vec3, 4> corners{};
        std::ranges::transform(quadCorners, corners.begin(), [&](glm::vec2 corner) {
            return rules.gsOnBillboard(seen.figure, seen.spectator.position, glm::mix(low, high, corner), seen.eye);
        });
        return corners;
    };
    const std::array<glm::vec3, 4> unit = rectangle({0, 0}, {1, 1});
    const glm::vec3 right = unit[1] - unit[0];
    const glm::vec3 up = glm::normalize(unit[3] - unit[0]);
    const glm::vec3 light =
        highlighted(ShaderLibrary::gsLinear(unitColor(crowd.blocks[block].tint)) * seen.figure.shade, seen.spectator);

    SpectatorQuads quads{.outfit = outfitOf(seen.spectator)};
    const float cardBottom = rules.gsCardBottom(seen.figure);
    ShaderLibrary::GsFigure figure = seen.figure;
    if (seen.figure.card > 0) {
        const float half = ShaderLibrary::gsCardMetres.x / 2;
        quads.card = {.corners = rectangle({-half, cardBottom}, {half, seen.figure.top}),
                      .tint = light * ShaderLibrary::gsLinear(unitColor(crowd.display[seat].color))};
        // The figure keeps to its own outline, and ends below its card.
        ShaderLibrary::GsSpectator emptyHanded = seen.spectator;
        emptyHanded.card = 0;
        figure = rules.gsFigure(emptyHanded, seen.eye, 0);
    }
    const glm::vec4 outline = rules.gsFigureOutline(figure, rules.gsCrowdAtlas(), rules.gsSprite(figure.sprite));
    const glm::vec2 low(outline.x, outline.y);
    const glm::vec2 high(outline.z, std::max(outline.y, std::min(outline.w, cardBottom)));
    quads.figure = {.corners = rectangle(low, high),
                    .sprite = figure.sprite,
                    .top = rules.gsInCell(figure, high).y,
                    .bottom = rules.gsInCell(figure, low).y,
                    .left = rules.gsInCell(figure, low).x,
                    .right = rules.gsInCell(figure, high).x,
                    .tint = light};
    // A mirrored view runs the other way, which would turn its quad's winding over.
    if (glm::dot(glm::cross(right, up), seen.eye - seen.spectator.position) < 0) {
        for (PlainQuad* quad : {&quads.figure, quads.card ? &*quads.card : nullptr}) {
            if (quad != nullptr) {
                quad->corners = {quad->corners[1], quad->corners[0], quad->corners[3], quad->corners[2]};
                std::swap(quad->left, quad->right);
            }
        }
    }
    return quads;
}

PlainQuad quadOf(const Pack::Species& species, const Pack::LeafGroup& group, std::size_t leaf, const TreeRecord& tree,
                 const LeafView& view, const WindFrame& wind, float scale) {
    const LeafRecord& record = group.leaves[leaf];
    PlainQuad quad{.corners = leafCorners(group, leaf, leafNormal(group, leaf, view), scale),
                   .sprite = record.sprite,
                   .tint = leafTint(group, leaf, 0) * (static_cast<float>(record.openness) / 255)};
    const glm::vec3 shift = swayed(species, tree, wind, record.anchor) - record.anchor;
    const glm::mat4 placement = placementOf(tree);
    for (glm::vec3& corner : quad.corners) {
        corner = placement * glm::vec4(corner + shift, 1);
    }
    return quad;
}

PlainQuad quadOf(const ReedBillboards& bed, const ReedRecord& reed, double time, const WindFrame& wind, glm::vec3 eye) {
    const struct {
        FrameTexels start;
        glm::vec4 phase;
    } frame{.start = {.windForce = inPlan(wind.force), .gusts = wind.gusts, .windPhases = wind.phases},
            .phase = {reedPhase(bed, time), 0, 0, 0}};
    const ReedSettings settings = settingsOf(bed, 0);
    const ShaderLibrary library{.frameTable = texelsOf(std::span(&frame, 1)),
                                .settingsTable = texelsOf(std::span(&settings, 1)),
                                .reedRecords = {&reed, 1}};
    PlainQuad quad{.sprite = reed.sprite};
    for (std::size_t corner = 0; corner < quadCorners.size(); ++corner) {
        const auto [position, varyings] = library.gsReedVertex(0, quadCorners[corner], eye);
        quad.corners[corner] = position;
        quad.bottom = varyings.place.w;
        quad.tint = meanReedOpenness * glm::vec3(varyings.first);
    }
    return quad;
}

} // namespace grandstand
