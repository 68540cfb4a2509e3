#pragma once

#include "tests/support/Cli.h"
#include "tests/support/TempFolder.h"

#include <nlohmann/json.hpp>

namespace grandstand {

/// A folder with a copy of the project in tests/fixtures/version-1/town, which reads `art/stand.obj` with its material
/// file and `concrete.png`, and the sprites `art/fan_*.png`. Tests change it as a script would.
class TownCopy : public TempFolder {
public:
    TownCopy();

    std::string project() const { return path("town.grandstand"); }
    nlohmann::json json() const { return nlohmann::json::parse(read("town.grandstand")); }
    void editJson(const std::function<void(nlohmann::json&)>& edit) const;

    CliRun exportTo(const std::string& name, std::vector<std::string> options = {}) const;
    /// The contents of every file at any depth, by its path in the folder.
    std::map<std::string, std::string> tree() const;
};

} // namespace grandstand
