#pragma once

#include "core/formats/tables/CsvHeader.h"
#include "core/formats/tables/NumberReader.h"
#include "core/project/items/Scenario.h"

#include <map>

namespace grandstand {

/// What a log may call the home and the away side, besides "home" and "away".
using LogTeams = std::array<std::string, 2>;

/// A column that a log may have.
struct LogColumn {
    std::string_view name;
    /// Describes its numbers. Null for a column of words.
    const Parameter* numbers = nullptr;
};

/// A log's cells by the names of their columns. Its readers throw `Error`, which names the place.
class LogTable {
public:
    /// `known` are the columns that either format has.
    LogTable(CsvTable grid, std::span<const LogColumn> known, const LogTeams& teams);

    bool has(std::string_view column) const { return m_columns.contains(column); }
    void require(std::initializer_list<std::string_view> columns) const;
    /// The rows under the header that hold anything.
    std::vector<std::size_t> rows() const;

    /// Empty where there is no such column.
    const std::string& text(std::size_t row, std::string_view column) const;
    /// Nothing for an empty cell or "NaN".
    std::optional<double> number(std::size_t row, std::string_view column) const;
    /// False for an empty cell.
    bool flag(std::size_t row, std::string_view column) const;
    /// In seconds.
    double time(std::size_t row, std::string_view column) const;
    /// 0 where the cell is empty.
    int period(std::size_t row) const;
    TeamSide team(std::size_t row) const;

    [[noreturn]] void refuse(std::size_t row, std::string_view column, const std::string& cause) const;

private:
    struct Source {
        std::size_t index = 0;
        const Parameter* numbers = nullptr;
    };

    CsvTable m_grid;
    const LogTeams& m_teams;
    std::map<std::string_view, Source> m_columns;
    NumberReader m_numbers;
};

/// How often each unknown event was met, by its name.
using UnknownEvents = std::map<std::string, int>;

} // namespace grandstand
