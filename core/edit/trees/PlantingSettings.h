#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// How trees and reeds are planted. These are the tools' settings, and no part of a project.
struct Planting : Item {
    /// Where the project lacks it, its first species, or else a new one.
    Id species;
    double spacing = 12;
    double scale = 1;
    double scaleVariation = 0.15;
    int variant = 0;
    int variants = 3;
    double brush = 18;
    /// Likewise.
    Id bed;
    double reedBrush = 3;
    bool keepOff = true;
    double margin = 3;
};

template <>
const Schema& schemaOf<Planting>();

} // namespace grandstand
