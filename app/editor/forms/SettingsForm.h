#pragma once

#include "app/editor/forms/ParameterEditor.h"

#include <QWidget>

namespace grandstand {

/// A dialog's settings, laid out from their descriptions as the inspector is. They are no part of the project.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    /// Edits `settings` in place, so they must outlive it. References point into the document's project.
    /// With `keys`, it shows only those parameters.
    SettingsForm(Document& document, Item& settings, const Schema& schema,
                 const std::vector<std::string_view>& keys = {});

    /// Shows values that were changed from outside.
    void refresh();
    /// Hides a parameter that means nothing as the others stand.
    void setShown(std::string_view key, bool shown);

signals:
    void changed();

private:
    class SettingsBinding;

    std::shared_ptr<SettingBinding> m_binding;
    std::vector<ParameterEditor> m_editors;
};

} // namespace grandstand
