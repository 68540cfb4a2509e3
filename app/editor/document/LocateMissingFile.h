#pragma once

#include "app/editor/document/Document.h"
#include "core/project/checks/Problem.h"

namespace grandstand {

// Each is one undo step, and tells of the other files that it found.

/// Puts `found` in the place of the file `missing`, and looks beside it for other missing files.
void locateFile(Document& document, const QString& missing, const QString& found);
/// The same for the `unreadTexture` of `problem`.
void locateTexture(Document& document, const Problem& problem, const QString& found, std::span<const Problem> others);

} // namespace grandstand
