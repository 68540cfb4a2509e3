#pragma once

#include "core/bake/AssetCache.h"
#include "core/bake/crowd/JoinedCharacter.h"
#include "core/characters/baking/ClipMeasures.h"

namespace grandstand {

/// The clip that plays one of the project's poses.
struct PlayedClip {
    /// The character's own name for it, or else the built-in clip's.
    std::string name;
    bool isOwn = false;
    /// Of its own clip that plays while it sits, or empty.
    std::string seatedName;
};

/// All that is known of a character before any sprite is drawn.
struct LoadedCharacter {
    /// A hash of all that it is made from.
    std::uint64_t key = 0;
    Character character;
    SkinnedCharacter skinned;
    std::vector<ClipMeasures> measures;
    /// For each of the project's poses.
    std::vector<PlayedClip> clipOfPose;
    /// Empty for a built-in figure.
    CharacterContents contents;

    bool isOwn() const { return !contents.partNames.empty(); }
};

/// Makes characters of built-in figures and of artists' files, and keeps them for as long as each bake asks for them.
class CharacterLoader {
public:
    /// Forgets what has not been asked for since the last call.
    void sweep();

    /// `figure` counts from 1, and wraps round after the last. May be called from several threads at once.
    Shared<LoadedCharacter> builtIn(int figure, const List<Pose>& poses);

    /// Of a person who has a model. It reports what is wrong with their files, and is null where the model cannot be
    /// read.
    Shared<LoadedCharacter> own(const Person& person, const List<Pose>& poses, AssetCache& assets);

private:
    /// The stages of an artist's character, so that a new colour reads no file and a new clip paints no texture.
    BakeCache<JoinedCharacter> m_joined;
    BakeCache<std::pair<Character, double>> m_dressed;
    BakeCache<LoadedCharacter> m_loaded;
};

} // namespace grandstand
