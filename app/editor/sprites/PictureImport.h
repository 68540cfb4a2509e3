#pragma once

#include "app/editor/state/Document.h"

#include <QStringList>

namespace grandstand {

/// Adds pictures to `person` or, where that is empty, makes a person of them. That is one undo step.
/// It first asks for the poses that the files' names do not tell.
void importPictures(Document& document, const QStringList& paths, const Id& person = {});

} // namespace grandstand
