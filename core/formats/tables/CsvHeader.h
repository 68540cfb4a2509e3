#pragma once

#include "core/formats/tables/Csv.h"
#include "core/project/schema/Schema.h"

namespace grandstand {

/// A heading such as "Period (s)".
struct ColumnHeading {
    explicit ColumnHeading(const std::string& cell);

    std::string name;
    std::string unit;
};

/// A CSV file, with its header found.
struct CsvTable {
    Grid rows;
    std::size_t header = 0;
    char separator = ',';
    /// What each column holds. Null where its heading is empty.
    std::vector<const Parameter*> columns;

    /// Such as `row 3, column C (period)`.
    std::string placeOf(std::size_t row, std::size_t column) const;
    /// Whether a row is neither empty, a repeat of the header, nor a remark.
    bool holdsData(std::size_t row) const;
    /// What is wrong with a filled cell that has no heading.
    Error strayCell(std::size_t row, std::size_t column) const;
};

/// Finds the separator and the row under which the most headings are known. Whatever stands above is a title.
/// Leaves `columns` empty. `expected` ends the error where no heading is known.
Result<CsvTable> findHeaderRow(std::string_view text, const std::function<bool(const std::string&)>& isKnown,
                               const std::string& expected);

} // namespace grandstand
