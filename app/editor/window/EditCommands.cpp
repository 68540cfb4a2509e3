#include "app/editor/window/EditCommands.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "app/editor/window/ArrangeCommands.h"

#include <QMenu>

namespace grandstand {

EditCommands::EditCommands(Document& document, QWidget* window, const std::function<void()>& startRenaming)
    : QObject(window), menu(new QMenu("&Edit", window)), addMenu(new QMenu("&Add", window)), m_document(document) {
    undo = makeAction(
        this, "undo", "Undo",
        [&document] { document.goTo(document.history().position() - (document.inGesture() ? 0 : 1)); },
        QKeySequence::Undo);
    redo = makeAction(
        this, "redo", "Redo", [&document] { document.goTo(document.history().position() + 1); },
        Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    duplicate = makeAction(
        this, "duplicate", "D&uplicate", [&document] { duplicateSelection(document); }, Qt::CTRL | Qt::Key_D);
    remove = makeAction(this, "delete", "&Delete", [&document] { removeSelection(document); }, Qt::Key_Delete);
    menu->addActions({undo, redo});
    menu->addSeparator();
    arrange = new ArrangeCommands(document, this);
    multiplying = arrange->arranging.first(3);
    menu->addActions(arrange->clipboard);
    menu->addActions({duplicate, remove});
    rename = menu->addAction("Re&name", Qt::Key_F2, this, startRenaming);
    menu->addSeparator();
    menu->addActions(arrange->arranging);
    menu->addSeparator();
    menu->addAction(iconOf(schemaOf<Project>()), "Pr&oject settings", this, [&document] { document.select({}); });
    fillAddMenu();
    connect(&document, &Document::historyChanged, this, &EditCommands::refresh);
    connect(&document, &Document::selectionChanged, this, &EditCommands::refresh);
}

void EditCommands::fillAddMenu() {
    for (const ChildList& list : schemaOf<Project>().lists) {
        if (!list.isPart() && isAddable(list)) {
            addMenu->addAction(iconOf(*list.schema), capitalized(qt(list.schema->noun)), this,
                               [this, &list] { addTo(m_document, m_document.project().id, list.key); });
        }
    }
}

void EditCommands::refresh() {
    const auto& steps = m_document.history().steps();
    const std::size_t position = m_document.history().position();
    const auto offer = [&](QAction& action, const QString& verb, std::size_t step) {
        const bool exists = step > 0 && step < steps.size();
        action.setEnabled(exists);
        action.setText(exists ? verb + ": " + plainAction(qt(steps[step].label).left(60)) : verb);
    };
    offer(*undo, "&Undo", position);
    offer(*redo, "&Redo", position + 1);
    duplicate->setEnabled(canRemoveSelection(m_document));
    remove->setEnabled(canRemoveSelection(m_document));
    addMenu->setEnabled(!m_document.viewedPack());
}

} // namespace grandstand
