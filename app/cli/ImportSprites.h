#pragma once

#include "core/project/Project.h"

#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace grandstand {

/// What the command line says of the sprites that it imports. Each may be empty.
struct SpriteOptions {
    /// Columns and rows.
    std::vector<int> grid;
    std::string rowsAre;
    std::string pose;
    /// In degrees.
    std::optional<double> yaw;
    std::optional<double> elevation;
    std::optional<double> yawPerRow;

    bool empty() const { return grid.empty() && rowsAre.empty() && pose.empty() && !yaw && !elevation && !yawPerRow; }
};

void addSpriteOptions(CLI::App& command, SpriteOptions& options);

/// Makes a person of a picture or a folder of them. Where the project has that picture already, the options change it.
/// Says what it did on standard error.
Result<Project> withSprites(Project project, const std::string& path, const SpriteOptions& options);

} // namespace grandstand
