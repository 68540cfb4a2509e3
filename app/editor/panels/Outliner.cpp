#include "app/editor/panels/Outliner.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>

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

/// Tells a row from every other, for as long as its item exists.
QString keyOfRow(const QTreeWidgetItem& row) {
    return row.data(0, IdRole).toString() + "/" + row.data(0, ListRole).toString();
}

void labelListRow(QTreeWidgetItem& row, const Item& owner, const ChildList& list) {
    row.setText(0, qt(list.label));
    row.setIcon(0, iconOf(*list.schema));
    row.setData(0, IdRole, qt(owner.id));
    row.setData(0, ListRole, qt(list.key));
}

void labelItemRow(QTreeWidgetItem& row, const Path& path) {
    const Node& node = path.back();
    row.setText(0, qt(titleOf(path)));
    const QString state = node.hasFlagSet("hidden") ? "hidden" : node.hasFlagSet("locked") ? "locked" : "";
    if (row.data(0, IdRole) != qt(node.item->id) || row.toolTip(1) != state) {
        row.setData(0, IdRole, qt(node.item->id));
        row.setIcon(0, iconOf(*node.schema));
        row.setIcon(1, state.isEmpty() ? QIcon() : icon(state));
        row.setToolTip(1, state);
    }
}

/// The list whose items lie directly under the row of `owner`, or null where each of its lists has a row. Lists that
/// cannot be added to need no rows while at most one has anything to show.
const ChildList* directListOf(const Node& owner) {
    const auto& lists = owner.schema->lists;
    const auto shows = [&](const ChildList& list) { return list.schema->isOutlined && !list.in(*owner.item).empty(); };
    if (lists.empty() ||
        (lists.size() > 1 && (std::ranges::any_of(lists, isAddable) || std::ranges::count_if(lists, shows) > 1))) {
        return nullptr;
    }
    const auto shown = std::ranges::find_if(lists, shows);
    return shown != lists.end() ? &*shown : &lists.front();
}

/// The last row under `parent` if that has `key`, or else a new dimmed one, which `label` fills.
QTreeWidgetItem& lastOrNewRow(QTreeWidgetItem& parent, const QString& key,
                              const std::function<void(QTreeWidgetItem&)>& label) {
    QTreeWidgetItem* row = parent.child(parent.childCount() - 1);
    if (row == nullptr || keyOfRow(*row) != key) {
        row = new QTreeWidgetItem(&parent);
        row->setForeground(0, theme::dim);
        label(*row);
    }
    return *row;
}

/// Adds the rows down to the item at `whole`, after all that `root` holds.
void addMatchRows(QTreeWidgetItem& root, const Path& whole) {
    QTreeWidgetItem* row = &root;
    Path path{whole.front()};
    for (const Node& node : std::span(whole).subspan(1)) {
        if (const Node owner = path.back(); directListOf(owner) == nullptr && !node.list->isPart()) {
            row = &lastOrNewRow(*row, qt(owner.item->id) + "/" + qt(node.list->key),
                                [&](QTreeWidgetItem& added) { labelListRow(added, *owner.item, *node.list); });
        }
        path.push_back(node);
        row = &lastOrNewRow(*row, qt(node.item->id) + "/", [&](QTreeWidgetItem& added) { labelItemRow(added, path); });
    }
    row->setForeground(0, theme::text);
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
        m_opened.clear();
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

void Outliner::showOnly(std::span<const Path> paths) {
    const QSignalBlocker quiet(this);
    const int scrolled = m_filtered ? verticalScrollBar()->value() : 0;
    for (QTreeWidgetItemIterator row(this, QTreeWidgetItemIterator::HasChildren); !m_filtered && *row != nullptr;
         ++row) {
        if ((*row)->isExpanded() && !(*row)->data(0, RevealedRole).toBool()) {
            m_opened += keyOfRow(**row);
        }
    }
    m_filtered = true;
    clear();
    QTreeWidgetItem root;
    for (const Path& path : paths) {
        addMatchRows(root, path);
    }
    addTopLevelItems(root.takeChildren());
    expandAll();
    markSelection();
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void Outliner::showEverything() {
    if (!std::exchange(m_filtered, false)) {
        return;
    }
    const QSignalBlocker quiet(this);
    clear();
    // Each round fills the rows that the one before has opened.
    for (bool opened = true; std::exchange(opened, false);) {
        refresh();
        for (QTreeWidgetItemIterator row(this); !m_opened.isEmpty() && *row != nullptr; ++row) {
            if (m_opened.remove(keyOfRow(**row))) {
                (*row)->setExpanded(true);
                opened = true;
            }
        }
    }
    m_opened.clear();
    revealSelection();
}

void Outliner::refresh() {
    if (m_filtered) {
        return;
    }
    const QSignalBlocker quiet(this);
    Path path = pathTo(m_document.project(), m_document.project().id);
    showLists(*invisibleRootItem(), path);
    markSelection();
}

void Outliner::markSelection() {
    // Rows are reused, so any may now show another item. Selecting them one by one would take time by the square.
    QItemSelection selection;
    const std::function<void(const QTreeWidgetItem&)> addRuns = [&](const QTreeWidgetItem& parent) {
        int first = 0;
        for (int index = 0; index <= parent.childCount(); ++index) {
            const QTreeWidgetItem* row = parent.child(index);
            if (row != nullptr && row->childCount() > 0) {
                addRuns(*row);
            }
            if (row == nullptr || row->data(0, ListRole).isValid() ||
                !m_document.isSelected(row->data(0, IdRole).toString().toStdString())) {
                if (first < index) {
                    selection.select(indexFromItem(parent.child(first)), indexFromItem(parent.child(index - 1), 1));
                }
                first = index + 1;
            }
        }
    };
    addRuns(*invisibleRootItem());
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void Outliner::showLists(QTreeWidgetItem& parent, Path& path) {
    const Node owner = path.back();
    if (const ChildList* direct = directListOf(owner)) {
        showItems(parent, path, *direct);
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
        row.setHidden(!list.schema->isOutlined);
        labelListRow(row, *owner.item, list);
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
    // It may have been the row of a list.
    if (row.data(0, ListRole).isValid()) {
        row.setData(0, ListRole, {});
        row.setText(1, {});
        row.setHidden(false);
    }
    labelItemRow(row, path);
    const ChildList* direct = directListOf(node);
    setOpenable(row, direct != nullptr ? !direct->in(*node.item).empty() : !node.schema->lists.empty());
    if (row.isExpanded()) {
        showLists(row, path);
    }
}

void Outliner::revealSelection() {
    if (m_passing) {
        return;
    }
    const QSignalBlocker quiet(this);
    if (m_filtered) {
        markSelection();
        return;
    }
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
        const ChildList* direct = directListOf(path.back());
        if (direct != nullptr && direct != node.list) {
            break;
        }
        open(*row);
        showLists(*row, path);
        if (direct == nullptr) {
            row = row->child(static_cast<int>(node.list - path.back().schema->lists.data()));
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
