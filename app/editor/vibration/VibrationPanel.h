#pragma once

#include "app/editor/document/Workspace.h"

#include <QSplitter>

class QLabel;

namespace grandstand {

class ModePreviewSpectators;
class VibrationPlot;

/// The vibration table, and beside it the mode last selected as a plot and as a row of spectators.
class VibrationPanel : public QSplitter {
public:
    explicit VibrationPanel(Workspace& workspace);

protected:
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
    Id m_mode;
    QLabel* m_title;
    QAction* m_hold;
    VibrationPlot* m_plot;
    ModePreviewSpectators* m_row;
};

} // namespace grandstand
