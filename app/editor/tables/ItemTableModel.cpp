#include "app/editor/tables/ItemTableModel.h"

#include "app/editor/forms/ParameterEditor.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/edit/items/ItemRules.h"

namespace grandstand {

using Kind = Parameter::Kind;

ItemTableModel::ItemTableModel(Document& document, const ChildList& list, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_list(list), m_owner(document.project().id) {
    for (const Parameter& parameter : list.schema->parameters) {
        m_columns.push_back(&parameter);
    }
    connect(&document, &Document::changed, this, &ItemTableModel::refresh);
}

void ItemTableModel::showOwner(const Id& owner) {
    m_owner = owner;
    refresh();
}

void ItemTableModel::refresh() {
    const Path now = pathTo(m_document.project(), m_owner);
    std::vector<Id> rows;
    if (!now.empty() && now.back().schema->list(m_list.key) == &m_list) {
        std::ranges::transform(m_list.in(*now.back().item).items(), std::back_inserter(rows), &Item::id);
    }
    const bool sameRows = rows == m_rows;
    if (!sameRows) {
        beginResetModel();
    }
    m_project = m_document.project();
    m_ownerPath = pathTo(m_project, m_owner);
    m_rows = std::move(rows);
    if (!sameRows) {
        endResetModel();
    } else if (!m_rows.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

int ItemTableModel::rowOf(const Id& id) const {
    const auto found = std::ranges::find(m_rows, id);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

Path ItemTableModel::pathAt(int row) const {
    Path path = m_ownerPath;
    path.push_back(
        {m_list.in(*path.back().item).items()[row].get(), m_list.schema, &m_list, static_cast<std::size_t>(row)});
    return path;
}

int ItemTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ItemTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant ItemTableModel::data(const QModelIndex& index, int role) const {
    const Parameter& column = parameter(index.column());
    if (role == Qt::ForegroundRole) {
        const Node node = pathAt(index.row()).back();
        return column.applies && !column.applies(*node.item)            ? theme::line.lighter(140)
               : rulesOf(*node.schema).isOverridden(*node.item, column) ? theme::byHand
                                                                        : QVariant();
    }
    if (column.kind == Kind::Color && role == Qt::DecorationRole) {
        return qt(std::get<Color>(column.get(*pathAt(index.row()).back().item)));
    }
    if (column.kind == Kind::Flag && role == Qt::CheckStateRole) {
        return std::get<bool>(column.get(*pathAt(index.row()).back().item)) ? Qt::Checked : Qt::Unchecked;
    }
    if (column.kind != Kind::Flag && (role == Qt::DisplayRole || role == Qt::EditRole)) {
        return qt(textOf(pathAt(index.row()), column));
    }
    if (role == Qt::TextAlignmentRole && (column.kind == Kind::Number || column.kind == Kind::Whole)) {
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    }
    return role == Qt::StatusTipRole ? qt(column.label) + ". " + helpOf(column).replace('\n', ' ') : QVariant();
}

QVariant ItemTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) {
        return QAbstractTableModel::headerData(section, orientation, role);
    }
    const Parameter& column = parameter(section);
    if (role == Qt::DisplayRole) {
        return qt(column.label) + (column.unit.empty() ? "" : " (" + qt(column.unit) + ")");
    }
    return role == Qt::ToolTipRole ? tipOf(column) : QVariant();
}

Qt::ItemFlags ItemTableModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return {};
    }
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
           (parameter(index.column()).kind == Kind::Flag ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool ItemTableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const Id id = idAt(index.row());
    const Parameter& column = parameter(index.column());
    return role == Qt::CheckStateRole ? m_document.set(id, column, value.toInt() == Qt::Checked)
                                      : m_document.type(id, column, value.toString());
}

} // namespace grandstand
