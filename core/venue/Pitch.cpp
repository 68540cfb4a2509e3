#include "core/venue/Pitch.h"

#include "core/project/sports/BaseballDiamond.h"
#include "core/project/sports/FieldMeasures.h"
#include "core/venue/FloorMesh.h"
#include "core/venue/GoalsAndNets.h"
#include "core/venue/Markings.h"

namespace grandstand {
namespace {

/// In metres over the surface, clear of all that is painted on it.
constexpr float lineHeight = 0.022F;

/// Broad stripes, with fainter ones across them.
void addMownGrass(FloorMesh& floor, glm::vec2 half, Color color) {
    constexpr glm::ivec2 stripes(18, 10);
    constexpr float darkStripe = 0.8F;
    constexpr float darkCrossStripe = 0.955F;
    const auto cornerOf = [&](int x, int z) { return half * (2.0F * glm::vec2(x, z) / glm::vec2(stripes) - 1.0F); };
    for (int x = 0; x < stripes.x; ++x) {
        for (int z = 0; z < stripes.y; ++z) {
            floor.addRectangle(cornerOf(x, z), cornerOf(x + 1, z + 1),
                               vertexColor(color, (x % 2 == 0 ? 1 : darkStripe) * (z % 2 == 0 ? 1 : darkCrossStripe)));
        }
    }
}

void addInfield(FloorMesh& floor, const Field& field) {
    constexpr Color clay = rgb(0xb57a4c);
    // In metres over the surface, so that each layer covers the last.
    constexpr float skinHeight = 0.006F;
    constexpr float grassHeight = 0.012F;
    constexpr float discHeight = 0.018F;
    constexpr int skinDegrees = 47;
    constexpr float skinReach = 47.4F;
    constexpr float shorterAtSides = 9;
    const BaseballDiamond diamond(field.halfSize());
    std::vector<glm::vec2> skin{diamond.at(0, -1.5F)};
    for (int degrees = -skinDegrees; degrees <= skinDegrees; degrees += 2) {
        const auto angle = static_cast<float>(degrees);
        skin.push_back(diamond.at(angle, skinReach - shorterAtSides * angle * angle / (skinDegrees * skinDegrees)));
    }
    floor.addConvex(skin, clay, skinHeight);
    floor.addConvex({diamond.at(0, 1.5F), diamond.at(-42.5F, 26.5F), diamond.at(0, 37), diamond.at(42.5F, 26.5F)},
                    field.surface, grassHeight);
    constexpr float plateCircleRadius = 4;
    floor.addDisc(diamond.plate, plateCircleRadius * diamond.scale, clay, discHeight);
    constexpr float moundRadius = 2.75F;
    floor.addDisc(diamond.mound(), moundRadius * diamond.scale, clay, discHeight);
}

void addKeys(FloorMesh& floor, const Field& field) {
    constexpr float paintHeight = 0.008F;
    // On a full-sized court.
    constexpr float circleRadius = 1.8F;
    const glm::vec2 half = field.halfSize();
    const glm::vec2 key = basketballKey(half);
    for (const float from : {-half.x, half.x - key.x}) {
        floor.addRectangle({from, -key.y}, {from + key.x, key.y}, vertexColor(field.surround, 2), paintHeight);
    }
    floor.addDisc({0, 0}, key.y * circleRadius / keyHalfWidth, field.surround, paintHeight);
}

ModelPart buildSurface(const Field& field, const PitchArt& art) {
    constexpr float grassRepeat = 6.0F;
    constexpr float planksRepeat = 4.0F;
    const glm::vec2 half = field.halfSize();
    const glm::vec2 outer = half + static_cast<float>(field.margin);
    const bool isLawn = field.sport == Sport::Football || field.sport == Sport::Baseball;
    FloorMesh floor{isLawn ? grassRepeat : planksRepeat};
    isLawn ? addMownGrass(floor, half, field.surface) : floor.addRectangle(-half, half, vertexColor(field.surface));
    floor.addFrame(-half, half, -outer, outer, field.surround);
    if (field.sport == Sport::Baseball) {
        addInfield(floor, field);
    } else if (field.sport == Sport::Basketball) {
        addKeys(floor, field);
    }
    return {floor.mesh, isLawn ? art.grass : field.sport == Sport::Basketball ? art.planks : nullptr};
}

/// Each line is a wide, mostly clear ribbon, so that mip levels smooth it at any distance without multisampling.
Mesh buildLines(const Field& field) {
    constexpr double longestCourt = 40;
    constexpr float pitchLineWidth = 0.12F;
    constexpr float courtLineWidth = 0.06F;
    const float width = field.length > longestCourt ? pitchLineWidth : courtLineWidth;
    Mesh mesh;
    for (const auto& line : pitchMarkings(field)) {
        for (std::size_t index = 0; index + 1 < line.size(); ++index) {
            const glm::vec3 from = atHeight(line[index], lineHeight);
            const glm::vec3 to = atHeight(line[index + 1], lineHeight);
            const glm::vec3 along = unitOr(to - from, {1, 0, 0});
            const glm::vec3 aside = glm::cross(along, worldUp) * (4 * width);
            // Lines with more are arcs, which have no corners to fill.
            constexpr std::size_t rectanglePoints = 5;
            const glm::vec3 overlap = along * (line.size() <= rectanglePoints ? width / 2 : 0);
            mesh.addQuad({from - overlap + aside, to + overlap + aside, to + overlap - aside, from - overlap - aside},
                         vertexColor(rgb(0xf4f6f0)), {0, 0}, {0, 1});
        }
    }
    return mesh;
}

} // namespace

Model buildPitch(const Field& field, const PitchArt& art) {
    const Equipment equipment = buildEquipment(field);
    return atFieldLevel({{buildSurface(field, art),
                          {equipment.solid},
                          {buildLines(field), art.line, Opacity::Blended},
                          {equipment.nets, art.net, Opacity::Blended}}},
                        field);
}

} // namespace grandstand
