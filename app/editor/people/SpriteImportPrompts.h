#pragma once

#include "app/editor/document/Document.h"
#include "core/edit/people/SpriteSheets.h"

#include <QStringList>

namespace grandstand {

/// Adds pictures to `person` or, where that is empty, makes a person of them. That is one undo step.
/// It first asks how to cut a picture that looks like a sprite sheet, and for the poses that the files' names do not
/// tell.
void importPictures(Document& document, const QStringList& paths, const Id& person = {});

/// Asks only if the first picture looks like a sprite sheet, or `isSheet`. Otherwise the grid has one cell. Gives
/// nothing if the artist cancels.
std::optional<SheetGrid> askHowToCut(const Project& project, const QStringList& paths, bool isSheet = false);

/// Whether each of `paths` is a picture, or a folder of them that is no project's, pack's or model's.
bool arePictures(const QStringList& paths);

/// Makes a person of a sprite sheet, and asks how to cut it whatever it looks like.
void importSheet(Document& document, const QString& path);

} // namespace grandstand
