#pragma once

#include "app/editor/document/Document.h"

#include <QAbstractTableModel>

namespace grandstand {

/// One list of the project as a table: a row an item, and a column a parameter.
class ItemTableModel : public QAbstractTableModel {
public:
    /// `list` belongs to the project until another owner is shown.
    ItemTableModel(Document& document, const ChildList& list, QObject* parent);

    Document& document() const { return m_document; }
    const ChildList& list() const { return m_list; }
    const Id& owner() const { return m_owner; }
    void showOwner(const Id& owner);

    const Parameter& parameter(int column) const { return *m_columns[column]; }
    const Id& idAt(int row) const { return m_rows[row]; }
    /// -1 where the item is not in the table.
    int rowOf(const Id& id) const;
    Path pathAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Takes text as people type it, or a check state.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void refresh();

    Document& m_document;
    const ChildList& m_list;
    Id m_owner;
    /// The snapshot on show, which `m_ownerPath` points into.
    Project m_project;
    Path m_ownerPath;
    std::vector<Id> m_rows;
    std::vector<const Parameter*> m_columns;
};

} // namespace grandstand
