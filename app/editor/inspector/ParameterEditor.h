#pragma once

#include "app/editor/state/Document.h"

class QWidget;

namespace grandstand {

/// A widget that edits one parameter of one item. Its object name is the parameter's key.
struct ParameterEditor {
    QWidget* widget = nullptr;
    /// Shows the value that the item at the path has now.
    std::function<void(const Path&)> refresh;
};

ParameterEditor makeEditor(Document& document, const Id& id, const Parameter& parameter);

/// The help and, on a second line, the range.
QString helpOf(const Parameter& parameter);
/// The same, for a tooltip.
QString tipOf(const Parameter& parameter);

/// What a choice or a reference may be, as a list shows it.
QStringList choicesOf(const Path& path, const Parameter& parameter);

/// Which of `choicesOf` the item holds, or -1.
int chosenIndex(const Path& path, const Parameter& parameter);

/// The value that entry `index` of `choicesOf` stands for.
Value chosenValue(const Path& path, const Parameter& parameter, int index);

} // namespace grandstand
