#pragma once

#include "app/editor/forms/SettingBinding.h"

class QFormLayout;
class QWidget;

namespace grandstand {

/// A widget that edits one parameter of one item. Its object name is the parameter's key.
struct ParameterEditor {
    QWidget* widget = nullptr;
    /// Shows the value that the item at the path has now.
    std::function<void(const Path&)> refresh;
    /// It lasts as long as the widget.
    const Parameter* parameter = nullptr;
};

/// Adds a labelled row, under its section's heading, for each parameter of the bound item that is `wanted`.
std::vector<ParameterEditor> addEditors(QFormLayout& form, const std::shared_ptr<SettingBinding>& binding,
                                        const std::function<bool(const Parameter&)>& wanted);

/// The help and, on a second line, the range.
QString helpOf(const Parameter& parameter);
/// The same, for a tooltip.
QString tipOf(const Parameter& parameter);

} // namespace grandstand
