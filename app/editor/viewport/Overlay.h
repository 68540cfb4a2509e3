#pragma once

#include "app/editor/tools/ToolInput.h"
#include "app/editor/viewport/Viewpoint.h"

#include <QWidget>

namespace grandstand {

/// What the editor draws over the preview: the selection's outline and the tool in use.
/// The mouse passes through it.
class Overlay : public QWidget {
public:
    Overlay(const Workspace& workspace, const Viewpoint& viewpoint, const ToolInput& input);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawSelection(const Sketch& sketch, const Pack& pack) const;

    const Workspace& m_workspace;
    const Viewpoint& m_viewpoint;
    const ToolInput& m_input;
};

} // namespace grandstand
