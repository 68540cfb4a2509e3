#include "core/stands/bowl/BowlDialogSettings.h"

#include "core/project/schema/SchemaBuilder.h"
#include "core/stands/checks/UsualDimensions.h"

namespace grandstand {

template <>
const Schema& schemaOf<BowlSettings>() {
    using Bowl = BowlSettings;
    static const Schema schema =
        SchemaBuilder<Bowl>("bowl")
            .choice("shape", "Shape", &Bowl::shape, bowlShapeNames, "Of the front row, seen from above.")
            .choice("corners", "Corners", &Bowl::corners, cornerNames, "Open corners leave four separate stands.")
            .number("tiers", "Tiers", &Bowl::tiers, "", {1, 3}, "How many decks of seats stand one above another.")
            .choice("roofs", "Roofs", &Bowl::roofs, roofNames, "Which stands of the top tier are covered.")
            .section("Rows")
            .number("lowerRows", "Lower tier", &Bowl::lowerRows, "rows", {4, 60}, "The rows next to the pitch.")
            .number("middleRows", "Middle tier", &Bowl::middleRows, "rows", {4, 60}, "The rows of the second of three.")
            .number("upperRows", "Upper tier", &Bowl::upperRows, "rows", {4, 60}, "The rows of the top tier.")
            .number("rowDepth", "Row depth", &Bowl::rowDepth, "m", {shallowestRow, 1.5}, "From one riser to the next.")
            .flag("entrances", "Entrances", &Bowl::entrances, "Cuts one into each block of 14 rows or more.")
            .section("Sightlines")
            .number("runOff", "Run-off", &Bowl::runOff, "m", {3, 40},
                    "From the lines to the nearest front row. More of it lets the rows climb more gently.")
            .number("cValue", "C-value", &Bowl::cValue, "mm", {60, 200},
                    "How far each view clears the eye in front: 60 is poor, 90 good and 120 excellent. It sets the "
                    "risers.")
            .section("Seats")
            .color("seatColor", "Colour", &Bowl::seatColor, "Shows wherever a seat is empty.")
            .reference("region", "Region", &Bowl::region, "regions", "Unpainted", "Who sits in the ground.")
            .reference("visitors", "East end", &Bowl::visitors, "regions", "The same", "Who sits behind the east goal.")
            .flag("replaces", "Replace stands", &Bowl::replaces, "Removes the stands that the project already has.")
            .build();
    return schema;
}

} // namespace grandstand
