#pragma once

#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

namespace grandstand {

/// The height of `hillsideProject`'s ground. Beyond 70 m from the centre it climbs 1 in 4 to the east, and falls as
/// fast to the west.
inline double hillsideHeight(double x) {
    return (x - std::clamp(x, -70.0, 70.0)) / 4;
}

/// The sample on a model of that ground, with its "tree" at (90, 5, 0).
inline Project hillsideProject(const TempFolder& scratch) {
    Project project = sampleProject();
    project.field.edit().grounds = false;
    project.models.add(
        {{"hill", "Hill"},
         scratch.write("hill.obj", "v 70 0 100\nv 170 25 100\nv 170 25 -100\nv 70 0 -100\nf 1 2 3 4\n"
                                   "v -170 -25 100\nv -70 0 100\nv -70 0 -100\nv -170 -25 -100\nf 5 6 7 8\n")});
    project.trees.edit(0).position = {90, 5, 0};
    return project;
}

} // namespace grandstand
