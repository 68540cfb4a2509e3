#pragma once

#include "app/editor/document/Workspace.h"
#include "app/editor/panels/OutlinerSearch.h"

#include <QWidget>

class QAction;
class QComboBox;
class QLabel;
class QLineEdit;

namespace grandstand {

class Outliner;

/// The outliner under its search field and its filters.
class OutlinerPanel : public QWidget {
public:
    explicit OutlinerPanel(Workspace& workspace);

    void clearFilter();

    /// Puts the cursor in the search field. The window must bring the panel up.
    QAction* searchAction;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    OutlinerFilter filter() const;
    void search();
    void selectMatches();

    Workspace& m_workspace;
    QLineEdit* m_text;
    QComboBox* m_type;
    QComboBox* m_state;
    QLabel* m_count;
    Outliner* m_outliner;
};

} // namespace grandstand
