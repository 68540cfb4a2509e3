#pragma once

#include "core/edit/models/ModelPlacement.h"

#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace grandstand {

/// How to search a model for seats. What is not given stays as it was.
struct SearchOptions {
    std::string seatsOn;
    std::vector<std::string> parts;
    std::vector<std::string> materials;
    std::optional<double> seatWidth;
    std::optional<double> rowDepth;
    std::optional<int> aislesEvery;
    bool seatBare = false;

    bool empty() const {
        return seatsOn.empty() && parts.empty() && materials.empty() && !seatWidth && !rowDepth && !aislesEvery &&
               !seatBare;
    }
};

void addSearchOptions(CLI::App& command, SearchOptions& options);

// Each says what it did on standard error.

/// With `search` it also finds seats and, where the project has that file in that place, uses that model.
Result<Project> withModel(Project project, const std::string& file, const ModelPlacement& placement,
                          const SearchOptions* search);
Result<Project> withSeats(Project project, const std::string& file);

} // namespace grandstand
