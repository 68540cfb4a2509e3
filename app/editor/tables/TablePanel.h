#pragma once

#include "app/editor/document/Workspace.h"
#include "app/editor/tables/ItemTable.h"

class QComboBox;
class QToolBar;

namespace grandstand {

/// Adds "Import CSV…" and "Export CSV…" to `bar`.
void addCsvActions(QToolBar& bar, Workspace& workspace, const Table& table);

/// The items of one type that each hold a table, such as the species that each hold branches.
struct TableOwners {
    const Schema* schema = nullptr;
    /// The key of the list that is the table.
    std::string_view list;
    std::function<bool(const Node&)> hasTable = [](const Node&) { return true; };
    /// Whose table to show when an item is selected.
    std::function<Id(const Node&)> ownerFor = [](const Node& selected) { return selected.item->id; };
};

/// A spreadsheet under its buttons.
class TablePanel : public QWidget {
public:
    /// For one of the project's own lists.
    TablePanel(Workspace& workspace, const Table& table, const QString& hint);
    /// For the table of one of `owners` at a time.
    TablePanel(Document& document, const TableOwners& owners, const QString& hint);

    ItemTable& table() const { return *m_table; }

private:
    QToolBar* makeBar(QComboBox* chooser, const QString& hint);
    void showOwners(QComboBox& chooser, const TableOwners& owners);

    Document& m_document;
    ItemTable* m_table;
    std::vector<Id> m_owners;
};

} // namespace grandstand
