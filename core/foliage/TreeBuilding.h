#pragma once

#include "core/project/items/Plants.h"
#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// What the billboards of a leaf group or a reed bed show.
struct PlantSprites {
    /// Null in a bake without pictures.
    Shared<Atlas> atlas;
    int count = 1;
    /// Width over height.
    double aspect = 1;
};

/// All that a species takes from pictures and files.
struct TreeArt {
    Shared<Image> bark;
    /// In its file's own units and axes. May be null.
    Shared<Model> trunk;
    /// One for each leaf group.
    std::vector<PlantSprites> leaves;
};

/// One variant of a species, with its wood at every level of detail and its shaded leaves. It has no impostors yet, and
/// its leaves thin by rule of thumb.
Pack::Species buildTree(const Species& recipe, int variant, const TreeArt& art);

/// The species's name, with "#" and the number after it for any variant but 0.
std::string variantName(const std::string& species, int variant);

} // namespace grandstand
