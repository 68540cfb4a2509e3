#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// A person of plain rectangles, 1.75 m tall and in a shirt of the team's first colour. Each standard pose has a front
/// and a back view. Watching, praying and head in hands have one frame, and the others have two, with the arms raised.
/// The pictures last until the test program ends.
Person flatArtPerson();

/// With that person in place of its own people.
Project withFlatArt(Project project);

} // namespace grandstand
