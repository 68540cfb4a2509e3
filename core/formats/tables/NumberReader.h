#pragma once

#include "core/project/schema/Schema.h"

#include <map>
#include <optional>

// The one rule for numbers that people type and spreadsheets write. Two forms can mean either of two numbers:
// - "1,300" and "1.300" have a decimal mark or a thousands separator;
// - "02:30:00" is two and a half hours, or a spreadsheet's rewriting of 2:30 in minutes and seconds.
// Such a cell is settled by the other cells of its file or else by its range, and is refused where neither does.

namespace grandstand {

/// Reads the numbers of one file, one pasted block or one typed field.
class NumberReader {
public:
    /// For typed text, in which a point is the decimal mark, as the editor shows it.
    NumberReader() = default;
    /// For cells that `separator` parts. All of them must be observed before any is read.
    explicit NumberReader(char separator) : m_separator(separator) {}

    /// Notes what `cell` shows of its file's notation. `column` is known by its address.
    void observe(const Parameter& column, std::string_view cell);

    /// The result is within the column's range. The cell may end in the column's unit.
    Result<double> read(const Parameter& column, std::string_view cell) const;

private:
    /// Whether there are signs of each of two ways to write.
    struct Signs {
        bool first = false;
        bool second = false;

        bool any() const { return first || second; }
    };

    struct ColumnSigns {
        /// Cells such as "1.300" (first) and "1,300" (second), whose last zero only a fixed format keeps in a fraction.
        Signs padded;
        /// Cells such as "40.400" and "40,400" that are in range only as fractions.
        Signs onlyFractions;
        /// A cell such as "900", which a fixed format would have given decimals.
        bool hasBareHundreds = false;
    };

    /// Of a decimal point (first) and a decimal comma (second), from the strongest kind of sign that there is.
    Signs decimalMarks() const;
    /// Programs part their numbers with commas or spaces. Other separators come from spreadsheets in any language.
    bool pointIsUsual() const { return m_separator == ',' || m_separator == ' '; }

    char m_separator = ' ';
    /// From cells that can mean only one number, such as "0.5" and "1.300,5".
    Signs m_plainMarks;
    /// Of true hours (first), and of minutes rewritten as hours (second).
    Signs m_clocks;
    /// Whether there is a time such as "00:02:31.250", which shows true hours only in others with decimals.
    bool m_hasPreciseClocks = false;
    std::map<const Parameter*, ColumnSigns> m_columns;
};

/// Whether `cell` spells a number, without a unit.
bool spellsNumber(std::string_view cell);

/// As `formatNumber`, with one more zero where the point could be taken for a thousands separator in `column`.
std::string unambiguousNumber(const Parameter& column, double value);

} // namespace grandstand
