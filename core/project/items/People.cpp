#include "core/project/items/People.h"

#include "core/project/schema/ItemTitles.h"
#include "core/project/schema/SchemaBuilder.h"

namespace grandstand {
namespace {

std::string pictureTitle(const Path& path) {
    const std::string& file = path.back().as<Picture>()->file;
    return file.substr(file.rfind('/') + 1);
}

} // namespace

template <>
const Schema& schemaOf<Picture>() {
    static const Schema schema =
        SchemaBuilder<Picture>("picture")
            .title(pictureTitle)
            .notAddable()
            .file("file", "Image", &Picture::file, Parameter::Kind::ImageFile,
                  "A picture with a clear background. It reloads when it changes.")
            .choice("pose", "Pose", &Picture::pose, poseNames,
                    "Several pictures of one pose play as its frames, in order.")
            .choice("side", "Side", &Picture::side, sideNames, "Without a back, the front shows from behind too.")
            .choice("density", "Density", &Picture::density, densityNames,
                    "A sparse picture stands in where the crowd is thin.")
            .file("mask", "Mask", &Picture::mask, Parameter::Kind::ImageFile,
                  "Red or white takes the team's first colour, and green its second.")
            .section("Grid sheet")
            .number("columns", "Columns", &Picture::columns, "", {1, 64},
                    "Cells across the image. They play as frames.")
            .number("rows", "Rows", &Picture::rows, "", {1, 64}, "Cells down the image.")
            .flag("rowsArePeople", "A person a row", &Picture::rowsArePeople,
                  "Each row shows another person. They divide the share between them.")
            .flag("rowsArePoses", "A pose a row", &Picture::rowsArePoses,
                  "Each row shows the next pose, starting from the one above. Rows after the eighth are left out.")
            .only([](const Picture& picture) { return !picture.rowsArePeople; })
            .build();
    return schema;
}

template <>
const Schema& schemaOf<Person>() {
    const auto hasPictures = [](const Person& person) { return !person.pictures.empty(); };
    static const Schema schema =
        SchemaBuilder<Person>("person")
            .named()
            .number("share", "Share", &Person::share, "", {0, 1000},
                    "How many seats get this person, against the others' shares.")
            .number("figure", "Built-in figure", &Person::figure, "", {1, 999},
                    "Which built-in spectator shows while there are no pictures.")
            .only(std::not_fn(hasPictures))
            .section("Own pictures")
            .number("height", "Height", &Person::height, "m", {0.2, 3.5},
                    "From the lowest painted pixel of the first picture to the top of the head.")
            .only(hasPictures)
            .number("reach", "Above the head", &Person::reach, "m", {0, 2},
                    "How far arms or a scarf rise over the head in the first picture.")
            .only(hasPictures)
            .flag("waistUp", "Waist up", &Person::waistUp,
                  "The pictures stop short of the feet, so their bottom edge is drawn on down.")
            .only(hasPictures)
            .number("people", "People across", &Person::people, "", {1, 24},
                    "More than one makes a painted strip, which covers that many seats.")
            .only(hasPictures)
            .section("Team colours, without a mask")
            .color("shirt", "Shirt colour", &Person::shirt, "Pixels of this hue take the team's first colour.")
            .only(hasPictures)
            .number("shirtTolerance", "Shirt tolerance", &Person::shirtTolerance, "", unitRange,
                    "How far from it a pixel may be. 0 masks nothing.")
            .only(hasPictures)
            .color("trim", "Trim colour", &Person::trim, "Pixels of this hue take the team's second colour.")
            .only(hasPictures)
            .number("trimTolerance", "Trim tolerance", &Person::trimTolerance, "", unitRange,
                    "How far from it a pixel may be. 0 masks nothing.")
            .only(hasPictures)
            .list("pictures", "Pictures", &Person::pictures, 512)
            .build();
    return schema;
}

} // namespace grandstand
