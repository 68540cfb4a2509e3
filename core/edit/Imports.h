#pragma once

#include "core/project/Project.h"

#include <optional>

// Bringing files into a project. On failure nothing has changed, and the error names the file.

namespace grandstand {

struct SurveyedFile;

/// What is not given here is taken from the model's file.
struct ModelPlacement {
    std::optional<double> scale;
    std::optional<UpAxis> up;
    glm::dvec3 offset{0};

    PlacedModel appliedTo(const std::string& path, const SurveyedFile& file) const;
};

/// Adds images, and the images in folders, as pictures of `person` or, where that is empty, of a new person.
/// File names may say more: "fan_clapping_back_2.png" is a frame of that pose from behind, and a name that ends in
/// "mask" is the mask of the picture without that ending. `pose` is for those that name none.
Result<Id> addPictures(Project& project, Id person, std::span<const std::string> paths, Pose pose = Pose::Watching);

} // namespace grandstand
