#pragma once

#include "app/editor/document/Document.h"

class QToolBar;

namespace grandstand {

/// Adds a button whose menu renames and deletes the project's custom events, and adds one with a first rule.
void addCustomEventMenu(QToolBar& bar, Document& document);

} // namespace grandstand
