#include "core/runtime/tables/CharacterTexels.h"

#include "core/runtime/tables/AtlasTexels.h"
#include "core/runtime/tables/ShaderLibrary.h"

namespace grandstand {
namespace {

glm::vec4 texelOfList(const std::vector<double>& values, float unused) {
    glm::vec4 texel(unused);
    for (int index = 0; index < std::ssize(values); ++index) {
        texel[index] = static_cast<float>(values[index]);
    }
    return texel;
}

} // namespace

void appendClipRecords(std::vector<glm::vec4>& texels, const PackCharacter& character) {
    constexpr float neverReachedHead = -100;
    for (const CharacterClip& clip : character.clips) {
        std::array<glm::vec4, ShaderLibrary::gsTexelsPerClip> record{};
        record[ShaderLibrary::gsClipLoopTexel] = {clip.loop, clip.seatedLoop, clip.loopRows, clip.length};
        record[ShaderLibrary::gsClipEntryTexel] = {clip.entry, clip.entryRows, clip.faceShift};
        record[ShaderLibrary::gsClipSpritesTexel] = {clip.frames, clip.raisedFrames, clip.bakedYaws(character.yaws),
                                                     clip.firstSprite};
        record[ShaderLibrary::gsClipStancesTexel] = texelOfList(clip.stances, neverReachedHead);
        texels.insert(texels.end(), record.begin(), record.end());
    }
}

void appendPersonRecord(std::vector<glm::vec4>& texels, const PackCharacter& character, const Pack::Person& person,
                        const Shared<Atlas>& skins) {
    std::array<glm::vec4, ShaderLibrary::gsTexelsPerCharacter> record{};
    record[ShaderLibrary::gsCharacterViewsTexel] = {character.yaws, character.elevations.size(), person.firstSprite,
                                                    person.skin};
    record[ShaderLibrary::gsCharacterElevationsTexel] = glm::radians(texelOfList(character.elevations, 0));
    record[ShaderLibrary::gsCharacterGroundsTexel] = texelOfList(character.grounds, 0);
    record[ShaderLibrary::gsCharacterBonesTexel] = {character.firstBoneTexel, character.texelsPerRow(),
                                                    character.lowerBones, character.standingHead};
    record[ShaderLibrary::gsCharacterStancesTexel] = {character.stanceRows, character.lowestHead, character.headStep,
                                                      0};
    std::ranges::copy(std::bit_cast<std::array<glm::vec4, 2>>(texelsDescribing(skins)),
                      record.begin() + ShaderLibrary::gsCharacterAtlasTexel);
    texels.insert(texels.end(), record.begin(), record.end());
}

glm::vec4 clipTexelOf(const PackCharacter& character, int clip, std::size_t clipRecords, std::size_t personRecord) {
    return {clipRecords + static_cast<std::size_t>(clip) * ShaderLibrary::gsTexelsPerClip, 0, personRecord,
            character.clips[clip].movesLegs};
}

} // namespace grandstand
