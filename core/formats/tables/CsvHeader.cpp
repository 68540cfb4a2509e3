#include "core/formats/tables/CsvHeader.h"

#include "core/base/Text.h"

#include <algorithm>

namespace grandstand {

ColumnHeading::ColumnHeading(const std::string& cell) : name(cell) {
    const std::size_t open = cell.find_last_of("([");
    if (open != std::string::npos && (cell.ends_with(')') || cell.ends_with(']'))) {
        name = cell.substr(0, open);
        unit = cell.substr(open + 1, cell.size() - open - 2);
    }
}

std::string CsvTable::placeOf(std::size_t row, std::size_t column) const {
    std::string letters;
    for (std::size_t rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
        letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % 26));
    }
    const bool headed = column < rows[header].size() && !rows[header][column].empty();
    return "row " + std::to_string(row + 1) + ", column " + letters + (headed ? " (" + rows[header][column] + ")" : "");
}

bool CsvTable::holdsData(std::size_t row) const {
    const GridRow& cells = rows[row];
    return !std::ranges::all_of(cells, &std::string::empty) && cells != rows[header] && !cells[0].starts_with("# ");
}

Error CsvTable::strayCell(std::size_t row, std::size_t column) const {
    return {placeOf(row, column) + ": " + inQuotes(rows[row][column]) +
            " stands under no heading; with decimal commas, separate the cells by semicolons"};
}

Result<CsvTable> findHeaderRow(std::string_view text, const std::function<bool(const std::string&)>& isKnown,
                               const std::string& expected) {
    constexpr std::size_t headerWithin = 100;
    CsvTable best;
    std::ptrdiff_t mostKnown = 0;
    Error trouble{"there is no header row; " + expected};
    for (const char separator : {',', ';', '\t', '|'}) {
        auto rows = parseCsv(text, separator);
        if (!rows) {
            trouble = text.find(separator) == std::string_view::npos ? trouble : rows.error();
            continue;
        }
        const std::ptrdiff_t before = mostKnown;
        for (std::size_t row = 0; row < std::min(rows->size(), headerWithin); ++row) {
            const auto known = std::ranges::count_if((*rows)[row], isKnown);
            if (known > mostKnown) {
                mostKnown = known;
                best.header = row;
            }
        }
        if (mostKnown > before) {
            best.rows = std::move(*rows);
            best.separator = separator;
        }
    }
    if (mostKnown == 0) {
        return tl::unexpected(trouble);
    }
    return best;
}

} // namespace grandstand
