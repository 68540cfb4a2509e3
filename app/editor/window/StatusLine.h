#pragma once

#include "app/editor/document/Workspace.h"

#include <QStatusBar>

namespace grandstand {

/// Hints on the left; the capacity, and whether a bake is running, on the right.
class StatusLine : public QStatusBar {
public:
    explicit StatusLine(Workspace& workspace);
};

} // namespace grandstand
