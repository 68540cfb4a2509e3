#pragma once

#include "core/base/Mesh.h"

namespace grandstand {

/// Makes each piece of `scenery` that looks like an earlier one, turned about Y and moved, share that one's model. Its
/// stand-in in `distant` gets the same transform, since players draw either with the one.
void shareRepeatedModels(Scene& scenery, Scene& distant);

/// With numbers rounded to what can be seen, so that they deflate well, and without the vertices and triangles that
/// this makes redundant. Triangles keep their order. Doing it again changes nothing.
Scene withRoundedMeshes(Scene scene);

} // namespace grandstand
