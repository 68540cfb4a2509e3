#include "core/project/items/Budgets.h"

#include "core/project/schema/SchemaBuilder.h"

namespace grandstand {

template <>
const Schema& schemaOf<Budgets>() {
    static const Schema schema =
        SchemaBuilder<Budgets>("budgets")
            .number("quads", "Quads", &Budgets::quads, "", {1, 1e9},
                    "Spectators' billboards, leaves and reeds in one frame.")
            .number("draws", "Draws", &Budgets::draws, "", {1, 1e6}, "Draw calls in one frame.")
            .number("textureMemory", "Texture memory", &Budgets::textureMemory, "MB", {1, 65536},
                    "The pack's sheets and textures, with their mip levels.")
            .number("frameTime", "Frame time", &Budgets::frameTime, "ms", {0.1, 10000},
                    "Of the preview, on this computer.")
            .build();
    return schema;
}

} // namespace grandstand
