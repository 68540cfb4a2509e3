#include "app/editor/keymap/KeymapDialog.h"

#include "app/editor/keymap/KeyCaptureButton.h"
#include "app/editor/keymap/PresetChooser.h"
#include "app/editor/widgets/MessageBoxes.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace grandstand {
namespace {

enum KeymapColumn { CommandColumn, MenuColumn, KeyColumn };

/// Fields, lists and drawing tools cannot do without these.
bool isReservedKey(const QKeySequence& key) {
    return QList{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab, Qt::Key_Backtab}.contains(key[0].key()) &&
           !key[0].keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

} // namespace

KeymapDialog::KeymapDialog(Keymap& keymap, QWidget* window)
    : QDialog(window), m_keymap(keymap), m_search(new QLineEdit), m_list(new QTreeWidget), m_message(plainLabel()),
      m_reassign(new QPushButton("Reassign")), m_change(new KeyCaptureButton), m_clear(new QPushButton("No key")),
      m_reset(new QPushButton("Reset")) {
    setObjectName("commands");
    setWindowTitle("Keyboard and mouse");
    setAttribute(Qt::WA_DeleteOnClose);
    m_search->setPlaceholderText("Search for a command or a key");
    m_search->setClearButtonEnabled(true);
    m_list->setHeaderLabels({"Command", "Menu", "Key"});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(CommandColumn, QHeaderView::Stretch);
    m_list->setColumnWidth(MenuColumn, 170);
    m_list->setColumnWidth(KeyColumn, 200);
    for (const Keymap::Command& command : keymap.commands()) {
        auto* row = new QTreeWidgetItem(m_list, {command.name, command.menu});
        row->setForeground(MenuColumn, theme::dim);
        row->setToolTip(CommandColumn, command.action->statusTip());
    }
    auto* column = new QVBoxLayout(this);
    column->addWidget(new PresetChooser(keymap));
    column->addSpacing(6);
    column->addWidget(m_search);
    column->addWidget(m_list, 1);
    column->addWidget(makeBanner());
    column->addLayout(makeButtons());
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    resize(760, 560);

    connect(&keymap, &Keymap::changed, this, &KeymapDialog::showKeys);
    connect(m_search, &QLineEdit::textChanged, this, &KeymapDialog::filter);
    connect(m_search, &QLineEdit::returnPressed, m_change, &QPushButton::click);
    connect(m_list, &QTreeWidget::itemActivated, m_change, &QPushButton::click);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &KeymapDialog::showPicked);
    showKeys();
    filter();
    m_search->setFocus();
}

QWidget* KeymapDialog::makeBanner() {
    auto* banner = new QFrame;
    banner->setObjectName("banner");
    m_message->setObjectName("clash");
    m_message->setWordWrap(true);
    auto* cancel = new QPushButton("Cancel");
    auto* row = new QHBoxLayout(banner);
    row->addWidget(m_message, 1);
    row->addWidget(m_reassign);
    row->addWidget(cancel);
    connect(m_reassign, &QPushButton::clicked, this, [this] { m_keymap.setKeys(*picked(), m_proposed); });
    connect(cancel, &QPushButton::clicked, banner, &QWidget::hide);
    return banner;
}

QLayout* KeymapDialog::makeButtons() {
    auto* resetAll = new QPushButton("Reset all…");
    auto* close = new QPushButton("Close");
    auto* row = new QHBoxLayout;
    row->addWidget(m_change);
    row->addWidget(m_clear);
    row->addWidget(m_reset);
    row->addStretch();
    row->addWidget(resetAll);
    row->addWidget(close);
    connect(m_change, &KeyCaptureButton::captured, this, [this](const QKeySequence& key) { propose({key}); });
    connect(m_clear, &QPushButton::clicked, this, [this] { propose({}); });
    connect(m_reset, &QPushButton::clicked, this, [this] { propose(m_keymap.presetKeysOf(*picked())); });
    connect(resetAll, &QPushButton::clicked, this, [this] {
        if (askQuestion(this, "Forget all of your changes to the " + m_keymap.preset().name + " keys?",
                        QMessageBox::Reset | QMessageBox::Cancel) == QMessageBox::Reset) {
            m_keymap.resetKeys();
        }
    });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    return row;
}

const Keymap::Command* KeymapDialog::picked() const {
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    return row < 0 ? nullptr : &m_keymap.commands()[row];
}

void KeymapDialog::showKeys() {
    for (int index = 0; const Keymap::Command& command : m_keymap.commands()) {
        QTreeWidgetItem* row = m_list->topLevelItem(index++);
        const Keys keys = command.action->shortcuts();
        const bool isChanged = keys != m_keymap.presetKeysOf(command);
        row->setText(KeyColumn, isChanged && keys.isEmpty() ? "none" : keysText(keys));
        row->setForeground(KeyColumn, isChanged ? theme::accent : theme::text);
    }
    showPicked();
}

void KeymapDialog::filter() {
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* first = nullptr;
    for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = m_list->topLevelItem(index);
        const QString text = row->text(CommandColumn) + " " + row->text(MenuColumn) + " " + row->text(KeyColumn);
        row->setHidden(
            !std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }));
        first = first != nullptr || row->isHidden() ? first : row;
    }
    m_list->setCurrentItem(first);
}

void KeymapDialog::showPicked() {
    const Keymap::Command* command = picked();
    m_message->parentWidget()->hide();
    m_change->setEnabled(command != nullptr);
    m_clear->setEnabled(command != nullptr && !command->action->shortcuts().isEmpty());
    m_reset->setEnabled(command != nullptr && command->action->shortcuts() != m_keymap.presetKeysOf(*command));
}

void KeymapDialog::propose(const Keys& keys) {
    const Keymap::Command& command = *picked();
    const bool isReserved = std::ranges::any_of(keys, isReservedKey);
    QStringList owners;
    for (const Keymap::Command* owner : m_keymap.clashesWith(command, keys)) {
        owners += "“" + owner->name + "”";
    }
    if (!isReserved && owners.isEmpty()) {
        m_keymap.setKeys(command, keys);
        return;
    }
    m_proposed = keys;
    m_message->setText(isReserved ? keysText(keys) + " is needed for typing and drawing. Choose another key."
                                  : keysText(keys) + " is already used by " + owners.join(" and ") + ". Give it to “" +
                                        command.name + "” instead?");
    m_reassign->setVisible(!isReserved);
    m_message->parentWidget()->show();
}

} // namespace grandstand
