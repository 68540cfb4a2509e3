#include "app/editor/help/CommandPalette.h"

#include "app/editor/keymap/Keymap.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace grandstand {
namespace {

enum class Likeness { Begins, InName, InDescription, None };

QString keysOf(const MenuCommand& command) {
    return keysText(command.action->shortcuts());
}

Likeness likenessOf(const MenuCommand& command, const QString& typed) {
    const auto holdsAll = [words = typed.split(' ', Qt::SkipEmptyParts)](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    if (command.name.startsWith(typed, Qt::CaseInsensitive)) {
        return Likeness::Begins;
    }
    if (holdsAll(command.name)) {
        return Likeness::InName;
    }
    return holdsAll(QStringList{command.name, command.menu, command.action->statusTip(), keysOf(command)}.join(' '))
               ? Likeness::InDescription
               : Likeness::None;
}

} // namespace

CommandPalette::CommandPalette(const QString& title, QList<MenuCommand> commands, QWidget* window)
    : QDialog(window), m_commands(std::move(commands)), m_search(new QLineEdit), m_list(new QTreeWidget) {
    setObjectName("commands");
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_search->setPlaceholderText("Type a few letters, then press Enter");
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->setColumnWidth(1, 150);
    m_list->setColumnWidth(2, 190);
    QLabel* hint = plainLabel({}, "hint");
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_search);
    column->addWidget(m_list);
    column->addWidget(hint);
    resize(700, 480);

    connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::list);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::run);
    connect(m_list, &QTreeWidget::currentItemChanged, hint, [this, hint](const QTreeWidgetItem* row) {
        hint->setText(row == nullptr ? "No command matches."
                                     : m_commands[row->data(0, Qt::UserRole).toInt()].action->statusTip());
    });
    list();
}

void CommandPalette::list() {
    m_list->clear();
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    for (const Likeness wanted : {Likeness::Begins, Likeness::InName, Likeness::InDescription}) {
        for (int index = 0; index < m_commands.size(); ++index) {
            const MenuCommand& command = m_commands[index];
            if (likenessOf(command, m_search->text().trimmed()) != wanted) {
                continue;
            }
            auto* row = new QTreeWidgetItem(m_list, {command.name, command.menu, keysOf(command)});
            row->setIcon(0, command.action->icon().isNull() ? blank : command.action->icon());
            row->setData(0, Qt::UserRole, index);
            row->setForeground(1, theme::dim);
            row->setDisabled(!command.isEnabled);
            if (command.isEnabled && m_list->currentItem() == nullptr) {
                m_list->setCurrentItem(row);
            }
        }
    }
}

void CommandPalette::run() {
    if (const QTreeWidgetItem* row = m_list->currentItem(); row != nullptr && !row->isDisabled()) {
        // Once the focus is back where the command expects it.
        QMetaObject::invokeMethod(m_commands[row->data(0, Qt::UserRole).toInt()].action, &QAction::trigger,
                                  Qt::QueuedConnection);
        accept();
    }
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        // Sent as an event, a key that the list ignores would come back here.
        static_cast<QObject*>(m_list)->event(event);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        run();
        break;
    default:
        QDialog::keyPressEvent(event);
    }
}

} // namespace grandstand
