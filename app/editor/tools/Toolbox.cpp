#include "app/editor/tools/Toolbox.h"

#include "app/editor/paint/PaintTools.h"
#include "app/editor/stands/SeatTools.h"
#include "app/editor/stands/StandTool.h"
#include "app/editor/tools/PlacingTools.h"
#include "app/editor/tools/SelectTool.h"
#include "app/editor/trees/PlantingTools.h"
#include "app/editor/widgets/Controls.h"

#include <QActionGroup>
#include <QKeyEvent>
#include <QPainter>

namespace grandstand {

Toolbox::Toolbox(Workspace& workspace)
    : picker(workspace), palette(workspace.document), seats(workspace.document, palette), bare(workspace.bare),
      snap(makeAction(this, "snap", "Snap", {})), heatMap(makeAction(this, "heat-map", "Sightline heat map", {})),
      m_document(workspace.document), m_group(new QActionGroup(this)) {
    const ToolContext context{m_document, picker, m_snaps};
    layoutTools = {offer(std::make_unique<SelectTool>(context)), offer(std::make_unique<BlockTool>(context))};
    for (const auto form : {StandTool::Form::Straight, StandTool::Form::Curved, StandTool::Form::Polyline}) {
        layoutTools += offer(std::make_unique<StandTool>(context, form));
    }
    rowBrush = offer(std::make_unique<RowBrush>(context, rowBrushSettings));
    layoutTools += {rowBrush, offer(std::make_unique<RemoveSeatsTool>(context))};
    paintTools = {offer(std::make_unique<BrushTool>(context, palette, seats, false)),
                  offer(std::make_unique<LassoTool>(context, palette, seats)),
                  offer(std::make_unique<FillTool>(context, palette, seats))};
    for (QAction* action : paintTools) {
        connect(action, &QAction::triggered, this, [this, action] { m_painter = action; });
    }
    m_painter = paintTools.front();
    m_eraser = offer(std::make_unique<BrushTool>(context, palette, seats, true));
    paintTools +=
        {m_eraser, offer(std::make_unique<PickerTool>(context, palette, seats, [this] { m_painter->trigger(); }))};
    const auto sit = [this](const Seat& seat, const QString& description) { emit seatChosen(seat, description); };
    plantingTools = {offer(std::make_unique<TreeTool>(context, planting)),
                     offer(std::make_unique<TreeLineTool>(context, planting)),
                     offer(std::make_unique<PlantBrush>(context, planting, PlantBrush::Plants::Trees)),
                     offer(std::make_unique<PlantBrush>(context, planting, PlantBrush::Plants::Reeds))};
    otherTools = {plantingTools.front(), plantingTools.back(), offer(std::make_unique<SitTool>(context, sit))};
    layoutTools.front()->trigger();

    snap->setCheckable(true);
    snap->setChecked(m_snaps);
    snap->setStatusTip(
        "Snaps to half metres, 5°, whole seats and other blocks' corners. Hold Ctrl in a drag to go without.");
    connect(snap, &QAction::toggled, this, [this](bool on) { m_snaps = on; });
    heatMap->setCheckable(true);
    heatMap->setStatusTip("Colours each seat by how well it sees over the head in front.");
    connect(heatMap, &QAction::triggered, this, [this](bool on) {
        on ? palette.show(SeatView::Sightlines) : palette.showPaint();
        on || tool().info().paints ? emit paintPanelWanted() : emit m_document.inspectorWanted();
    });
    connect(&palette, &Palette::changed, this, [this] {
        heatMap->setChecked(palette.settings.view == SeatView::Sightlines);
        emit changed();
    });
    connect(&m_document, &Document::replaced, this, [this] {
        palette.show(SeatView::Regions);
        layoutTools.front()->trigger();
        m_group->setEnabled(!m_document.viewedPack());
        heatMap->setEnabled(!m_document.viewedPack());
    });
    connect(&m_document, &Document::historyChanged, this, [this] { m_busy = m_busy && m_document.inGesture(); });
    connect(&bare, &BareAreas::changed, this, &Toolbox::changed);
    connect(&m_document, &Document::changed, this, &Toolbox::changed);
    connect(&m_document, &Document::selectionChanged, this, &Toolbox::changed);
}

QAction* Toolbox::offer(std::unique_ptr<Tool> tool) {
    const Tool::Info info = tool->info();
    QAction* action = makeAction(this, info.icon, info.name, [this, &tool = *tool] { use(tool); }, info.shortcut);
    action->setCheckable(true);
    action->setStatusTip(info.hint);
    m_tools.push_back(std::move(tool));
    return m_group->addAction(action);
}

void Toolbox::use(Tool& tool) {
    if (m_busy) {
        m_document.cancelGesture();
    }
    const bool hadPanel =
        m_tool != nullptr && (m_tool->info().paints || m_tool->info().plants || m_tool->info().laysRows);
    m_tool = &tool;
    if (&tool != m_tools.front().get()) {
        emit stadiumViewWanted();
    }
    if (tool.info().paints) {
        palette.showPaint();
        emit paintPanelWanted();
    } else if (tool.info().plants) {
        emit plantingPanelWanted();
    } else if (tool.info().laysRows) {
        emit seatingPanelWanted();
    } else if (hadPanel) {
        emit m_document.inspectorWanted();
    }
    emit changed();
}

bool Toolbox::showsSeatColors() const {
    // A dialog shows its own result, which dots would cover.
    return (m_tool->info().paints || heatMap->isChecked()) && !isBlocked();
}

void Toolbox::paintWith(const std::string& value) {
    if (palette.layer() != nullptr) {
        palette.choose(value);
        (value.empty() ? m_eraser : m_painter)->trigger();
    }
}

void Toolbox::noteGesture() {
    m_busy = m_document.inGesture();
    emit changed();
}

bool Toolbox::press(const Pointer& pointer) {
    if (isBlocked()) {
        if (!isSelecting()) {
            emit m_document.told("Finish or cancel the open dialog to use this tool.");
        }
        return false;
    }
    const bool taken = m_tool->press(pointer);
    noteGesture();
    return taken;
}

void Toolbox::click(const Pointer& pointer) {
    if (!isBlocked()) {
        m_tool->click(pointer);
    }
}

void Toolbox::doubleClick(const Pointer& pointer) {
    if (!isBlocked()) {
        m_tool->doubleClick(pointer);
        noteGesture();
    }
}

void Toolbox::move(const Pointer& pointer) {
    if (m_busy) {
        m_tool->move(pointer);
    }
}

void Toolbox::release(const Pointer& pointer) {
    if (m_busy) {
        m_tool->release(pointer);
        noteGesture();
    }
}

bool Toolbox::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape) {
        layoutTools.front()->trigger();
        emit escaped();
    } else if (m_busy && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        m_tool->finish();
    } else if (m_busy && key == Qt::Key_Backspace) {
        m_tool->takeBack();
    } else {
        return false;
    }
    return true;
}

void Toolbox::draw(const OverlayPainter& overlay, const std::optional<Pointer>& pointer) const {
    if (!isBlocked()) {
        overlay.painter.setBrush(Qt::NoBrush);
        m_tool->draw(overlay, pointer ? &*pointer : nullptr, m_busy);
    }
}

} // namespace grandstand
