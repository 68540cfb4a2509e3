#pragma once

#include "core/runtime/drawing/View.h"

#include <QAction>

namespace grandstand {

enum class ViewSide { Top, Front, Side };

/// Keeps the target and the distance. `frontYaw` points from the target to an eye in front of it.
void lookFrom(View& view, ViewSide side, float frontYaw);

/// The commands that the preview and the species turntable share. Whichever is on show obeys them.
class ViewCommands : public QObject {
    Q_OBJECT

public:
    explicit ViewCommands(QObject* parent);

    /// For the View menu.
    QList<QAction*> all;
    /// Checked while the panels are put away.
    QAction* fullSize;
    QAction* frameSelection;
    QAction* frameAll;

signals:
    void sideWanted(grandstand::ViewSide side);
};

} // namespace grandstand
