#include "app/editor/characters/CharacterPictures.h"

#include "app/editor/widgets/TeamColors.h"
#include "core/atlas/AtlasPacking.h"
#include "core/atlas/CharacterSprites.h"
#include "core/runtime/tables/CharacterTexels.h"
#include "core/runtime/tables/ShaderLibrary.h"

namespace grandstand {
namespace {

ShaderLibrary::GsBakedView bakedViewOf(const PackCharacter& character, const ClipMoment& moment, glm::vec3 toEye) {
    std::vector<glm::vec4> records;
    appendClipRecords(records, character);
    const glm::vec4 clip = clipTexelOf(character, moment.clip, 0, records.size());
    appendPersonRecord(records, character, {}, nullptr);
    ShaderLibrary::GsSpectator spectator{};
    spectator.height = moment.head;
    spectator.ahead = moment.phase;
    return ShaderLibrary{.crowdTable = records}.gsBakedView(spectator, clip, toEye);
}

/// The frame that has this sprite, with no other view.
PlannedFrame frameShowing(const PackCharacter& character, int sprite) {
    for (const PlannedFrame& frame : framesOf(character)) {
        if (const auto view = std::ranges::find(frame.views, sprite, &PlannedFrame::View::sprite);
            view != frame.views.end()) {
            return {frame.moment, {*view}};
        }
    }
    return {.views = {{}}};
}

/// The light is to come from the same side once the picture is mirrored.
void mirrorNormals(Mask& mask) {
    for (glm::u8vec4& texel : mask.texels) {
        texel.z = static_cast<std::uint8_t>(texel.z > 0 ? 256 - texel.z : 0);
    }
}

} // namespace

DressedCharacter dressedIn(Shared<LoadedCharacter> loaded, int look) {
    if (!loaded) {
        return {};
    }
    const Character& character = loaded->character;
    const auto skin = share(CharacterSkin(character.drawTexture(std::min(look, character.lookCount - 1))));
    return {std::move(loaded), skin};
}

QImage drawPortrait(const DressedCharacter& character, const Kit& kit, QSize size) {
    const int clip = character.loaded->skinned.rig.poseClips.front();
    const StanceMeasures& standing = character.loaded->measures[clip].stances.front();
    constexpr float filled = 0.92F;
    const float perMetre = filled * std::min(static_cast<float>(size.height()) / standing.bounds.high.y,
                                             static_cast<float>(size.width()) / 2 / std::ranges::max(standing.reaches));
    return drawMesh(character, {clip, static_cast<float>(standing.head)},
                    {.yaw = -0.4F,
                     .texelsPerMetre = perMetre,
                     .size = {size.width(), size.height()},
                     .ground = (static_cast<float>(size.height()) / perMetre - standing.bounds.high.y) / 2},
                    kit);
}

QImage drawMesh(const DressedCharacter& character, const ClipMoment& moment, const CharacterCamera& camera,
                const Kit& kit) {
    const SkinnedCharacter& mesh = character.loaded->skinned;
    const std::vector<Vertex> posed = posedVerticesOf(mesh, moment, 0);
    return withTeamColors(withOwnShading(rasterizeCharacter({posed, mesh.trianglesAt(0), *character.skin}, camera)),
                          kit);
}

CardPicture drawCard(const DressedCharacter& character, const SpritePlan& plan, const ClipMoment& moment,
                     const CharacterCamera& camera, const Kit& kit) {
    const ShaderLibrary::GsBakedView view = bakedViewOf(plan.character, moment, camera.toEye());
    const PlannedFrame frame = frameShowing(plan.character, view.sprite);
    MaskedImage cell =
        spriteOf(packAtlas(drawPlannedFrame(character.loaded->skinned, *character.skin, plan, frame)), 0);
    const bool isMirrored = view.mirror < 0;
    if (isMirrored) {
        mirrorNormals(cell.mask);
    }
    const CharacterCamera baked = cameraOf(plan, frame.views.front());
    const double enlarged = camera.texelsPerMetre / baked.texelsPerMetre;
    // A card hangs from the head.
    const QPointF corner =
        inPictureOf(camera, worldUp * moment.head) - inPictureOf(baked, worldUp * view.head) * enlarged;
    const glm::vec3 treadEdge =
        worldUp * (view.head - moment.head) + facing(baked.yaw) * static_cast<float>(plan.character.width / 2);
    return {.cell = withTeamColors(withOwnShading(std::move(cell)), kit).mirrored(isMirrored, false),
            .place = {corner, QSizeF(baked.size.x, baked.size.y) * enlarged},
            .bottom = corner.y() + inPictureOf(baked, treadEdge).y() * enlarged,
            .yaw = qRound(glm::degrees(view.yaw)),
            .elevation = qRound(glm::degrees(view.elevation)),
            .isMirrored = isMirrored};
}

QPointF inPictureOf(const CharacterCamera& camera, glm::vec3 point) {
    const glm::vec3 right = across(camera.yaw);
    const glm::vec3 up = glm::cross(camera.toEye(), right);
    return QPointF(camera.size.x / 2.0, camera.size.y) +
           QPointF(glm::dot(point, right), -camera.ground - glm::dot(point, up)) * camera.texelsPerMetre;
}

std::optional<MeshSurface> surfaceSeenAt(const DressedCharacter& character, const ClipMoment& moment,
                                         const CharacterCamera& camera, glm::ivec2 texel) {
    const SkinnedCharacter& mesh = character.loaded->skinned;
    const std::vector<Vertex> posed = posedVerticesOf(mesh, moment, 0);
    const MeshPoint point = pointSeenAt({posed, mesh.trianglesAt(0), *character.skin}, camera, texel);
    if (point.triangle < 0) {
        return std::nullopt;
    }
    const RiggedModel& model = character.loaded->character.model;
    const RiggedPart& part = model.parts[mesh.parts[mesh.trianglesAt(0)[point.triangle].vertices.x]];
    return MeshSurface{part.name, model.materials[part.material].name,
                       toTexel(unitColor(character.skin->at(point.uv, 0).first) * point.vertexColor)};
}

} // namespace grandstand
