#pragma once

#include "core/base/Error.h"

#include <CLI/CLI.hpp>

namespace grandstand {

struct CharacterOptions {
    std::vector<std::string> clips;
    bool only = false;

    bool empty() const { return clips.empty() && !only; }
};

void addCharacterOptions(CLI::App& command, CharacterOptions& options);

/// Adds the character to the project at `projectPath`, saves that, and bakes the crowd's sprites into the disk cache.
/// Any fault is found before the project is saved.
Result<> importCharacterInto(const std::string& projectPath, const std::string& model, const CharacterOptions& options);

} // namespace grandstand
