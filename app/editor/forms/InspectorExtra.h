#pragma once

#include "core/project/schema/Schema.h"

#include <QString>
#include <functional>

class QFormLayout;
class QWidget;

namespace grandstand {

/// What the inspector shows for one type of item besides its parameters. Any of the functions may be empty.
struct InspectorExtra {
    const Schema* schema = nullptr;
    /// A few words beside the title, in the place of the type's noun.
    std::function<QString(const Item&)> summary;
    /// Adds to a form that already holds the editors of the parameters.
    std::function<void(QFormLayout&, const Item&)> addRows;
    /// Whether the item gets a button to add to each of its lists. Without it, it does.
    std::function<bool(const Item&)> hasAddButtons;
};

using InspectorExtras = std::vector<InspectorExtra>;

/// Puts `widget` on a row of its own, above the editor of the parameter `key`.
void insertAbove(QFormLayout& form, const char* key, QWidget* widget);

/// Adds a row of dim text that wraps.
void addHint(QFormLayout& form, const QString& text);

} // namespace grandstand
