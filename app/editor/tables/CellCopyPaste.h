#pragma once

#include "app/editor/tables/ItemTableModel.h"
#include "core/formats/tables/CrowdTableCsv.h"

#include <QRect>

namespace grandstand {

// Rectangles of cells, in which x is the column and y the row. `table` is null for a list that has no CSV form.

/// As tab-separated text. A whole table comes with its headings.
std::string copyCells(const ItemTableModel& model, const Table* table, const QRect& cells);

/// Text with headings goes by those headings. One value fills `cells`. Any other block starts at their corner, and
/// adds rows where it needs them. Gives the cells that were pasted into, or none for a table that went by its headings.
Result<QRect> pasteCells(Project& project, const ItemTableModel& model, const Table* table, const QRect& cells,
                         const std::string& text);

/// Gives numbers, flags and choices their defaults.
void resetCells(Project& project, const ItemTableModel& model, const QRect& cells);

} // namespace grandstand
