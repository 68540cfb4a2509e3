#pragma once

#include "app/editor/document/Document.h"
#include "core/project/checks/Problem.h"

// Edits that reach further than the artist can see. Each is one undo step, and says through `Document::told` what it
// did.

namespace grandstand {

/// Removes items, and tells of any that went because they depended on them.
void removeItems(Document& document, const QString& label, const std::vector<Id>& ids);

/// Puts `found` in the place of the file `missing`, and looks beside it for other missing files.
void locateFile(Document& document, const QString& missing, const QString& found);
/// The same for the `unreadTexture` of `problem`.
void locateTexture(Document& document, const Problem& problem, const QString& found, std::span<const Problem> others);

} // namespace grandstand
