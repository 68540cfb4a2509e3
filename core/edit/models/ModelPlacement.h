#pragma once

#include "core/edit/models/SearchableFile.h"

#include <optional>

namespace grandstand {

/// What is not given here is taken from the model's file.
struct ModelPlacement {
    std::optional<double> scale;
    std::optional<UpAxis> up;
    glm::dvec3 offset{0};
    std::optional<double> yaw;
    /// Moves the model to the field, and then by `offset`. Without a `yaw` it also turns a whole ground to suit.
    bool center = false;

    PlacedModel appliedTo(const std::string& path, const SearchableFile& file, const Field& field = {}) const;
};

} // namespace grandstand
