#include "app/editor/window/ViewContextMenu.h"

#include "app/editor/tools/ToolInput.h"
#include "app/editor/window/ArrangeCommands.h"
#include "app/editor/window/EditCommands.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QMenu>

namespace grandstand {

ViewContextMenu::ViewContextMenu(Document& document, Toolbox& toolbox, Commands commands, QWidget& window)
    : QObject(&window), m_document(document), m_toolbox(toolbox), m_commands(std::move(commands)), m_window(window) {
    window.installEventFilter(this);
    for (const ToolInput* input : window.findChildren<ToolInput*>()) {
        auto* view = static_cast<QWidget*>(input->parent());
        view->installEventFilter(this);
        connect(input, &ToolInput::menuWanted, this,
                [this, view](const Pointer& pointer) { openForClick(*view, pointer); });
    }
}

bool ViewContextMenu::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ContextMenu || watched != QApplication::focusWidget() ||
        static_cast<QContextMenuEvent*>(event)->reason() != QContextMenuEvent::Keyboard || !canOpen()) {
        return false;
    }
    const auto* view = static_cast<QWidget*>(watched);
    open(m_document.selection(), nullptr, view->mapToGlobal(view->rect().center()));
    return true;
}

void ViewContextMenu::openForClick(QWidget& view, const Pointer& pointer) {
    if (!canOpen()) {
        return;
    }
    Id hit = m_toolbox.picker.itemAt(pointer);
    // In the plan a left click passes through models, so that a box can be drawn over them.
    if (const auto model = hit.empty() ? m_toolbox.picker.models().cast(pointer.ray()) : std::nullopt) {
        hit = model->model;
    }
    const Path path = pathTo(m_document.project(), hit);
    const bool inSelectedOwner = path.size() > 2 && m_document.isSelected(path[1].item->id);
    if (!inSelectedOwner && !m_document.isSelected(hit)) {
        m_document.select(hit);
    }
    open(path.empty() ? m_document.selection() : hit, &pointer, view.mapToGlobal(pointer.pixel.toPoint()));
}

void ViewContextMenu::open(const Id& subject, const Pointer* pointer, QPoint onScreen) {
    const Path path = pathTo(m_document.project(), subject);
    const Node& top = path[std::min<std::size_t>(1, path.size() - 1)];
    const EditCommands& edits = m_commands.edits;
    const ArrangeCommands& arrange = *edits.arrange;
    auto* menu = new QMenu(&m_window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (top.as<Project>() != nullptr || top.as<Field>() != nullptr) {
        addEntriesOf(schemaOf<Project>(), *menu, path, pointer);
        menu->addMenu(edits.addMenu);
        menu->addActions({arrange.pasteAction, menu->addSeparator(), arrange.selectAllAction, arrange.showAllAction,
                          arrange.unlockAllAction, m_commands.frame});
        menu->popup(onScreen);
        return;
    }
    menu->addAction(m_commands.frame);
    addEntriesOf(*top.schema, *menu, path, pointer);
    for (QList<QAction*> group :
         {arrange.mirrorActions + QList{arrange.tierAction}, QList{arrange.hideAction, arrange.lockAction},
          QList{arrange.cutAction, arrange.copyAction}}) {
        group.removeIf([](const QAction* action) { return !action->isEnabled(); });
        if (!group.empty()) {
            menu->addSeparator();
            menu->addActions(group);
        }
    }
    menu->addSeparator();
    if (m_document.selected().size() == 1 && m_document.selectedPath().back().schema->parameter("name") != nullptr) {
        menu->addAction(edits.rename);
    }
    menu->addActions({edits.duplicate, edits.remove});
    menu->popup(onScreen);
}

void ViewContextMenu::addEntriesOf(const Schema& type, QMenu& menu, const Path& clicked, const Pointer* pointer) const {
    for (const ContextMenuEntries& entries : m_commands.byType) {
        if (entries.schema == &type) {
            entries.addTo(menu, clicked, pointer);
        }
    }
}

} // namespace grandstand
