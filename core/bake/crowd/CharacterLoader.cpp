#include "core/bake/crowd/CharacterLoader.h"

#include "core/art/spectators/SpectatorArt.h"
#include "core/performance/CacheKey.h"

namespace grandstand {
namespace {

LoadedCharacter loadedCharacterOf(std::uint64_t key, Character character, const List<Pose>& poses,
                                  const List<PoseClip>& chosen) {
    const CharacterMotion motion = motionOf(character, poses, chosen);
    SkinnedCharacter skinned = skinnedCharacterOf(character, motion);
    std::vector<ClipMeasures> measures = measureClips(skinned, character.looksSymmetric, poses);
    std::vector<PlayedClip> played(motion.loopOfPose.size());
    std::ranges::transform(motion.loopOfPose, played.begin(),
                           [&](int loop) { return PlayedClip{motion.loops[loop].name, motion.loops[loop].isOwn}; });
    return {key, std::move(character), std::move(skinned), std::move(measures), std::move(played)};
}

} // namespace

void CharacterLoader::sweep() {
    m_loaded.sweep();
}

Shared<LoadedCharacter> CharacterLoader::builtIn(int figure, const List<Pose>& poses) {
    const int index = (figure - 1) % figureCount();
    CacheKey key = CacheKey().add(index);
    for (const Pose& pose : poses) {
        key.add(pose.figure);
    }
    return m_loaded.get(key.value(),
                        [&] { return loadedCharacterOf(key.value(), builtInCharacter(index), poses, {}); });
}

Shared<LoadedCharacter> CharacterLoader::own(const Person& /*person*/, const List<Pose>& /*poses*/,
                                             AssetCache& /*assets*/) {
    return nullptr;
}

} // namespace grandstand
