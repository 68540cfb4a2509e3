#include "app/editor/paint/PaintToolset.h"

#include "app/editor/paint/PaintTools.h"
#include "app/editor/widgets/Controls.h"

namespace grandstand {

PaintToolset::PaintToolset(Document& document, Toolbox& toolbox)
    : QObject(&toolbox), activePaint(document), seats(document, activePaint),
      heatMap(makeAction(this, "heat-map", "Sightline heat map", {})), m_toolbox(toolbox) {
    const ToolContext context = toolbox.context();
    tools = {toolbox.add(std::make_unique<BrushTool>(context, activePaint, seats, /*erases=*/false)),
             toolbox.add(std::make_unique<LassoTool>(context, activePaint, seats)),
             toolbox.add(std::make_unique<FillTool>(context, activePaint, seats))};
    for (QAction* tool : tools) {
        connect(tool, &QAction::triggered, this, [this, tool] { m_lastPainter = tool; });
    }
    m_lastPainter = tools.front();
    m_eraser = toolbox.add(std::make_unique<BrushTool>(context, activePaint, seats, /*erases=*/true));
    const auto resumePainting = [this] { m_lastPainter->trigger(); };
    tools += {m_eraser, toolbox.add(std::make_unique<EyedropperTool>(context, activePaint, seats, resumePainting))};
    for (QAction* tool : tools) {
        connect(tool, &QAction::triggered, &activePaint, &ActivePaint::showPaint);
    }

    heatMap->setCheckable(true);
    heatMap->setStatusTip("Colours each seat by how well it sees over the head in front.");
    connect(heatMap, &QAction::triggered, this, [this, &document](bool on) {
        on ? activePaint.show(SeatView::Sightlines) : activePaint.showPaint();
        on || isInUse() ? emit panelWanted() : emit document.inspectorWanted();
    });
    connect(&activePaint, &ActivePaint::changed, this, [this, &toolbox] {
        heatMap->setChecked(activePaint.settings.view == SeatView::Sightlines);
        emit toolbox.changed();
    });
    connect(&document, &Document::replaced, this, [this, &document] {
        activePaint.show(SeatView::Regions);
        heatMap->setEnabled(!document.viewedPack());
    });
}

bool PaintToolset::showsSeatColors() const {
    // A dialog shows its own result, which dots would cover.
    return (isInUse() || heatMap->isChecked()) && !m_toolbox.isBlocked();
}

void PaintToolset::paintWith(const std::string& value) {
    if (activePaint.layer() != nullptr) {
        activePaint.choose(value);
        (value.empty() ? m_eraser : m_lastPainter)->trigger();
    }
}

} // namespace grandstand
