#include "app/editor/tables/CellCopyPaste.h"

#include "core/base/Text.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/tables/TableImport.h"
#include "core/formats/tables/CrowdTableColumns.h"
#include "core/formats/tables/Csv.h"
#include "core/formats/tables/ValueParsing.h"

namespace grandstand {
namespace {

Result<> pasteCell(Project& project, const ItemTableModel& model, int row, int column, const std::string& text,
                   const NumberReader& numbers) {
    const auto items = [&]() -> const ItemList::Items& {
        return model.list().in(*pathTo(project, model.owner()).back().item).items();
    };
    const std::string place = "row " + std::to_string(row + 1);
    if (column >= model.columnCount()) {
        return fail(place + ": there are more columns than fit from the selected cell onwards");
    }
    while (row >= std::ssize(items())) {
        if (const auto added = addItem(project, model.owner(), model.list().key); !added) {
            return fail(place, added.error());
        }
    }
    const Id id = items()[row]->id;
    const Parameter& parameter = model.parameter(column);
    return parseValue(pathTo(project, id), parameter, text, numbers)
        .and_then([&](const Value& value) { return setParameter(project, id, parameter, value); })
        .map_error(errorIn(place + ", column " + std::string(parameter.label)));
}

/// Whether each of `cells` names the column that it would be pasted into, from `column` on.
bool headsColumns(const GridRow& cells, const ItemTableModel& model, int column) {
    return std::ranges::all_of(cells, [&](const std::string& cell) {
        if (column >= model.columnCount()) {
            return false;
        }
        const Parameter& parameter = model.parameter(column++);
        const ColumnHeading heading(cell);
        return (sameName(heading.name, parameter.label) || sameName(heading.name, parameter.key)) &&
               (heading.unit.empty() || sameName(heading.unit, parameter.unit));
    });
}

/// For `grid` pasted from `firstColumn` on.
NumberReader pastedNumbers(const Grid& grid, const ItemTableModel& model, int firstColumn) {
    NumberReader numbers('\t');
    for (const GridRow& cells : grid) {
        for (int index = 0; index < std::ssize(cells) && firstColumn + index < model.columnCount(); ++index) {
            observeValue(numbers, model.parameter(firstColumn + index), cells[index]);
        }
    }
    return numbers;
}

} // namespace

std::string copyCells(const ItemTableModel& model, const Table* table, const QRect& cells) {
    std::string text;
    const auto addLine = [&](const auto& cellFor) {
        GridRow line;
        for (int column = cells.left(); column <= cells.right(); ++column) {
            line.push_back(cellFor(model.parameter(column)));
        }
        text += csvLine(line, '\t');
    };
    if (table != nullptr && cells.size() == QSize(model.columnCount(), model.rowCount())) {
        addLine([&](const Parameter& parameter) { return columnKey(*table, parameter); });
    }
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        addLine([&](const Parameter& parameter) { return cellOf(model.pathAt(row), parameter); });
    }
    return text;
}

Result<QRect> pasteCells(Project& project, const ItemTableModel& model, const Table* table, const QRect& cells,
                         const std::string& text) {
    if (table != nullptr && hasTableHeader(project, *table, text)) {
        return applyTable(project, *table, text).map([&](Project&& changed) {
            project = std::move(changed);
            return QRect();
        });
    }
    auto grid = parseCsv(text, '\t');
    if (!grid) {
        return tl::unexpected(grid.error());
    }
    if (grid->size() > 1 && headsColumns(grid->front(), model, cells.left())) {
        grid->erase(grid->begin());
    } else if (grid->size() == 1 && grid->front().size() == 1) {
        grid = Grid(cells.height(), GridRow(cells.width(), grid->front().front()));
    }
    const NumberReader numbers = pastedNumbers(*grid, model, cells.left());
    QRect filled;
    for (int row = 0; row < std::ssize(*grid); ++row) {
        for (int column = 0; const std::string& cell : (*grid)[row]) {
            const QPoint at = cells.topLeft() + QPoint(column++, row);
            if (cell.empty()) {
                continue;
            }
            if (const auto pasted = pasteCell(project, model, at.y(), at.x(), cell, numbers); !pasted) {
                return tl::unexpected(pasted.error());
            }
            filled |= QRect(at, at);
        }
    }
    return filled;
}

void resetCells(Project& project, const ItemTableModel& model, const QRect& cells) {
    const auto fresh = model.list().schema->create();
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        Item& item = editItem(project, model.idAt(row));
        for (int column = cells.left(); column <= cells.right(); ++column) {
            const Parameter& parameter = model.parameter(column);
            if (parameter.kind != Parameter::Kind::Text && !parameter.holdsId(*fresh)) {
                parameter.set(item, parameter.get(*fresh));
            }
        }
    }
}

} // namespace grandstand
