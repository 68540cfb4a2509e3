#pragma once

#include "app/editor/tables/ItemTableModel.h"
#include "core/formats/tables/CrowdTableCsv.h"

#include <QTableView>

namespace grandstand {

/// A spreadsheet over one list. Its current row is the document's selection.
class ItemTable : public QTableView {
public:
    /// `table` is the list's CSV form, or null.
    ItemTable(Document& document, const ChildList& list, const Table* table);

    ItemTableModel& items() const { return *m_items; }
    void addRow();
    void duplicateRow();
    void removeRows();
    /// Enter otherwise moves down from a cell that was typed in.
    void setKeepsRow(bool keeps) { m_keepsRow = keeps; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    QRect selectedCells() const;
    void copy();
    void paste();
    void clearCells();
    void showSelection();

    ItemTableModel* m_items;
    const Table* m_table;
    int m_column = 0;
    bool m_keepsRow = false;
};

} // namespace grandstand
