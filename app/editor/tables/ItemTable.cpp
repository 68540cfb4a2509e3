#include "app/editor/tables/ItemTable.h"

#include "app/editor/document/DeleteWithNotice.h"
#include "app/editor/document/SelectionEdits.h"
#include "app/editor/forms/CustomEventDialog.h"
#include "app/editor/forms/DropDownChoices.h"
#include "app/editor/tables/CellCopyPaste.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/edit/items/ChangeList.h"
#include "core/edit/items/ItemEditing.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace grandstand {
namespace {

bool isChosen(const Parameter& parameter) {
    return parameter.kind == Parameter::Kind::Choice || parameter.kind == Parameter::Kind::Reference;
}

/// As many lines as a notice has room for.
QString changesNotice(const std::vector<std::string>& changes) {
    constexpr std::size_t mostLines = 10;
    QStringList lines;
    for (const std::string& change : std::span(changes).first(std::min(changes.size(), mostLines))) {
        lines += capitalized(qt(change));
    }
    if (changes.size() > mostLines) {
        lines += "and " + countText(changes.size() - mostLines) + " more";
    }
    return lines.join('\n');
}

/// Edits choices and references in a list, and all else as text.
class CellDelegate : public QStyledItemDelegate {
public:
    explicit CellDelegate(ItemTableModel& model) : QStyledItemDelegate(&model), m_model(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        const Parameter& parameter = m_model.parameter(index.column());
        if (!isChosen(parameter)) {
            return QStyledItemDelegate::createEditor(parent, option, index);
        }
        auto* combo = new QComboBox(parent);
        combo->addItems(choicesOf(m_model.pathAt(index.row()), parameter));
        const int choiceCount = combo->count();
        if (parameter.target == "customEvents") {
            combo->addItem(icon("add"), newCustomEventText);
            combo->setMaxVisibleItems(combo->count());
        }
        combo->setCurrentIndex(chosenIndex(m_model.pathAt(index.row()), parameter));
        combo->view()->setMinimumWidth(combo->sizeHint().width());
        auto* self = const_cast<CellDelegate*>(this);
        connect(combo, &QComboBox::activated, self,
                [self, combo, choiceCount, &parameter, row = m_model.idAt(index.row())](int chosen) {
                    if (chosen < choiceCount) {
                        emit self->commitData(combo);
                    } else {
                        QMetaObject::invokeMethod(
                            self, [self, row, &parameter] { self->askForNewEvent(row, parameter); },
                            Qt::QueuedConnection);
                    }
                    emit self->closeEditor(combo);
                });
        QMetaObject::invokeMethod(combo, &QComboBox::showPopup, Qt::QueuedConnection);
        return combo;
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        const Parameter& parameter = m_model.parameter(index.column());
        if (!isChosen(parameter)) {
            QStyledItemDelegate::setModelData(editor, model, index);
        } else if (const int chosen = static_cast<QComboBox*>(editor)->currentIndex();
                   chosen >= 0 && chosen < choicesOf(m_model.pathAt(index.row()), parameter).size()) {
            m_model.document().set(Id(m_model.idAt(index.row())), parameter,
                                   chosenValue(m_model.pathAt(index.row()), parameter, chosen));
        }
    }

private:
    void askForNewEvent(const Id& row, const Parameter& column) const {
        askToAddCustomEvent(m_model.document(), [&](Project& project, const Id& event) {
            return setParameter(project, row, column, event).map([&] { return row; });
        });
    }

    ItemTableModel& m_model;
};

} // namespace

ItemTable::ItemTable(Document& document, const ChildList& list, const Table* table)
    : m_items(new ItemTableModel(document, list, this)), m_table(table) {
    setObjectName(qt(list.key));
    setModel(m_items);
    setItemDelegate(new CellDelegate(*m_items));
    setSelectionMode(ContiguousSelection);
    setAlternatingRowColors(true);
    setMouseTracking(true);
    setWordWrap(false);
    // Tab still goes on to the next cell while one is being typed in.
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->setMinimumSectionSize(20);
    verticalHeader()->setDefaultSectionSize(20);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->setHighlightSections(false);
    // A twig's name spells out its ancestry.
    const int namesWidth = &m_items->parameter(0) == schemaOf<Branch>().parameter("name") ? 170 : 96;
    for (int column = 0; column < m_items->columnCount(); ++column) {
        const Parameter& parameter = m_items->parameter(column);
        const bool named = parameter.kind == Parameter::Kind::Text || parameter.kind == Parameter::Kind::Reference ||
                           parameter.kind == Parameter::Kind::Color || parameter.kind == Parameter::Kind::PlanPoint;
        const int heading =
            fontMetrics().horizontalAdvance(m_items->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        setColumnWidth(column,
                       std::max(heading + 13, parameter.kind == Parameter::Kind::Point ? (parameter.applies ? 96 : 136)
                                              : named                                  ? namesWidth
                                              : parameter.choices.size() > 3           ? 84
                                              : isChosen(parameter) || parameter.range.low < -10 ? 62
                                                                                                 : 46));
    }
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, &document] {
        if (const QModelIndex cell = currentIndex(); cell.isValid()) {
            m_column = cell.column();
            document.select(m_items->idAt(cell.row()));
        }
    });
    // A click on the current cell changes nothing here, though something else may have been selected since.
    connect(this, &QTableView::pressed, this,
            [this, &document](const QModelIndex& cell) { document.select(m_items->idAt(cell.row())); });
    // The range grows only after a new row has become current, and again if that row brings up a scroll bar.
    connect(
        verticalScrollBar(), &QScrollBar::rangeChanged, this, [this] { scrollTo(currentIndex()); },
        Qt::QueuedConnection);
    connect(&document, &Document::selectionChanged, this, &ItemTable::showSelection);
    connect(m_items, &QAbstractItemModel::modelReset, this, &ItemTable::showSelection);
}

void ItemTable::showSelection() {
    if (const int row = m_items->rowOf(m_items->document().selection());
        row >= 0 && (row != currentIndex().row() || !selectionModel()->hasSelection())) {
        selectionModel()->setCurrentIndex(m_items->index(row, m_column), QItemSelectionModel::ClearAndSelect);
    }
}

QRect ItemTable::selectedCells() const {
    QRect cells;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        cells |= QRect(range.left(), range.top(), range.width(), range.height());
    }
    return cells;
}

void ItemTable::addRow() {
    if (!pathTo(m_items->document().project(), m_items->owner()).empty()) {
        addTo(m_items->document(), m_items->owner(), m_items->list().key);
        setFocus();
    }
}

void ItemTable::duplicateRow() {
    if (currentIndex().isValid()) {
        m_items->document().select(m_items->idAt(currentIndex().row()));
        duplicateSelection(m_items->document());
    }
}

void ItemTable::removeRows() {
    const QRect cells = selectedCells();
    if (cells.isEmpty()) {
        return;
    }
    const QString what =
        cells.height() == 1 ? qt(titleOf(m_items->pathAt(cells.top()))) : QString::number(cells.height()) + " rows";
    std::vector<Id> ids;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        ids.push_back(m_items->idAt(row));
    }
    removeItems(m_items->document(), "Delete " + what, ids);
}

void ItemTable::copy() {
    if (const QRect cells = selectedCells(); !cells.isEmpty()) {
        QApplication::clipboard()->setText(qt(copyCells(*m_items, m_table, cells)));
    }
}

void ItemTable::paste() {
    const QRect cells = selectedCells().isEmpty() ? QRect(0, m_items->rowCount(), 1, 1) : selectedCells();
    const std::string text = QApplication::clipboard()->text().toStdString();
    if (pathTo(m_items->document().project(), m_items->owner()).empty()) {
        return;
    }
    const Project before = m_items->document().project();
    QRect filled;
    m_items->document().change("Paste into " + qt(m_items->list().label).toLower(), [&](Project& project) {
        return pasteCells(project, *m_items, m_table, cells, text)
            .map([&](const QRect& pasted) { filled = pasted; })
            .map_error(errorIn("Nothing was pasted"));
    });
    if (!filled.isEmpty()) {
        selectionModel()->select(
            {m_items->index(filled.top(), filled.left()), m_items->index(filled.bottom(), filled.right())},
            QItemSelectionModel::ClearAndSelect);
    } else if (const auto changes = listChanges(before, m_items->document().project()); !changes.empty()) {
        // A block that went by its headings can change rows anywhere in the table.
        emit m_items->document().told(changesNotice(changes));
    }
}

void ItemTable::clearCells() {
    m_items->document().change("Reset cells", [&](Project& project) {
        resetCells(project, *m_items, selectedCells());
        return Result<>();
    });
}

bool ItemTable::event(QEvent* event) {
    // Typing starts an edit, and so comes before the window's one-key shortcuts. Space still plays.
    if (event->type() == QEvent::ShortcutOverride && currentIndex().isValid()) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool types = !key.text().trimmed().isEmpty() && key.text().front().isPrint();
        if (((types || key.key() == Qt::Key_Backspace) &&
             !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) ||
            key.matches(QKeySequence::Delete) || key.matches(QKeySequence::Copy) || key.matches(QKeySequence::Cut) ||
            key.matches(QKeySequence::Paste) || key.matches(QKeySequence::SelectAll) || key.key() == Qt::Key_F2) {
            event->accept();
            return true;
        }
    }
    return QTableView::event(event);
}

void ItemTable::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->matches(QKeySequence::Cut)) {
        copy();
        clearCells();
    } else if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (event->matches(QKeySequence::Delete)) {
        selectedCells().width() == m_items->columnCount() ? removeRows() : clearCells();
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && state() != EditingState) {
        edit(currentIndex(), AllEditTriggers, event);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void ItemTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTableView::closeEditor(editor, hint);
    // The delegate gives this hint for Enter, after which a spreadsheet moves down.
    if (const QModelIndex below = currentIndex().siblingAtRow(currentIndex().row() + 1);
        hint == QAbstractItemDelegate::SubmitModelCache && !m_keepsRow && below.isValid()) {
        setCurrentIndex(below);
    }
}

void ItemTable::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu;
    menu.addAction("Copy", QKeySequence::Copy, this, &ItemTable::copy);
    menu.addAction("Paste", QKeySequence::Paste, this, &ItemTable::paste);
    menu.addAction("Reset to default", QKeySequence::Delete, this, &ItemTable::clearCells);
    menu.addSeparator();
    menu.addAction(icon("add"), "Add row", this, &ItemTable::addRow);
    menu.addAction(icon("duplicate"), "Duplicate row", this, &ItemTable::duplicateRow);
    menu.addAction(icon("delete"), "Delete rows", this, &ItemTable::removeRows);
    menu.exec(event->globalPos());
}

} // namespace grandstand
