#pragma once

#include "core/base/Error.h"
#include "core/seatfinding/model/SearchableModel.h"

#include <string>
#include <vector>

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
    bool isRigged = false;
};

/// Errors name the file. The `located` textures decide what can be seen through.
Result<SearchableFile> loadSearchableFile(const std::string& path, const List<LocatedTexture>& located = {});

} // namespace grandstand
