#pragma once

#include "app/editor/document/Workspace.h"
#include "app/editor/forms/InspectorExtra.h"
#include "app/editor/forms/ParameterEditor.h"

#include <QWidget>

class QFormLayout;
class QLabel;
class QScrollArea;

namespace grandstand {

/// The selected item's parameters, laid out from their descriptions.
class Inspector : public QWidget {
public:
    Inspector(Workspace& workspace, InspectorExtras extras);

    /// Puts the cursor in the name.
    void rename();

private:
    void rebuild();
    /// Marks each value that differs among the items.
    void markMixed(const std::vector<Id>& ids);
    void refresh();
    /// An empty one for a type that has none.
    InspectorExtra extraOf(const Node& node) const;
    QString summaryOf(const Node& node) const;
    void addListButtons(QFormLayout& form, const Node& node);

    Workspace& m_workspace;
    InspectorExtras m_extras;
    std::vector<Id> m_shown;
    /// Tells which parameters have an editor.
    std::vector<std::string> m_rows;
    QLabel* m_icon;
    QLabel* m_title;
    QLabel* m_summary;
    QScrollArea* m_scroll;
    std::vector<ParameterEditor> m_editors;
};

} // namespace grandstand
