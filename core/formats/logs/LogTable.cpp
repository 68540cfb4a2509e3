#include "core/formats/logs/LogTable.h"

#include "core/base/Text.h"
#include "core/formats/tables/ValueParsing.h"

namespace grandstand {

LogTable::LogTable(CsvTable grid, std::span<const LogColumn> known, const LogTeams& teams)
    : m_grid(std::move(grid)), m_teams(teams), m_numbers(m_grid.separator) {
    const GridRow& headings = m_grid.rows[m_grid.header];
    for (std::size_t index = 0; index < headings.size(); ++index) {
        const ColumnHeading heading(headings[index]);
        const auto column =
            std::ranges::find_if(known, [&](const LogColumn& each) { return sameName(each.name, heading.name); });
        if (column == known.end()) {
            continue;
        }
        const std::string unit = column->name.ends_with("time") ? "s" : "m";
        if (!m_columns.emplace(column->name, Source{index, column->numbers}).second) {
            throw Error{m_grid.placeOf(m_grid.header, index) + ": this column appears twice"};
        }
        if (!heading.unit.empty() && !sameName(heading.unit, unit)) {
            refuse(m_grid.header, column->name, "its unit is " + unit + ", not " + inQuotes(heading.unit));
        }
    }
    for (const std::size_t row : rows()) {
        for (const auto& [name, source] : m_columns) {
            if (source.numbers != nullptr) {
                m_numbers.observe(*source.numbers, text(row, name));
            }
        }
        for (std::size_t index = headings.size(); index < m_grid.rows[row].size(); ++index) {
            if (!m_grid.rows[row][index].empty()) {
                throw m_grid.strayCell(row, index);
            }
        }
    }
}

void LogTable::require(std::initializer_list<std::string_view> columns) const {
    for (const std::string_view column : columns) {
        if (!has(column)) {
            throw Error{"row " + std::to_string(m_grid.header + 1) + ": the header has no column " + inQuotes(column)};
        }
    }
}

std::vector<std::size_t> LogTable::rows() const {
    std::vector<std::size_t> filled;
    for (std::size_t row = m_grid.header + 1; row < m_grid.rows.size(); ++row) {
        if (m_grid.holdsData(row)) {
            filled.push_back(row);
        }
    }
    return filled;
}

const std::string& LogTable::text(std::size_t row, std::string_view column) const {
    static const std::string nothing;
    const auto found = m_columns.find(column);
    return found != m_columns.end() && found->second.index < m_grid.rows[row].size()
               ? m_grid.rows[row][found->second.index]
               : nothing;
}

std::optional<double> LogTable::number(std::size_t row, std::string_view column) const {
    const std::string& cell = text(row, column);
    if (cell.empty() || sameName(cell, "nan")) {
        return std::nullopt;
    }
    const auto value = m_numbers.read(*m_columns.at(column).numbers, cell);
    if (!value) {
        refuse(row, column, value.error().message);
    }
    return *value;
}

bool LogTable::flag(std::size_t row, std::string_view column) const {
    static const Parameter anyFlag{.kind = Parameter::Kind::Flag};
    const std::string& cell = text(row, column);
    const Result<Value> value = cell.empty() ? Value(false) : parseValue({}, anyFlag, cell);
    if (!value) {
        refuse(row, column, value.error().message);
    }
    return std::get<bool>(*value);
}

double LogTable::time(std::size_t row, std::string_view column) const {
    const auto seconds = number(row, column);
    if (!seconds) {
        refuse(row, column, inQuotes(text(row, column)) + " is not a number of seconds");
    }
    return *seconds;
}

int LogTable::period(std::size_t row) const {
    return static_cast<int>(number(row, "period").value_or(0));
}

TeamSide LogTable::team(std::size_t row) const {
    const std::string name = unguardText(text(row, "team"));
    const std::array<std::string_view, 6> names{"home", "away", "none", m_teams[0], m_teams[1], ""};
    const auto* found = std::ranges::find_if(names, [&](std::string_view each) { return sameName(each, name); });
    if (found == names.end()) {
        refuse(row, "team", inQuotes(name) + " is an unknown team; write home or away");
    }
    return name.empty() ? TeamSide::None : static_cast<TeamSide>((found - names.begin()) % 3);
}

void LogTable::refuse(std::size_t row, std::string_view column, const std::string& cause) const {
    throw Error{m_grid.placeOf(row, m_columns.at(column).index) + ": " + cause};
}

} // namespace grandstand
