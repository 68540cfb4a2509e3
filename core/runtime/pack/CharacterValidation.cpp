#include "core/runtime/pack/CharacterValidation.h"

#include "core/runtime/pack/ManifestChecks.h"

#include <span>

namespace grandstand {
namespace {

constexpr int mostCharacterYaws = 64;
constexpr int mostClipFrames = 64;

/// Whether `count` items from `first` are among `size`.
bool liesWithin(std::int64_t first, std::int64_t count, std::int64_t size) {
    return first >= 0 && count >= 1 && first + count <= size;
}

template <class Record>
bool liesWithin(std::int64_t first, std::int64_t count, const Records<Record>& records) {
    return liesWithin(first, count, records.size() > 0 ? std::ssize(*records) : INT32_MAX);
}

void checkShortList(const std::vector<double>& list, const ManifestPath& at, double low, double high) {
    at.require(!list.empty() && list.size() <= maxCharacterViewsInTexel, "must have from 1 to 4 entries");
    at.require(std::ranges::min(list) >= low && std::ranges::max(list) <= high,
               "must have entries from " + formatNumber(low) + " to " + formatNumber(high));
}

void checkCharacterClip(const CharacterClip& clip, const ManifestPath& at, const PackCharacter& character) {
    constexpr double shortestLoop = 0.001;
    constexpr std::string_view noSuchRow = "names a row that does not exist";
    at.require("loop", liesWithin(clip.loop, clip.loopRows, character.rows), noSuchRow);
    at.require("seatedLoop", liesWithin(clip.seatedLoop, clip.loopRows, character.rows), noSuchRow);
    at.require("entry", liesWithin(clip.entry, clip.entryRows, character.rows), noSuchRow);
    at.requireAtLeast("length", clip.length, shortestLoop);
    at.requireWithin("firstSprite", clip.firstSprite, 0, maxSprites - 1);
    at.requireWithin("frames", clip.frames, 1, mostClipFrames);
    at.requireWithin("raisedFrames", clip.raisedFrames, 1, mostClipFrames);
    checkShortList(clip.stances, at / "stances", -greatestHeight, greatestHeight);
    at.require("stances", std::ranges::is_sorted(clip.stances, std::greater()),
               "must go from the highest to the lowest");
}

void checkCharacterMesh(const PackCharacter& character, const ManifestPath& at, const PackCharacters& all,
                        const ManifestPath& allAt) {
    at.requireWithin("vertexCount", character.vertexCount, 1, maxCharacterVertices);
    at.require("firstVertex", liesWithin(character.firstVertex, character.vertexCount, all.vertices),
               "names a vertex that does not exist");
    const ManifestPath vertices = allAt / "vertices";
    for (int index = 0; all.vertices.size() > 0 && index < character.vertexCount; ++index) {
        const std::size_t record = character.firstVertex + index;
        const glm::vec3 position = all.vertices[record].position;
        vertices.requireOfRecord(record, std::isfinite(position.x + position.y + position.z), "has no place");
        vertices.requireOfRecord(
            record, glm::all(glm::lessThan(glm::ivec4(all.vertices[record].bones), glm::ivec4(character.bones))),
            "names a bone that does not exist");
    }
    const ManifestPath triangles = allAt / "triangles";
    checkEach(character.levels, at / "levels", [&](const TriangleRange& level, const ManifestPath& levelAt) {
        levelAt.require(liesWithin(level.first, level.count, all.triangles), "names a triangle that does not exist");
        for (int index = 0; all.triangles.size() > 0 && index < level.count; ++index) {
            const glm::ivec3 corners(all.triangles[level.first + index].vertices);
            triangles.requireOfRecord(level.first + index,
                                      glm::all(glm::lessThan(corners, glm::ivec3(character.vertexCount))),
                                      "names a vertex that does not exist");
        }
    });
}

void checkCharacterRig(const PackCharacter& character, const ManifestPath& at, const Pack::Crowd& crowd) {
    constexpr double leastHeadStep = 0.001;
    constexpr double widestCharacter = 100;
    at.requireWithin("bones", character.bones, 1, maxCharacterBones);
    at.requireWithin("lowerBones", character.lowerBones, 0, character.bones);
    const std::int64_t texels = std::int64_t{character.rows} * character.texelsPerRow();
    at.require("rows",
               liesWithin(character.firstBoneTexel, texels, maxBoneTexels) &&
                   liesWithin(character.firstBoneTexel, texels, crowd.characters.bones),
               "names a texel of bones that does not exist");
    at.requireWithin("stanceRows", character.stanceRows, 0, character.rows);
    at.requireWithin("lowestHead", character.lowestHead, -greatestHeight, greatestHeight);
    at.requireAtLeast("headStep", character.headStep, leastHeadStep);
    at.requireWithin("standingHead", character.standingHead, -greatestHeight, greatestHeight);
    at.requireWithin("width", character.width, 0, widestCharacter);
    at.requireWithin("yaws", character.yaws, 1, mostCharacterYaws);
    checkShortList(character.elevations, at / "elevations", -90, 90);
    checkShortList(character.grounds, at / "grounds", 0, widestCharacter);
    at.require("grounds", character.grounds.size() == character.elevations.size(),
               "must have an entry for each elevation");
    at.require("clips", !character.clips.empty() && character.clips.size() <= maxPoses, "has no clips, or too many");
    checkEach(character.clips, at / "clips", [&](const CharacterClip& clip, const ManifestPath& clipAt) {
        checkCharacterClip(clip, clipAt, character);
    });
    at.require("poseClips", character.poseClips.size() == crowd.poses.size(),
               "must have a clip for each of /crowd/poses");
    at.require("poseClips",
               std::ranges::all_of(character.poseClips, [&](int clip) { return indexes(clip, character.clips); }),
               "names a clip that does not exist");
}

void checkCharacterPerson(const Pack::Person& person, const ManifestPath& at, const Pack::Crowd& crowd) {
    const PackCharacters& characters = crowd.characters;
    at.require("character", indexes(person.character, characters.all), "names a character that does not exist");
    at.require("skin",
               liesWithin(person.skin, 1, characters.skins ? std::ssize(*characters.skins->sprites) : maxSprites),
               "names a skin that does not exist");
    const PackCharacter& character = characters.all[person.character];
    const std::int64_t sprites = crowd.atlas ? std::ssize(*crowd.atlas->sprites) : maxSprites;
    for (const CharacterClip& clip : character.clips) {
        at.require("firstSprite",
                   person.firstSprite >= 0 &&
                       liesWithin(std::int64_t{person.firstSprite} + clip.firstSprite,
                                  std::ssize(clip.stances) * character.spritesPerStance(clip), sprites),
                   "names a sprite that does not exist");
    }
}

} // namespace

void checkCharacters(const Pack::Crowd& crowd, const ManifestPath& at) {
    const PackCharacters& characters = crowd.characters;
    const ManifestPath all = at / "characters";
    all.require("all", characters.all.size() <= maxPersons, "has too many characters");
    all.requireWithin("meshCount", characters.meshCount, 0, maxMeshCount);
    all.require("meshPixelsPerMetre", characters.meshPixelsPerMetre > 0, "must be above 0");
    const ManifestPath bones = all / "bones";
    bones.require(characters.bones.size() <= maxBoneTexels, "has too many records");
    for (std::size_t index = 0; const BoneRecord& record : characters.bones) {
        bones.requireOfRecord(index++, std::isfinite(glm::dot(record.texel, glm::vec4(1))),
                              "has a number that is not finite");
    }
    checkEach(characters.all, all / "all", [&](const PackCharacter& character, const ManifestPath& characterAt) {
        checkCharacterRig(character, characterAt, crowd);
        checkCharacterMesh(character, characterAt, characters, all);
    });
    checkEach(crowd.persons, at / "persons", [&](const Pack::Person& person, const ManifestPath& personAt) {
        if (person.character != -1) {
            checkCharacterPerson(person, personAt, crowd);
        }
    });
}

} // namespace grandstand
