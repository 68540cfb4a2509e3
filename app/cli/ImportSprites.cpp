#include "app/cli/ImportSprites.h"

#include "app/cli/Commands.h"
#include "core/base/Text.h"
#include "core/edit/people/PictureImport.h"
#include "core/edit/people/SpriteFileNames.h"
#include "core/formats/files/Paths.h"
#include "core/formats/images/Images.h"
#include "core/project/ItemPath.h"

#include <algorithm>
#include <iostream>

namespace grandstand {
namespace {

/// The project's pictures of the file at `path`, or of the files in that folder.
std::vector<Picture> picturesFrom(const Project& project, const std::string& path) {
    const std::string real = realPath(path);
    std::vector<Picture> pictures;
    for (const Person& person : project.people) {
        for (const Picture& picture : person.pictures) {
            if (realPath(picture.file) == real || realPath(folderOf(picture.file)) == real) {
                pictures.push_back(picture);
            }
        }
    }
    return pictures;
}

/// The grid of `picture` with the options applied. One that neither states is read from the image's clear gutters.
Result<SheetGrid> gridFor(const Picture& picture, const SpriteOptions& options, std::size_t poseCount) {
    const auto image = loadImage(picture.file);
    if (!image) {
        return tl::unexpected(image.error());
    }
    const SheetGrid known = gridOfPicture(picture);
    SheetGrid grid = !options.grid.empty() ? SheetGrid{options.grid[0], options.grid[1]}
                     : known.hasCells()    ? known
                                           : detectGrid(*image);
    grid.view = {options.yaw.value_or(known.view.yaw), options.elevation.value_or(known.view.elevation)};
    grid.yawPerRow = options.yawPerRow ? options.yawPerRow : known.yawPerRow;
    if (!options.rowsAre.empty()) {
        if (!grid.hasCells() && options.grid.empty()) {
            return fail(picture.file + ": no clear lines part its cells, so give its --grid, such as --grid 4x3");
        }
        grid.rowsAre = enumCalled<SheetRows>(sheetRowNames, options.rowsAre);
    } else if (known.hasCells()) {
        grid.rowsAre = known.rowsAre;
    } else if (options.grid.empty() ? grid.hasCells() : grid.rows > 1) {
        return fail(picture.file + ": is a sheet of " + counted(grid.columns, "column") + " and " +
                    counted(grid.rows, "row") + "; add --rows-are with " + listAlternatives(sheetRowNames) +
                    ", or --grid 1x1 if it is one picture");
    }
    if (options.yawPerRow && grid.rowsAre != SheetRows::Views) {
        return fail(picture.file + ": --turn-per-row needs --rows-are views");
    }
    return grid.check(poseCount).map([&] { return grid; }).map_error(errorIn(picture.file));
}

std::string gridText(const SheetGrid& grid) {
    return grid.hasCells() ? ", a sheet of " + counted(grid.columns, "column") + " and " + counted(grid.rows, "row") +
                                 " whose rows are " + std::string(sheetRowNames[static_cast<std::size_t>(grid.rowsAre)])
                           : "";
}

/// Nothing where `name` is empty.
Result<std::optional<Id>> poseCalled(const Project& project, const std::string& name) {
    if (name.empty()) {
        return std::nullopt;
    }
    for (const Pose& pose : project.poses) {
        if (sameName(pose.name, name)) {
            return pose.id;
        }
    }
    return fail("the project has no pose called " + inQuotes(name) + "; use " + poseAlternatives(project.poses));
}

/// For `transform`: turns the name of a side into its yaw, and leaves anything else as it is.
std::string sideAsYaw(const std::string& text) {
    for (std::size_t side = 0; side < static_cast<std::size_t>(PictureSide::Angle); ++side) {
        if (sameName(pictureSideNames[side], text)) {
            return formatNumber(yawOfSide(static_cast<PictureSide>(side)));
        }
    }
    return text;
}

CLI::Validator withinRangeOf(std::string_view key) {
    const Range range = schemaOf<Picture>().parameter(key)->range;
    return between(range.low, range.high);
}

} // namespace

void addSpriteOptions(CLI::App& command, SpriteOptions& options) {
    command.add_option("--grid", options.grid, "The columns and rows of a sprite sheet")
        ->expected(2)
        ->delimiter('x')
        ->check(CLI::Range(1, static_cast<int>(schemaOf<Picture>().parameter("rows")->range.high)))
        ->option_text("COLUMNSxROWS");
    command.add_option("--rows-are", options.rowsAre, "What the rows of a sprite sheet are")
        ->transform(oneOf(sheetRowNames));
    command.add_option("--pose", options.pose, "The pose of sprites whose names give none");
    command
        .add_option("--view", options.yaw,
                    "Where sprites whose names give no view are seen from: front, back, left, right, front-left and so "
                    "on, or a yaw")
        ->transform(sideAsYaw)
        ->check(withinRangeOf("yaw"))
        ->option_text("SIDE|DEGREES");
    command.add_option("--elevation", options.elevation, "How steeply they are seen from above")
        ->check(withinRangeOf("elevation"))
        ->option_text("DEGREES");
    command.add_option("--turn-per-row", options.yawPerRow, "The yaw between the rows of a sheet of views")
        ->check(withinRangeOf("yawPerRow"))
        ->option_text("DEGREES");
}

Result<Project> withSprites(Project project, const std::string& path, const SpriteOptions& options) {
    const auto pose = poseCalled(project, options.pose);
    if (!pose) {
        return fail(path, pose.error());
    }
    const std::vector<Picture> known = picturesFrom(project, path);
    for (const Picture& picture : known) {
        // Rows whose poses were deleted are still in the image.
        const auto grid = gridFor(picture, options, std::max(project.poses.size(), picture.rowPoses.size()));
        if (!grid) {
            return tl::unexpected(grid.error());
        }
        auto& changed = edit<Picture>(project, picture.id);
        grid->applyTo(changed);
        const PictureName name(picture.file, project.poses);
        changed.pose = name.pose ? picture.pose : pose->value_or(picture.pose);
        changed.assignRowPoses(project.poses);
        const PictureView before = picture.viewOfRow(0);
        changed.setView(
            {name.yaw ? before.yaw : grid->view.yaw, name.elevation ? before.elevation : grid->view.elevation});
        std::cerr << "updated " << picture.file << gridText(*grid) << '\n';
    }
    if (!known.empty()) {
        return project;
    }
    const std::array paths{path};
    const std::string first = firstPictureAmong(paths);
    const Result<SheetGrid> grid =
        first.empty() ? SheetGrid() : gridFor({.file = first}, options, project.poses.size());
    if (!grid) {
        return tl::unexpected(grid.error());
    }
    return addPictures(project, {}, paths, *pose, {}, *grid).map([&](const Id& person) {
        std::cerr << "added " << mention(pathTo(project, person)) << gridText(*grid) << '\n';
        return project;
    });
}

} // namespace grandstand
