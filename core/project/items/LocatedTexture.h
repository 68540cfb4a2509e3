#pragma once

#include "core/project/schema/Schema.h"

namespace grandstand {

/// An image to use for the texture of a model that has the same name as this item.
struct LocatedTexture : Item {
    std::string file;
};

template <>
const Schema& schemaOf<LocatedTexture>();

} // namespace grandstand
