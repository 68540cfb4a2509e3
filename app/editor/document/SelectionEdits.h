#pragma once

#include "app/editor/document/Document.h"

#include <QAction>
#include <QStringList>

// Edits that menus and several panels offer. Each is one undo step.

namespace grandstand {

/// False for what comes from a file, from the texture address table or from deleting a branch or a block.
bool isAddable(const ChildList& list);
/// Adds to the list `listKey` of `owner`. A new stand comes with a block, and a new species with a tree.
void addTo(Document& document, const Id& owner, std::string_view listKey);

/// Selects all that `make` adds.
void addSeveral(Document& document, const QString& label, const std::function<Result<std::vector<Id>>(Project&)>& make);

/// The selected item's name, or such as "3 items".
QString selectionTitle(const Document& document);
bool canRemoveSelection(const Document& document);
void duplicateSelection(Document& document);
void removeSelection(Document& document);

/// Has `actions` enabled while a project is open, and not while a pack is viewed.
void disableForPacks(Document& document, const QList<QAction*>& actions);

std::vector<std::string> utf8Paths(const QStringList& paths);

} // namespace grandstand
