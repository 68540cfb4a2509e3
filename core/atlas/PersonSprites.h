#pragma once

#include "core/base/Error.h"
#include "core/project/items/People.h"
#include "core/project/items/Pose.h"
#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// All the sprites of one person of flat art. Nothing is drawn until it is asked for.
struct PersonSprites {
    /// One or, for a painted strip, one a seat from left to right. Where a sheet's rows are people, there are that many
    /// for each row in turn. Their clips count from the first sprite here.
    std::vector<Pack::Person> persons;
    int count = 0;
    /// Draws one sprite into a cell that many texels wide. May be called from several threads at once.
    std::function<MaskedImage(int sprite, int cellWidth)> draw;
    /// How many of `persons` sit side by side as one strip.
    int seats = 1;
};

/// The decoded files of one `Picture`. `mask` may be null.
struct PictureFiles {
    Shared<Image> image;
    Shared<Image> mask;
};

/// Cuts, scales and masks the artist's own pictures. `files` has an entry for each. A picture whose pose is not among
/// `poses` shows the first.
Result<PersonSprites> ownSprites(const Person& person, std::span<const PictureFiles> files, const List<Pose>& poses);

} // namespace grandstand
