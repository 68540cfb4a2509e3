#pragma once

#include "core/base/Mesh.h"
#include "core/foliage/BranchSkeleton.h"

namespace grandstand {

/// The wood of every branch but the ghosts. Each branch starts at the middle of one of its parent's rings, so that
/// whatever moves the vertices keeps the joint closed.
/// `pixel` is the metres that one pixel spans, or 0 for the finest level. Of the branches much thinner than that only a
/// share is kept, and thickened to cover as much as all would. A larger `pixel` keeps a subset.
Mesh buildBark(const Species& species, std::span<const CenterLine> centerLines, float pixel);

} // namespace grandstand
