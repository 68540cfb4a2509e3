#include "app/editor/stands/DisplayDialog.h"

#include <QAction>
#include <QWidget>

namespace grandstand {

QAction* makeDisplayAction(Workspace& /*workspace*/, QWidget* window) {
    return new QAction("Display…", window);
}

} // namespace grandstand
