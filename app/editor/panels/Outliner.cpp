#include "app/editor/panels/Outliner.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>

namespace grandstand {
namespace {

/// An item's row holds its id. A list's row holds its owner's id and the list's key.
/// `RevealedRole` marks a row that was opened to show a selection, and not by the artist.
enum Role { IdRole = Qt::UserRole, ListRole, RevealedRole };

/// Closes what earlier selections opened below `parent`, apart from the rows above `kept`.
void closeRevealed(QTreeWidgetItem& parent, const QList<QTreeWidgetItem*>& kept) {
    for (int index = 0; index < parent.childCount(); ++index) {
        if (QTreeWidgetItem& row = *parent.child(index); row.isExpanded()) {
            closeRevealed(row, kept);
            row.setExpanded(kept.contains(&row) || !row.data(0, RevealedRole).toBool());
        }
    }
}

void setOpenable(QTreeWidgetItem& row, bool openable) {
    row.setChildIndicatorPolicy(openable ? QTreeWidgetItem::ShowIndicator : QTreeWidgetItem::DontShowIndicator);
}

} // namespace

Outliner::Outliner(Document& document) : m_document(document) {
    setHeaderHidden(true);
    setColumnCount(2);
    setIndentation(14);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, 40);
    connect(&document, &Document::replaced, this, [this] {
        const QSignalBlocker quiet(this);
        clear();
    });
    connect(&document, &Document::historyChanged, this, &Outliner::refresh);
    connect(&document, &Document::selectionChanged, this, &Outliner::revealSelection);
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* row) {
        row->setData(0, RevealedRole, false);
        refresh();
    });
    connect(this, &QTreeWidget::itemClicked, this, [](QTreeWidgetItem* row) {
        if (row->data(0, ListRole).isValid()) {
            row->setExpanded(!row->isExpanded());
        }
    });
    connect(this, &QTreeWidget::itemSelectionChanged, this, &Outliner::passSelection);
}

void Outliner::passSelection() {
    std::vector<Id> ids;
    for (const QTreeWidgetItem* row : selectedItems()) {
        if (!row->data(0, ListRole).isValid()) {
            ids.push_back(row->data(0, IdRole).toString().toStdString());
        }
    }
    if (!ids.empty()) {
        const QScopedValueRollback passing(m_passing, true);
        m_document.selectAll(ids);
    }
}

void Outliner::refresh() {
    const QSignalBlocker quiet(this);
    Path path = pathTo(m_document.project(), m_document.project().id);
    showLists(*invisibleRootItem(), path);
    markSelection();
}

void Outliner::markSelection() {
    // Rows are reused, so any may now show another item.
    for (QTreeWidgetItemIterator row(this); *row != nullptr; ++row) {
        const bool selected = !(*row)->data(0, ListRole).isValid() &&
                              m_document.isSelected((*row)->data(0, IdRole).toString().toStdString());
        if ((*row)->isSelected() != selected) {
            (*row)->setSelected(selected);
        }
    }
}

void Outliner::showLists(QTreeWidgetItem& parent, Path& path) {
    const Node owner = path.back();
    if (owner.schema->lists.size() == 1) {
        showItems(parent, path, owner.schema->lists.front());
        return;
    }
    setRowCount(parent, owner.schema->lists.size());
    for (int index = 0; const ChildList& list : owner.schema->lists) {
        QTreeWidgetItem& row = *parent.child(index++);
        const ItemList& items = list.in(*owner.item);
        if (list.isPart()) {
            path.push_back({items.items().front().get(), list.schema, &list});
            showItem(row, path);
            path.pop_back();
            continue;
        }
        // The card display dialog keeps these for itself.
        row.setHidden(list.schema == &schemaOf<CardDisplay>());
        row.setText(0, qt(list.label));
        row.setIcon(0, iconOf(*list.schema));
        row.setData(0, IdRole, qt(owner.item->id));
        row.setData(0, ListRole, qt(list.key));
        row.setText(1, QString::number(items.size()));
        row.setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row.setForeground(1, theme::dim);
        setOpenable(row, !items.empty());
        if (row.isExpanded()) {
            showItems(row, path, list);
        }
    }
}

void Outliner::showItems(QTreeWidgetItem& parent, Path& path, const ChildList& list) {
    const auto& items = list.in(*path.back().item).items();
    setRowCount(parent, items.size());
    for (std::size_t index = 0; index < items.size(); ++index) {
        path.push_back({items[index].get(), list.schema, &list, index});
        showItem(*parent.child(static_cast<int>(index)), path);
        path.pop_back();
    }
}

void Outliner::showItem(QTreeWidgetItem& row, Path& path) {
    const Node node = path.back();
    row.setText(0, qt(titleOf(path)));
    const auto has = [&](std::string_view key) {
        const Parameter* flag = node.schema->parameter(key);
        return flag != nullptr && flag->get(*node.item) == Value(true);
    };
    const QString state = has("hidden") ? "hidden" : has("locked") ? "locked" : "";
    if (row.data(0, IdRole) != qt(node.item->id) || row.toolTip(1) != state) {
        row.setData(0, IdRole, qt(node.item->id));
        row.setIcon(0, iconOf(*node.schema));
        row.setIcon(1, state.isEmpty() ? QIcon() : icon(state));
        row.setToolTip(1, state);
    }
    const auto& lists = node.schema->lists;
    setOpenable(row, lists.size() > 1 || (lists.size() == 1 && !lists.front().in(*node.item).empty()));
    if (row.isExpanded()) {
        showLists(row, path);
    }
}

void Outliner::revealSelection() {
    if (m_passing) {
        return;
    }
    const QSignalBlocker quiet(this);
    const Path whole = m_document.selectedPath();
    Path path{whole.front()};
    QTreeWidgetItem* row = invisibleRootItem();
    QList<QTreeWidgetItem*> above;
    const auto open = [&](QTreeWidgetItem& parent) {
        above += &parent;
        if (&parent != invisibleRootItem() && !parent.isExpanded()) {
            parent.setData(0, RevealedRole, true);
            parent.setExpanded(true);
        }
    };
    for (const Node& node : std::span(whole).subspan(1)) {
        const auto& lists = path.back().schema->lists;
        open(*row);
        showLists(*row, path);
        if (lists.size() > 1) {
            row = row->child(static_cast<int>(node.list - lists.data()));
        }
        if (!node.list->isPart()) {
            open(*row);
            showItems(*row, path, *node.list);
            row = row->child(static_cast<int>(node.index));
        }
        path.push_back(node);
    }
    if (m_document.selected().size() == 1) {
        closeRevealed(*invisibleRootItem(), above);
    }
    setCurrentItem(whole.size() > 1 ? row : nullptr, 0, QItemSelectionModel::NoUpdate);
    markSelection();
}

void Outliner::contextMenuEvent(QContextMenuEvent* event) {
    const QTreeWidgetItem* row = itemAt(event->pos());
    // The rows do not follow a draft.
    if (row == nullptr || m_document.inGesture()) {
        return;
    }
    const Id id = row->data(0, IdRole).toString().toStdString();
    const QVariant listKey = row->data(0, ListRole);
    QMenu menu;
    for (const ChildList& list : pathTo(m_document.project(), id).back().schema->lists) {
        if (isAddable(list) && (!listKey.isValid() || listKey == qt(list.key))) {
            menu.addAction(icon("add"), "Add " + qt(list.schema->noun), [&] { addTo(m_document, id, list.key); });
        }
    }
    if (!listKey.isValid() && canRemoveSelection(m_document)) {
        menu.addAction(icon("duplicate"), "Duplicate", [this] { duplicateSelection(m_document); });
        menu.addAction(icon("delete"), "Delete", [this] { removeSelection(m_document); });
    }
    menu.exec(event->globalPos());
}

} // namespace grandstand
