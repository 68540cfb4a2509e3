#include "core/project/items/People.h"

#include "core/project/schema/ItemTitles.h"
#include "core/project/schema/SchemaBuilder.h"

#include <algorithm>
#include <cmath>

namespace grandstand {
namespace {

/// By `PictureSide`.
constexpr std::array<double, 8> sideYaws{0, 180, 90, -90, 45, -45, 135, -135};
constexpr Range sheetCellsRange{1, 256};
constexpr std::size_t mostPictures = 4096;
constexpr std::size_t mostCharacterItems = 1024;

std::string pictureTitle(const Path& path) {
    const std::string& file = path.back().as<Picture>()->file;
    return file.substr(file.rfind('/') + 1);
}

} // namespace

PictureView PictureView::turned(double degrees) const {
    // Rounding makes a view and its mirror image meet, where a row's turn is a seventh of a circle.
    const double wrapped = std::round(std::remainder(yaw + degrees, 360) * 100) / 100;
    // Adding zero takes the sign off a negative zero.
    return {wrapped == -180 ? 180 : wrapped + 0.0, elevation};
}

PictureSide PictureView::side() const {
    return static_cast<PictureSide>(std::ranges::find(sideYaws, turned(0).yaw) - sideYaws.begin());
}

double yawOfSide(PictureSide side) {
    return sideYaws.at(static_cast<std::size_t>(side));
}

PictureView Picture::viewOfRow(int row) const {
    const PictureView first{side == PictureSide::Angle ? yaw : yawOfSide(side), elevation};
    return first.turned(hasViewARow() ? row * yawPerRow : 0);
}

void Picture::setView(const PictureView& view) {
    side = view.side();
    yaw = side == PictureSide::Angle ? view.yaw : 0;
    elevation = view.elevation;
}

int Picture::poseOfRow(int row, const List<Pose>& poses) const {
    if (!hasPoseARow()) {
        return std::max(poses.indexOf(pose), 0);
    }
    return row < std::ssize(rowPoses) ? poses.indexOf(rowPoses[row]) : -1;
}

void Picture::assignRowPoses(const List<Pose>& poses) {
    const std::size_t wanted = hasPoseARow() ? rows : 0;
    rowPoses.resize(std::min(rowPoses.size(), wanted));
    if (const auto first = std::ranges::find_if_not(rowPoses, &Id::empty); first == rowPoses.end() || *first != pose) {
        rowPoses.clear();
    }
    const std::size_t start = std::max(poses.indexOf(pose), 0);
    for (std::size_t step = 0; step < poses.size() && rowPoses.size() < wanted; ++step) {
        if (const Id& next = poses[(start + step) % poses.size()].id; std::ranges::count(rowPoses, next) == 0) {
            rowPoses.push_back(next);
        }
    }
}

template <>
const Schema& schemaOf<Picture>() {
    static const Schema schema =
        SchemaBuilder<Picture>("picture")
            .title(pictureTitle)
            .notAddable()
            .file("file", "Image", &Picture::file, Parameter::Kind::ImageFile,
                  "A picture with a clear background. It reloads when it changes.")
            .reference("pose", "Pose", &Picture::pose, "poses", "",
                       "Several pictures of one pose and view play as its frames, in order.")
            .choice("side", "Seen from", &Picture::side, pictureSideNames,
                    "The person's own left or right. One side is mirrored to the other, unless that has pictures too.")
            .number("yaw", "Angle", &Picture::yaw, "°", yawRange,
                    "0 is in front of the person, 90 is on their left, and 180 is behind them.")
            .only([](const Picture& picture) { return picture.side == PictureSide::Angle; })
            .number("elevation", "Elevation", &Picture::elevation, "°", {-90, 90},
                    "How steeply the picture looks down on the person. 0 is level.")
            .choice("density", "Density", &Picture::density, densityNames,
                    "A sparse picture stands in where the crowd is thin.")
            .file("mask", "Mask", &Picture::mask, Parameter::Kind::ImageFile,
                  "Red or white takes the team's first colour, and green its second.")
            .section("Grid sheet")
            .number("columns", "Columns", &Picture::columns, "", sheetCellsRange,
                    "Cells across the image. They play as frames.")
            .number("rows", "Rows", &Picture::rows, "", sheetCellsRange, "Cells down the image.")
            .flag("rowsArePeople", "A person a row", &Picture::rowsArePeople,
                  "Each row shows another person. They divide the share between them.")
            .flag("rowsArePoses", "A pose a row", &Picture::rowsArePoses,
                  "Each row is given the project's next pose, starting from the one above, and then keeps it.")
            .only([](const Picture& picture) { return !picture.rowsArePeople; })
            .flag("rowsAreViews", "A view a row", &Picture::rowsAreViews,
                  "Each row shows the person from further round, starting from the view above.")
            .only([](const Picture& picture) { return !picture.rowsArePeople && !picture.rowsArePoses; })
            .number("yawPerRow", "Turn per row", &Picture::yawPerRow, "°", {-180, 180},
                    "Above 0, the rows go from the front round the person's left. Below 0, they go round the right.")
            .only(&Picture::hasViewARow)
            .build();
    return schema;
}

template <>
const Schema& schemaOf<Person>() {
    static const Schema schema =
        SchemaBuilder<Person>("person")
            .named()
            .number("share", "Share", &Person::share, "", {0, 1000},
                    "How many seats get this person, against the others' shares.")
            .number("figure", "Built-in figure", &Person::figure, "", {1, 999},
                    "Which built-in spectator shows while there is no model and there are no pictures.")
            .only(&Person::isBuiltIn)
            .number("height", "Height", &Person::height, "m", {0.2, 3.5},
                    "From the soles, or the lowest painted pixel of the first picture, to the top of the head.")
            .only(std::not_fn(&Person::isBuiltIn))
            .section("Character")
            .file("model", "Model", &Person::model, Parameter::Kind::ModelFile,
                  "A rigged glTF or FBX file. It reloads when it changes.")
            .only(&Person::hasModel)
            .choice("up", "Up axis", &Person::up, characterUpNames,
                    "The axis of the file that points up. Auto goes by the skeleton.")
            .only(&Person::hasModel)
            .number("turn", "Turn", &Person::turn, "°", yawRange, "Turns a character who does not face the front.")
            .only(&Person::hasModel)
            .number("looks", "Looks", &Person::looks, "", {1, 16},
                    "How many copies differ in their skin, hair and everyday colours. Each takes its own sprites.")
            .only(&Person::hasModel)
            .section("Own pictures")
            .number("reach", "Above the head", &Person::reach, "m", {0, 2},
                    "How far arms or a scarf rise over the head in the first picture.")
            .only(&Person::isFlatArt)
            .flag("waistUp", "Waist up", &Person::waistUp,
                  "The pictures stop short of the feet, so their bottom edge is drawn on down.")
            .only(&Person::isFlatArt)
            .number("people", "People across", &Person::people, "", {1, 24},
                    "More than one makes a painted strip, which covers that many seats.")
            .only(&Person::isFlatArt)
            .section("Team colours, without a mask")
            .color("shirt", "Shirt colour", &Person::shirt, "Pixels of this hue take the team's first colour.")
            .only(&Person::isFlatArt)
            .number("shirtTolerance", "Shirt tolerance", &Person::shirtTolerance, "", unitRange,
                    "How far from it a pixel may be. 0 masks nothing.")
            .only(&Person::isFlatArt)
            .color("trim", "Trim colour", &Person::trim, "Pixels of this hue take the team's second colour.")
            .only(&Person::isFlatArt)
            .number("trimTolerance", "Trim tolerance", &Person::trimTolerance, "", unitRange,
                    "How far from it a pixel may be. 0 masks nothing.")
            .only(&Person::isFlatArt)
            .list("pictures", "Pictures", &Person::pictures, mostPictures)
            .list("clipFiles", "Clip files", &Person::clipFiles, mostCharacterItems)
            .list("clips", "Clips", &Person::clips, mostCharacterItems)
            .list("bones", "Bones", &Person::bones, mostCharacterItems)
            .list("hiddenParts", "Hidden parts", &Person::hiddenParts, mostCharacterItems)
            .list("recolorings", "Recolourings", &Person::recolorings, mostCharacterItems)
            .list("textures", "Textures", &Person::textures, mostCharacterItems)
            .build();
    return schema;
}

} // namespace grandstand
