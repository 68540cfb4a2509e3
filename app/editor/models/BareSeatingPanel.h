#pragma once

#include "app/editor/models/RowBrush.h"
#include "app/editor/tools/Toolbox.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace grandstand {

/// Seating a model where the search has not: the list of its bare seating, and the row brush.
class BareSeatingPanel : public QWidget {
public:
    /// Adds the row brush to `toolbox`.
    BareSeatingPanel(Workspace& workspace, Toolbox& toolbox);

    QAction* rowBrush() const { return m_rowBrush; }

private:
    void refresh();
    QString status() const;

    const Document& m_document;
    BareSeatingWatcher& m_bare;
    QLabel* m_status;
    QListWidget* m_list;
    QPushButton* m_seat;
    QPushButton* m_dismiss;
    QPushButton* m_seatAll;
    QPushButton* m_check;
    RowBrushSettings m_brushSettings;
    QAction* m_rowBrush = nullptr;
};

} // namespace grandstand
