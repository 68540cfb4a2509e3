#pragma once

#include "app/editor/viewport/Viewpoint.h"

#include <QWidget>

namespace grandstand {

/// What the editor draws over the preview: the selection's outline, and branch vectors. The mouse passes through it.
class Overlay : public QWidget {
public:
    Overlay(const Workspace& workspace, const Viewpoint& viewpoint);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Workspace& m_workspace;
    const Viewpoint& m_viewpoint;
};

} // namespace grandstand
