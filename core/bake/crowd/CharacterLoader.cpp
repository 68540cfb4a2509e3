#include "core/bake/crowd/CharacterLoader.h"

#include "core/art/spectators/SpectatorArt.h"
#include "core/bake/crowd/CharacterProblems.h"
#include "core/characters/rig/HumanoidSearch.h"
#include "core/characters/rig/Placing.h"
#include "core/characters/surface/TextureMerging.h"
#include "core/performance/CacheKey.h"

namespace grandstand {
namespace {

LoadedCharacter loadedCharacterOf(std::uint64_t key, Character character, const List<Pose>& poses,
                                  const List<PoseClip>& chosen) {
    const CharacterMotion motion = motionOf(character, poses, chosen);
    SkinnedCharacter skinned = skinnedCharacterOf(character, motion);
    std::vector<ClipMeasures> measures = measureClips(skinned, character.looksSymmetric, poses);
    std::vector<PlayedClip> played(motion.loopOfPose.size());
    std::ranges::transform(motion.loopOfPose, played.begin(), [&](int index) {
        const PoseLoop& loop = motion.loops[index];
        return PlayedClip{loop.name, loop.isOwn, loop.seatedName};
    });
    return {key, std::move(character), std::move(skinned), std::move(measures), std::move(played)};
}

/// A measure of a model's size at rest that no turn or move changes.
double spreadOfVertices(const RiggedModel& model) {
    const std::vector<glm::mat4> matrices = skinMatricesOf(model.joints, restPoseOf(model.joints));
    const glm::vec3 first = skinned(model.parts.front().vertices.front(), matrices).position;
    double sum = 0;
    for (const RiggedPart& part : model.parts) {
        for (const RiggedVertex& vertex : part.vertices) {
            sum += glm::distance(skinned(vertex, matrices).position, first);
        }
    }
    return sum;
}

/// With how many times as large its file has it.
std::pair<Character, double> characterAndStatedScale(const JoinedCharacter& joined, const Person& person) {
    RiggedModel model = joined.model;
    const auto isHidden = [&](const RiggedPart& part) { return hidesPart(person, part.name); };
    if (!std::ranges::all_of(model.parts, isHidden)) {
        std::erase_if(model.parts, isHidden);
    }
    const HumanoidMap humanoid = corrected(joined.contents.foundHumanoid, model, person.bones);
    const double statedSpread = spreadOfVertices(model);
    model = placedUpright(std::move(model), humanoid, person);
    const double spread = spreadOfVertices(model);
    return {characterWithOneTexture(std::move(model), humanoid, person), spread > 0 ? statedSpread / spread : 0};
}

} // namespace

void CharacterLoader::sweep() {
    m_joined.sweep();
    m_dressed.sweep();
    m_loaded.sweep();
}

Shared<LoadedCharacter> CharacterLoader::builtIn(int figure, const List<Pose>& poses) {
    const int index = (figure - 1) % figureCount();
    CacheKey key = CacheKey().add(index);
    for (const Pose& pose : poses) {
        key.add(pose.figure);
    }
    // Nearly every project has the standard poses, so every loader of a program shares those people.
    static BakeCache<LoadedCharacter> inStandardPoses;
    static const List<Pose> standard = standardPoses();
    const bool isStandard = std::ranges::equal(poses.items(), standard.items(), [](const auto& one, const auto& other) {
        return static_cast<const Pose&>(*one).figure == static_cast<const Pose&>(*other).figure;
    });
    return (isStandard ? inStandardPoses : m_loaded).get(key.value(), [&] {
        return loadedCharacterOf(key.value(), builtInCharacter(index), poses, {});
    });
}

Shared<LoadedCharacter> CharacterLoader::own(const Person& person, const List<Pose>& poses, AssetCache& assets) {
    const std::vector<AssetCache::RigFile> files = assets.rigsOf(person, rigContentsOf(person));
    if (!files.front().rig) {
        return nullptr;
    }
    CacheKey key = CacheKey().add(files.front().version);
    std::vector<Shared<ImportedRig>> clipFiles;
    for (const AssetCache::RigFile& file : std::span(files).subspan(1)) {
        if (!file.rig) {
            const ClipFile& item = person.clipFiles[clipFiles.size()];
            Problem problem = clipFileProblem(person, item, file.rig.error());
            problem.missing = item.file;
            assets.report(std::move(problem));
        }
        clipFiles.push_back(file.rig.value_or(nullptr));
        key.add(file.version);
    }
    const auto joined = m_joined.get(key.value(), [&] { return joinCharacterFiles(**files.front().rig, clipFiles); });
    for (Problem& problem : checkCharacterChoices(person, *joined)) {
        assets.report(std::move(problem));
    }
    Person looks = person;
    looks.name.clear();
    looks.share = 1;
    looks.clips = {};
    key.add(cacheKeyOf(looks, schemaOf<Person>(), true));
    const auto dressed = m_dressed.get(key.value(), [&] { return characterAndStatedScale(*joined, looks); });
    key.add(cacheKeyOf(Person{.clips = person.clips}, schemaOf<Person>(), true));
    for (const Pose& pose : poses) {
        key.add(cacheKeyOf(pose, schemaOf<Pose>(), false)).add(pose.name);
    }
    return m_loaded.get(key.value(), [&] {
        LoadedCharacter loaded = loadedCharacterOf(key.value(), dressed->first, poses, person.clips);
        loaded.contents = joined->contents;
        // An animal is sized by its length, and so is lower than the person's height.
        loaded.contents.height =
            loaded.character.humanoid.isHumanoid() ? person.height : loaded.skinned.rig.standingHead;
        loaded.contents.statedHeight = loaded.contents.height * dressed->second;
        return loaded;
    });
}

} // namespace grandstand
