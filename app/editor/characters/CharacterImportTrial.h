#pragma once

#include "core/bake/crowd/CharacterBudget.h"

#include <QImage>
#include <QStringList>

namespace grandstand {

/// What importing some files would come to, known before any sprite is baked.
struct CharacterImportTrial {
    /// All of the project's, afterwards.
    List<Person> people;
    /// The last who is added or changed, and their portrait.
    Id person;
    QImage portrait;
    /// Every one of the artist's own who has a share of the seats.
    std::vector<Shared<LoadedCharacter>> ownCharacters;
    QStringList faults;
    QStringList notes;
};

struct CharacterFiles {
    std::vector<std::string> models;
    /// They go to each of `models` or, with none, to `person`.
    std::vector<std::string> clips;
    Id person;
};

/// Reads the files, which may take seconds.
Result<CharacterImportTrial> tryCharacterImport(Project project, const CharacterFiles& files, QSize portraitSize);

} // namespace grandstand
