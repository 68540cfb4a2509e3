#pragma once

#include "core/base/Error.h"
#include "core/project/Project.h"
#include "core/seatfinding/model/SearchableModel.h"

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

/// Finds the seats of the model `id`, and says on standard error what it found and what it left bare.
Result<> findAndReport(Project& project, const Id& id, const SearchableModel& searchable, const SearchOptions& search);

/// One a line, on standard error.
void printNotes(const std::vector<std::string>& notes);

} // namespace grandstand
