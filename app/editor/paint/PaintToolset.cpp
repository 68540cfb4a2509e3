#include "app/editor/paint/PaintToolset.h"

#include "app/editor/paint/PaintTools.h"
#include "app/editor/widgets/Controls.h"

namespace grandstand {

PaintToolset::PaintToolset(Document& document, Toolbox& toolbox)
    : QObject(&toolbox), palette(document), seats(document, palette),
      heatMap(makeAction(this, "heat-map", "Sightline heat map", {})), m_toolbox(toolbox) {
    const ToolContext context = toolbox.context();
    tools = {toolbox.add(std::make_unique<BrushTool>(context, palette, seats, /*erases=*/false)),
             toolbox.add(std::make_unique<LassoTool>(context, palette, seats)),
             toolbox.add(std::make_unique<FillTool>(context, palette, seats))};
    for (QAction* tool : tools) {
        connect(tool, &QAction::triggered, this, [this, tool] { m_lastPainter = tool; });
    }
    m_lastPainter = tools.front();
    m_eraser = toolbox.add(std::make_unique<BrushTool>(context, palette, seats, /*erases=*/true));
    const auto resumePainting = [this] { m_lastPainter->trigger(); };
    tools += {m_eraser, toolbox.add(std::make_unique<EyedropperTool>(context, palette, seats, resumePainting))};
    for (QAction* tool : tools) {
        connect(tool, &QAction::triggered, &palette, &Palette::showPaint);
    }

    heatMap->setCheckable(true);
    heatMap->setStatusTip("Colours each seat by how well it sees over the head in front.");
    connect(heatMap, &QAction::triggered, this, [this, &document](bool on) {
        on ? palette.show(SeatView::Sightlines) : palette.showPaint();
        on || isInUse() ? emit panelWanted() : emit document.inspectorWanted();
    });
    connect(&palette, &Palette::changed, this, [this, &toolbox] {
        heatMap->setChecked(palette.settings.view == SeatView::Sightlines);
        emit toolbox.changed();
    });
    connect(&document, &Document::replaced, this, [this, &document] {
        palette.show(SeatView::Regions);
        heatMap->setEnabled(!document.viewedPack());
    });
}

bool PaintToolset::showsSeatColors() const {
    // A dialog shows its own result, which dots would cover.
    return (isInUse() || heatMap->isChecked()) && !m_toolbox.isBlocked();
}

void PaintToolset::paintWith(const std::string& value) {
    if (palette.layer() != nullptr) {
        palette.choose(value);
        (value.empty() ? m_eraser : m_lastPainter)->trigger();
    }
}

} // namespace grandstand
