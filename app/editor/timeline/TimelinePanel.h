#pragma once

#include "app/editor/document/Workspace.h"
#include "core/runtime/drawing/View.h"

#include <QWidget>

class QAction;

namespace grandstand {

/// The timeline under its buttons.
class TimelinePanel : public QWidget {
public:
    /// `previewView` tells where the preview looks now.
    TimelinePanel(Workspace& workspace, const std::function<View()>& previewView);

    /// For the Match menu.
    const QList<QAction*>& commands() const { return m_commands; }

private:
    QList<QAction*> m_commands;
};

} // namespace grandstand
