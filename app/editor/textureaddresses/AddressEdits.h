#pragma once

#include "app/editor/document/Document.h"

namespace grandstand {

/// A cell of the texture address table, which the project need not hold yet.
struct AddressCell {
    Id mode;
    Density density = Density::Full;
};

// Each is one undo step, and leaves the cell selected.

/// A pose that is new to the cell gets the mean of its weights. One that it has gains that much.
void addPose(Document& document, const AddressCell& cell, const Id& pose);
/// A sparse cell goes with its last pose, so that the full one applies again.
void removePose(Document& document, const AddressCell& cell, const Id& pose);
void togglePlayback(Document& document, const AddressCell& cell);

/// Makes the images at `paths` a pose of `person`, if that is one of the artist's own, or else of a new person, whom
/// it selects. With an empty `pose`, it takes the cell's most common one.
void addCellPictures(Document& document, const AddressCell& cell, const Id& pose, const QStringList& paths,
                     const Id& person);

} // namespace grandstand
