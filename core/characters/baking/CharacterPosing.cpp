#include "core/characters/baking/CharacterPosing.h"

#include "core/runtime/tables/CharacterTexels.h"
#include "core/runtime/tables/ShaderLibrary.h"

namespace grandstand {

std::vector<Vertex> posedVerticesOf(const SkinnedCharacter& character, const ClipMoment& moment, int level) {
    const PackCharacter& rig = character.rig;
    std::vector<glm::vec4> records;
    appendClipRecords(records, rig);
    const glm::vec4 clip = clipTexelOf(rig, moment.clip, 0, records.size());
    appendPersonRecord(records, rig, {}, nullptr);
    const ShaderLibrary library{.crowdTable = records, .boneTable = texelsOf(std::span(character.bones))};
    const ShaderLibrary::GsMeshPose pose = library.gsMeshPose(clip, moment.head, moment.phase, moment.entry);
    std::vector<ShaderLibrary::GsBone> bones(rig.bones);
    for (int bone = 0; bone < rig.bones; ++bone) {
        bones[bone] = library.gsBone(pose, bone);
    }

    const glm::vec2 faceShift(rig.clips[moment.clip].faceShift);
    std::vector<Vertex> posed(character.levelVertices[level]);
    std::ranges::transform(
        std::span(character.vertices).first(posed.size()), posed.begin(), [&](const SkinnedVertexRecord& record) {
            ShaderLibrary::GsBone skin{glm::vec4(0), glm::vec4(0), glm::vec4(0)};
            for (int index = 0; index < 4 && record.weights[index] > 0; ++index) {
                const ShaderLibrary::GsBone& bone = bones[record.bones[index]];
                const float weight = static_cast<float>(record.weights[index]) / 255;
                skin = {skin.x + bone.x * weight, skin.y + bone.y * weight, skin.z + bone.z * weight};
            }
            return Vertex{.position = library.gsMovedBy(skin, record.position, 1),
                          .normal = unitOr(library.gsMovedBy(skin, record.normal, 0), worldUp),
                          .uv = glm::vec2(record.uv) / 65535.0F + faceShift * static_cast<float>(record.isFace),
                          .color = record.color};
        });
    return posed;
}

} // namespace grandstand
