#pragma once

#include "app/editor/document/Document.h"

// A small dialog with the values of one item. It stays open, and says why, for as long as they are refused.

namespace grandstand {

/// Does more with a new item in the same undo step, and gives the item to select.
using AfterAdding = std::function<Result<Id>(Project&, const Id& added)>;

/// Adds to the project's list `listKey`. `hint` says what such an item is for.
bool askToAdd(Document& document, std::string_view listKey, const QString& hint, const AfterAdding& after = {});

void askToChange(Document& document, const Id& id);

} // namespace grandstand
