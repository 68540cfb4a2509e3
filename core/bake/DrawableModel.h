#pragma once

#include "core/formats/models/import/ModelImport.h"

namespace grandstand {

/// An imported model whose triangles and vertices are in the order that a GPU draws fastest.
struct DrawableModel : ImportedModel {
    /// Each object keeps its own range of triangles. Blended triangles keep the artist's order, which shows.
    explicit DrawableModel(ImportedModel imported);

    /// `shapeDigestOf` the model in the order of its file, which is what seats are found on.
    std::string shape;
};

} // namespace grandstand
