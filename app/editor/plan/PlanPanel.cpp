#include "app/editor/plan/PlanPanel.h"

#include "app/editor/plan/PlanView.h"
#include "app/editor/widgets/Controls.h"

#include <QToolBar>

namespace grandstand {

PlanPanel::PlanPanel(Workspace& workspace, Toolbox& toolbox, const SeatColors& seats, QAction* enlarge) {
    auto* view = new PlanView(workspace, toolbox, seats);
    QToolBar* bar = panelBar();
    addLabelled(*bar, enlarge);
    addSpacer(*bar);
    bar->addAction(makeAction(this, "frame", "Frame everything", [view] { view->fit(); }));
    stack(this, {bar, view}, view);
}

} // namespace grandstand
