#pragma once

#include "core/characters/rig/HumanoidMap.h"
#include "core/formats/models/rigs/RiggedImport.h"
#include "core/project/items/People.h"

namespace grandstand {

/// What an artist's files hold, before the artist's choices.
struct CharacterContents {
    /// Of every object of the model, hidden or not. No two are the same.
    std::vector<std::string> partNames;
    /// Before any correction. Its joints are those of `Character::model`.
    HumanoidMap foundHumanoid;
    /// How tall the files say that the character is, in metres.
    double statedHeight = 0;
    /// In metres, in the crowd.
    double height = 0;
    /// Sentences on what was left out or ignored, and on a skeleton that is missing or is not a humanoid.
    std::vector<std::string> notes;
};

/// A character's model with the clips of all its files.
struct JoinedCharacter {
    RiggedModel model;
    /// All but the height, which depends on the artist's choices.
    CharacterContents contents;
    /// For each clip file, why its clips were left out. The errors give the cause alone.
    std::vector<Result<>> clipFiles;
};

/// How the model of `person` is read.
inline RigContents rigContentsOf(const Person& person) {
    return person.clipFiles.empty() ? RigContents::Character : RigContents::CharacterForClipFiles;
}

/// Those of `clipFiles` that are null are passed over.
JoinedCharacter joinCharacterFiles(const ImportedRig& model, std::span<const Shared<ImportedRig>> clipFiles);

} // namespace grandstand
