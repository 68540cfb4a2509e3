#include "app/editor/stands/BowlDialog.h"

#include <QAction>
#include <QWidget>

namespace grandstand {

QAction* makeBowlAction(Workspace& /*workspace*/, QWidget* window) {
    return new QAction("Bowl…", window);
}

} // namespace grandstand
