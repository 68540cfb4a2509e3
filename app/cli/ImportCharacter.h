#pragma once

#include "core/project/Project.h"

#include <CLI/CLI.hpp>

namespace grandstand {

struct CharacterOptions {
    std::vector<std::string> clips;
    bool only = false;

    bool empty() const { return clips.empty() && !only; }
};

void addCharacterOptions(CLI::App& command, CharacterOptions& options);

/// Adds or updates a character, tells what was found, and bakes the crowd's sprites into the disk cache. Any fault is
/// found before that bake.
Result<Project> withCharacter(Project project, const std::string& model, const CharacterOptions& options);

/// The same for people who are characters already. Unless it is empty, `model` takes the place of their own.
Result<Project> withCharactersReloaded(Project project, std::span<const Id> people, const std::string& model);

} // namespace grandstand
