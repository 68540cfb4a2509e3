#include "app/editor/plan/PlanPanel.h"

#include "app/editor/plan/PlanView.h"
#include "app/editor/widgets/Controls.h"

#include <QToolBar>

namespace grandstand {

PlanPanel::PlanPanel(Document& document, Toolbox& toolbox, QAction* enlarge) {
    auto* view = new PlanView(document, toolbox);
    QToolBar* bar = panelBar();
    addLabelled(*bar, enlarge);
    addSpacer(*bar);
    bar->addAction(makeAction(this, "frame", "Show the whole ground", [view] { view->fit(); }));
    stack(this, {bar, view}, view);
}

} // namespace grandstand
