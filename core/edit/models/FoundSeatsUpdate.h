#pragma once

#include "core/seatfinding/SeatFinder.h"
#include "core/seatfinding/reload/SeatMatching.h"

#include <optional>
#include <string>

// Putting found and imported seats into a project. On failure nothing has changed.

namespace grandstand {

/// A model's file, read and ready to be searched.
struct SearchableFile {
    Shared<SearchableModel> searchable;
    double metresPerUnit = 1;
    UpAxis up = UpAxis::Y;
    /// On the textures and materials that could not be read.
    std::vector<std::string> textureWarnings;
    /// The turn in degrees that the file's front axis asks for. Any other turn adds to it.
    double yaw = 0;
    /// Sentences on what was left out or ignored.
    std::vector<std::string> notes;
};

/// Errors name the file. The `located` textures decide what can be seen through.
Result<SearchableFile> loadSearchableFile(const std::string& path, const List<LocatedTexture>& located = {});

struct SeatingReport {
    std::size_t seats = 0;
    std::size_t blocks = 0;
    std::size_t stands = 0;
    /// Where they took the place of others.
    std::optional<SeatChanges> changes;
    /// Then the stands and blocks that gained seats, with only those seats.
    std::vector<Stand> added;
    /// Sentences on what else was done.
    std::vector<std::string> notes;

    /// Such as "1200 seats in 4 blocks of 1 stand; 0 added, 300 moved and 24 lost".
    /// `write` may spell the numbers in the artist's own way.
    std::string summary(std::string (*write)(std::size_t) = nullptr) const;
};

/// Puts `found` in the place of the seats that were last found on `model`, with their paint. The model keeps those
/// that are not found again. Seats that the artist laid stay, and with the `searchable` that was searched they follow
/// surfaces that have moved in the file.
Result<SeatingReport> seatModel(Project& project, const Id& model, const FoundSeats& found,
                                const SearchableModel* searchable = nullptr);

/// Adds the seats of a CSV file, and any regions that it names and the project lacks. Errors name the file.
Result<SeatingReport> importSeatFile(Project& project, const std::string& path);

} // namespace grandstand
