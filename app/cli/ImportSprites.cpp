#include "app/cli/ImportSprites.h"

#include "app/cli/Commands.h"
#include "core/base/Text.h"
#include "core/edit/people/PictureImport.h"
#include "core/edit/people/SpriteFileNames.h"
#include "core/formats/files/Paths.h"
#include "core/formats/images/Images.h"
#include "core/project/ItemPath.h"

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
Result<SheetGrid> gridFor(const Picture& picture, const SpriteOptions& options) {
    const auto image = loadImage(picture.file);
    if (!image) {
        return tl::unexpected(image.error());
    }
    SheetGrid grid{picture.columns, picture.rows};
    const bool wasKnown = grid.hasCells();
    grid = !options.grid.empty() ? SheetGrid{options.grid[0], options.grid[1]} : wasKnown ? grid : detectGrid(*image);
    if (!options.rowsAre.empty()) {
        if (!grid.hasCells() && options.grid.empty()) {
            return fail(picture.file + ": no clear lines part its cells, so give its --grid, such as --grid 4x3");
        }
        grid.rowsAre = enumCalled<SheetRows>(sheetRowNames, options.rowsAre);
    } else if (wasKnown) {
        grid.rowsAre = picture.rowsArePeople  ? SheetRows::People
                       : picture.rowsArePoses ? SheetRows::Poses
                                              : SheetRows::Frames;
    } else if (options.grid.empty() ? grid.hasCells() : grid.rows > 1) {
        return fail(picture.file + ": is a sheet of " + counted(grid.columns, "column") + " and " +
                    counted(grid.rows, "row") + "; add --rows-are with " + listAlternatives(sheetRowNames) +
                    ", or --grid 1x1 if it is one picture");
    }
    return grid.check().map([&] { return grid; }).map_error(errorIn(picture.file));
}

std::string gridText(const SheetGrid& grid) {
    return grid.hasCells() ? ", a sheet of " + counted(grid.columns, "column") + " and " + counted(grid.rows, "row") +
                                 " whose rows are " + std::string(sheetRowNames[static_cast<std::size_t>(grid.rowsAre)])
                           : "";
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
    command.add_option("--pose", options.pose, "The pose of sprites whose names give none")
        ->transform(oneOf(poseNames));
}

Result<Project> withSprites(Project project, const std::string& path, const SpriteOptions& options) {
    const auto pose = options.pose.empty() ? std::nullopt : std::optional(enumCalled<Pose>(poseNames, options.pose));
    const std::vector<Picture> known = picturesFrom(project, path);
    for (const Picture& picture : known) {
        const auto grid = gridFor(picture, options);
        if (!grid) {
            return tl::unexpected(grid.error());
        }
        auto& changed = edit<Picture>(project, picture.id);
        grid->applyTo(changed);
        changed.pose = PictureName(picture.file).pose ? picture.pose : pose.value_or(picture.pose);
        std::cerr << "updated " << picture.file << gridText(*grid) << '\n';
    }
    if (!known.empty()) {
        return project;
    }
    const std::array paths{path};
    const std::string first = firstPictureAmong(paths);
    const Result<SheetGrid> grid = first.empty() ? SheetGrid() : gridFor({.file = first}, options);
    if (!grid) {
        return tl::unexpected(grid.error());
    }
    return addPictures(project, {}, paths, pose, {}, grid->hasCells() ? std::optional(*grid) : std::nullopt)
        .map([&](const Id& person) {
            std::cerr << "added " << mention(pathTo(project, person)) << gridText(*grid) << '\n';
            return project;
        });
}

} // namespace grandstand
