#pragma once

#include "core/bake/AssetCache.h"
#include "core/characters/baking/ClipMeasures.h"

namespace grandstand {

/// The clip that plays one of the project's poses.
struct PlayedClip {
    /// The character's own name for it, or else the built-in clip's.
    std::string name;
    bool isOwn = false;
};

/// What an artist's files hold, before the artist's choices.
struct CharacterContents {
    /// Of every object of the model, hidden or not. No two are the same.
    std::vector<std::string> partNames;
    /// Before any correction. Its joints are those of `Character::model`.
    HumanoidMap foundHumanoid;
    /// How tall the files say that the character is, in metres.
    double statedHeight = 0;
    /// Sentences on what was left out or ignored, and on a skeleton that is missing or is not a humanoid.
    std::vector<std::string> notes;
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
    BakeCache<LoadedCharacter> m_loaded;
};

} // namespace grandstand
