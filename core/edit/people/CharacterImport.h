#pragma once

#include "core/project/Project.h"

#include <span>

// Bringing rigged characters and their clips into a project. On failure nothing has changed, and the error names the
// file.

namespace grandstand {

struct LoadedCharacter;

enum class ModelKind {
    /// Also a file that cannot be read, whose fault is told when it is imported.
    Scenery,
    /// It is mostly skinned, or is a humanoid that is partly skinned or has clips.
    Character,
    /// It has clips and no triangles.
    Clips
};

/// Reads the file, but none of its textures.
ModelKind modelKindOf(const std::string& path);

struct CharacterImport {
    Id person;
    /// False where a person already had this model.
    bool isNew = true;
    /// Sentences for the artist, on what was hidden, left out or not found.
    std::vector<std::string> notes;
};

/// Adds a person named after the file or, where one already has it as their model, updates that one. Any model will do,
/// with a skeleton or without. A new person's rigid parts are hidden where they are named as weapons. It fails where a
/// file cannot be read, or where one of `clipFiles` has no clip that fits a bone.
Result<CharacterImport> importCharacter(Project& project, const std::string& model,
                                        std::span<const std::string> clipFiles = {});

/// Adds those of `clipFiles` that `person`, who has a model, lacks. Fails as `importCharacter` does.
Result<CharacterImport> addClipFiles(Project& project, const Id& person, std::span<const std::string> clipFiles);

/// The built-in figures keep their shares, for when they are seated again.
void unseatBuiltInPeople(Project& project);

/// A sentence for each way in which a character is not seated as a person of its height would be.
std::vector<std::string> seatingNotesOf(const LoadedCharacter& loaded, const Person& person);

} // namespace grandstand
