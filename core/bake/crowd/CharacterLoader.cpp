#include "core/bake/crowd/CharacterLoader.h"

#include "core/art/spectators/SpectatorArt.h"
#include "core/performance/CacheKey.h"

namespace grandstand {
namespace {

LoadedCharacter loadedCharacterOf(std::uint64_t key, Character character, const List<Pose>& poses,
                                  const List<PoseClip>& chosen) {
    SkinnedCharacter skinned = skinnedCharacterOf(character, motionOf(character, poses, chosen));
    std::vector<ClipMeasures> measures = measureClips(skinned, character.looksSymmetric, poses);
    return {key, std::move(character), std::move(skinned), std::move(measures)};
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
