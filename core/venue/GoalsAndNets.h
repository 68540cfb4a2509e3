#pragma once

#include "core/base/Mesh.h"
#include "core/project/items/Field.h"
#include "core/project/sports/FieldMeasures.h"

namespace grandstand {

/// What stands on a field, with its floor at height 0.
struct Equipment {
    Mesh solid;
    /// One repeat of its texture is one mesh of the net.
    Mesh nets;
};

/// Goals and corner flags, baskets, a net, a fence, a ring or a stage.
Equipment buildEquipment(const Field& field);

} // namespace grandstand
