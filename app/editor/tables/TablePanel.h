#pragma once

#include "app/editor/document/Workspace.h"
#include "app/editor/tables/ItemTable.h"

class QComboBox;
class QToolBar;

namespace grandstand {

/// Adds "Import CSV…" and "Export CSV…" to `bar`.
void addCsvActions(QToolBar& bar, Workspace& workspace, const Table& table);

/// A spreadsheet under its buttons.
class TablePanel : public QWidget {
public:
    /// For one of the project's own lists.
    TablePanel(Workspace& workspace, const Table& table, const QString& hint);
    /// For the list `key` that each item of the type `owners` has, such as a species's branches.
    TablePanel(Document& document, const Schema& owners, std::string_view key, const QString& hint);

    ItemTable& table() const { return *m_table; }

private:
    QToolBar* makeBar(QComboBox* chooser, const QString& hint);
    void showOwners(QComboBox& chooser, const Schema& owners);

    Document& m_document;
    ItemTable* m_table;
    std::vector<Id> m_owners;
};

} // namespace grandstand
