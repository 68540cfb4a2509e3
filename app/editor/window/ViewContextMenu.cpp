#include "app/editor/window/ViewContextMenu.h"

#include "app/editor/stands/SeatTools.h"
#include "app/editor/tools/PlacingTools.h"
#include "app/editor/tools/ToolInput.h"
#include "app/editor/trees/PlantingTools.h"
#include "app/editor/widgets/Theme.h"
#include "app/editor/window/ArrangeCommands.h"
#include "app/editor/window/EditCommands.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QMenu>

namespace grandstand {

ViewContextMenu::ViewContextMenu(Document& document, Toolbox& toolbox, const Commands& commands, QWidget& window)
    : QObject(&window), m_document(document), m_toolbox(toolbox), m_commands(commands), m_window(window) {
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
    const bool inSelectedStand = path.size() > 2 && m_document.isSelected(path[1].item->id);
    if (!inSelectedStand && !m_document.isSelected(hit)) {
        m_document.select(hit);
    }
    open(path.empty() ? m_document.selection() : hit, &pointer, view.mapToGlobal(pointer.pixel.toPoint()));
}

void ViewContextMenu::open(const Id& subject, const Pointer* pointer, QPoint onScreen) {
    const Path path = pathTo(m_document.project(), subject);
    const Node& top = path[std::min<std::size_t>(1, path.size() - 1)];
    const EditCommands& edits = m_commands.edits;
    auto* menu = new QMenu(&m_window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (top.as<Project>() != nullptr || top.as<Field>() != nullptr) {
        addForSpot(*menu, pointer);
        const ArrangeCommands& arrange = *edits.arrange;
        menu->addMenu(edits.addMenu);
        menu->addActions({arrange.pasteAction, menu->addSeparator(), arrange.selectAllAction, arrange.showAllAction,
                          arrange.unlockAllAction, m_commands.frame});
        menu->popup(onScreen);
        return;
    }
    menu->addAction(m_commands.frame);
    if (top.as<Stand>() != nullptr) {
        addForBlocks(*menu, path, pointer);
    } else if (const auto* tree = top.as<Tree>()) {
        addForTrees(*menu, *tree);
    } else if (top.as<PlacedModel>() != nullptr) {
        menu->addAction(m_commands.findSeats);
        addForSpot(*menu, pointer);
    }
    menu->addSeparator();
    if (m_document.selected().size() == 1 && m_document.selectedPath().back().schema->parameter("name") != nullptr) {
        menu->addAction(edits.rename);
    }
    menu->addActions({edits.duplicate, edits.remove});
    menu->popup(onScreen);
}

void ViewContextMenu::addForBlocks(QMenu& menu, const Path& path, const Pointer* pointer) {
    if (pointer != nullptr && m_toolbox.picker.seatAt(*pointer, SeatSet::Placed)) {
        menu.addAction(icon("sit"), "Sit in this seat", this,
                       [this, at = *pointer] { m_toolbox.clickWith<SitTool>(at); });
    }
    const Stand& stand = *path[1].as<Stand>();
    if (!m_document.isSelected(stand.id)) {
        menu.addAction(icon("stand"), "Select its stand", this, [this, id = stand.id] { m_document.select(id); });
    }
    // Seats are found on the model of the item that was selected last.
    if (const Path last = m_document.selectedPath();
        !stand.model.empty() && last.size() > 1 && last[1].item == &stand) {
        menu.addAction(m_commands.findSeats);
    }
    const ArrangeCommands& arrange = *m_commands.edits.arrange;
    menu.addSeparator();
    menu.addActions(arrange.mirrorActions);
    menu.addAction(arrange.tierAction);
    menu.addSeparator();
    menu.addActions({arrange.hideAction, arrange.lockAction});
    menu.addSeparator();
    menu.addActions({arrange.cutAction, arrange.copyAction});
}

void ViewContextMenu::addForTrees(QMenu& menu, const Tree& tree) {
    menu.addAction(icon("species"), "Edit its species", this, [this, species = tree.species] {
        m_document.inspect(species);
        m_commands.speciesWorkspace->setChecked(true);
    });
    const ArrangeCommands& arrange = *m_commands.edits.arrange;
    menu.addSeparator();
    menu.addActions(arrange.mirrorActions);
    menu.addSeparator();
    menu.addActions({arrange.cutAction, arrange.copyAction});
}

void ViewContextMenu::addForSpot(QMenu& menu, const Pointer* pointer) {
    if (pointer != nullptr) {
        menu.addAction(icon("block"), "Add a block here", this,
                       [this, at = *pointer] { m_toolbox.clickWith<BlockTool>(at); });
        menu.addAction(icon("tree"), "Plant a tree here", this,
                       [this, at = *pointer] { m_toolbox.clickWith<TreeTool>(at); });
    }
}

} // namespace grandstand
