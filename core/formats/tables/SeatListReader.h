#pragma once

#include "core/base/Error.h"

#include <glm/vec3.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace grandstand {

/// The seats of a CSV file.
struct SeatList {
    struct Entry {
        glm::vec3 position{0};
        /// In radians.
        std::optional<float> yaw;
        std::string region;
    };

    std::vector<Entry> entries;
    /// Sentences on what was passed over.
    std::vector<std::string> notes;
};

/// Reads the columns x, y and z, and yaw and region where there are such: by their headings or, with none, in that
/// order. Takes what spreadsheets write, and reports anything else by row and column.
Result<SeatList> parseSeatList(std::string_view text);

/// Errors give the cause alone.
Result<SeatList> readSeatList(const std::string& path);

/// Whether the file at `path` begins as a list of seats does.
bool isSeatList(const std::string& path);

} // namespace grandstand
