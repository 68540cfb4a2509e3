#pragma once

#include "app/editor/document/Document.h"

#include <QStringList>

namespace grandstand {

/// Adds pictures to `person` or, where that is empty, makes a person of them. That is one undo step.
/// It first asks how to cut a picture that looks like a sprite sheet, and for the poses that the files' names do not
/// tell.
void importPictures(Document& document, const QStringList& paths, const Id& person = {});

/// Makes a person of a sprite sheet, and asks how to cut it whatever it looks like.
void importSheet(Document& document, const QString& path);

} // namespace grandstand
