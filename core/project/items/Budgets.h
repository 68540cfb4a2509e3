#pragma once

#include "core/project/schema/Schema.h"

namespace grandstand {

/// What the game can afford, which the preview measures itself against.
struct Budgets : Item {
    int quads = 100000;
    int draws = 1000;
    double textureMemory = 256;
    double frameTime = 16.7;
};

template <>
const Schema& schemaOf<Budgets>();

} // namespace grandstand
