#include "core/edit/trees/PlantingSettings.h"

#include "core/project/schema/SchemaBuilder.h"

namespace grandstand {

template <>
const Schema& schemaOf<Planting>() {
    using P = Planting;
    static const Schema schema =
        SchemaBuilder<P>("planting")
            .reference("species", "Species", &P::species, "species", "", "What to plant.")
            .number("spacing", "Spacing", &P::spacing, "m", {0.3, 200},
                    "From one tree to the next along a line, and the least in a scatter.")
            .number("brush", "Brush radius", &P::brush, "m", {1, 200}, "Of the scatter brush.")
            .number("scale", "Scale", &P::scale, "", {0.05, 20}, "Multiplies the species's size.")
            .number("scaleVariation", "Scale variation", &P::scaleVariation, "", {0, 0.8},
                    "How much larger or smaller a tree may be.")
            .number("variant", "First variant", &P::variant, "", {0, maxVariant - 100},
                    "Each number is another tree from the same recipe.")
            .number("variants", "Variants", &P::variants, "", {1, 32},
                    "How many to mix, from the first. Each is stored once in the pack.")
            .reference("bed", "Reed bed", &P::bed, "reeds", "", "What the reed brush adds to. A bed has one look.")
            .number("reedBrush", "Brush radius", &P::reedBrush, "m", {0, 50},
                    "Of the reed brush. At 0, a click sets one billboard.")
            .flag("keepOff", "Avoid field and stands", &P::keepOff,
                  "Plants nothing on the field, its run-off or the stands. Lines and scatters also keep their crowns "
                  "clear of "
                  "stands, masts and models.")
            .number("margin", "Margin", &P::margin, "m", {0, 100},
                    "How far trunks keep from the run-off and the stands.")
            .build();
    return schema;
}

} // namespace grandstand
