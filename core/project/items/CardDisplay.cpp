#include "core/project/items/CardDisplay.h"

#include "core/project/schema/SchemaBuilder.h"

namespace grandstand {

template <>
const Schema& schemaOf<CardDisplay>() {
    using D = CardDisplay;
    static const Schema schema =
        SchemaBuilder<D>("card display")
            .notAddable()
            .notOutlined()
            .choice("source", "Show", &D::source, displaySourceNames, "It replaces the cards that these seats have.")
            .text("text", "Text", &D::text, "A few large letters read best.")
            .color("color", "Colour", &D::color, "Of the letters.")
            .file("file", "Image", &D::file, Parameter::Kind::ImageFile,
                  "Each seat takes one colour from it. The cards stay if the file goes.")
            .mayBeAbsent()
            .flag("filled", "Fill the rest", &D::filled, "Gives a card to the seats that the picture misses.")
            .color("background", "Background", &D::background, "The colour of those cards.")
            .choice("fit", "Fit", &D::fit, fitNames,
                    "Shows the whole picture, covers every seat with it, or stretches it to do both.")
            .number("size", "Size", &D::size, "%", {5, 400}, "Of the fitted picture.")
            .number("right", "Move right", &D::right, "%", {-100, 100}, "Of the seats' width.")
            .number("up", "Move up", &D::up, "%", {-100, 100}, "Of the seats' height.")
            .build();
    return schema;
}

} // namespace grandstand
