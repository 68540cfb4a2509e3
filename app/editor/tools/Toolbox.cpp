#include "app/editor/tools/Toolbox.h"

#include "app/editor/tools/SelectTool.h"
#include "app/editor/widgets/Controls.h"

#include <QActionGroup>
#include <QKeyEvent>
#include <QPainter>

namespace grandstand {

Toolbox::Toolbox(Workspace& workspace)
    : picker(workspace), snap(makeAction(this, "snap", "Snap", {})), m_document(workspace.document),
      m_group(new QActionGroup(this)) {
    selectTool = add(std::make_unique<SelectTool>(context()));
    selectTool->trigger();

    snap->setCheckable(true);
    snap->setChecked(m_snaps);
    snap->setStatusTip(
        "Snaps to half metres, 5°, whole seats and other blocks' corners. Hold Ctrl in a drag to go without.");
    connect(snap, &QAction::toggled, this, [this](bool on) { m_snaps = on; });
    connect(&m_document, &Document::replaced, this, [this] {
        selectTool->trigger();
        m_group->setEnabled(!m_document.viewedPack());
    });
    connect(&m_document, &Document::historyChanged, this, [this] { m_busy = m_busy && m_document.inGesture(); });
    connect(&workspace.bare, &BareSeatingWatcher::changed, this, &Toolbox::changed);
    connect(&m_document, &Document::changed, this, &Toolbox::changed);
    connect(&m_document, &Document::selectionChanged, this, &Toolbox::changed);
}

QAction* Toolbox::add(std::unique_ptr<Tool> tool) {
    const Tool::Info info = tool->info();
    QAction* action = makeAction(this, info.icon, info.name, {}, info.shortcut);
    connect(action, &QAction::triggered, this, [this, action, &tool = *tool] { use(tool, action); });
    action->setCheckable(true);
    action->setStatusTip(info.hint);
    m_tools.push_back(std::move(tool));
    return m_group->addAction(action);
}

void Toolbox::setSettingsPanel(const QList<QAction*>& tools, QWidget* panel) {
    for (const QAction* tool : tools) {
        m_settingsPanels[tool] = panel;
    }
}

void Toolbox::use(Tool& tool, const QAction* action) {
    if (m_busy) {
        m_document.cancelGesture();
    }
    m_tool = &tool;
    if (!isSelecting()) {
        emit stadiumViewWanted();
    }
    QWidget* panel = m_settingsPanels.value(action);
    if (panel != nullptr) {
        emit panelWanted(panel);
    } else if (m_showsSettingsPanel) {
        emit settingsPanelLeft();
    }
    m_showsSettingsPanel = panel != nullptr;
    emit changed();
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
    // While drawing, Backspace takes back a point, whatever command the keymap gives it.
    if (m_busy && event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Backspace) {
        event->accept();
        return true;
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape) {
        selectTool->trigger();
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
