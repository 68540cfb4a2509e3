#include "core/formats/logs/LogSheet.h"

#include "core/base/Text.h"
#include "core/formats/TypedValues.h"

namespace grandstand {

LogSheet::LogSheet(HeadedGrid grid, std::span<const std::string_view> names, const LogTeams& teams)
    : m_grid(std::move(grid)), m_teams(teams) {
    const GridRow& headings = m_grid.rows[m_grid.header];
    for (std::size_t index = 0; index < headings.size(); ++index) {
        const ColumnHeading heading(headings[index]);
        const auto name =
            std::ranges::find_if(names, [&](std::string_view each) { return sameName(each, heading.name); });
        if (name == names.end()) {
            continue;
        }
        const std::string unit = name->ends_with("time") ? "s" : "m";
        if (!m_columns.emplace(*name, index).second) {
            throw Error{m_grid.placeOf(m_grid.header, index) + ": this column appears twice"};
        }
        if (!heading.unit.empty() && !sameName(heading.unit, unit)) {
            refuse(m_grid.header, *name, "its unit is " + unit + ", not " + inQuotes(heading.unit));
        }
    }
    const std::vector<std::size_t> filled = rows();
    m_decimalComma = std::ranges::none_of(filled, [&](std::size_t row) {
        return std::ranges::any_of(m_columns, [&](const auto& column) {
            const std::string& cell = text(row, column.first);
            return cell.find('.') != std::string::npos && plainNumber(cell, false);
        });
    });
    for (const std::size_t row : filled) {
        for (std::size_t index = headings.size(); index < m_grid.rows[row].size(); ++index) {
            if (!m_grid.rows[row][index].empty()) {
                throw m_grid.strayCell(row, index);
            }
        }
    }
}

void LogSheet::require(std::initializer_list<std::string_view> columns) const {
    for (const std::string_view column : columns) {
        if (!has(column)) {
            throw Error{"row " + std::to_string(m_grid.header + 1) + ": the header has no column " + inQuotes(column)};
        }
    }
}

std::vector<std::size_t> LogSheet::rows() const {
    std::vector<std::size_t> filled;
    for (std::size_t row = m_grid.header + 1; row < m_grid.rows.size(); ++row) {
        if (m_grid.holdsData(row)) {
            filled.push_back(row);
        }
    }
    return filled;
}

const std::string& LogSheet::text(std::size_t row, std::string_view column) const {
    static const std::string nothing;
    const auto found = m_columns.find(column);
    return found != m_columns.end() && found->second < m_grid.rows[row].size() ? m_grid.rows[row][found->second]
                                                                               : nothing;
}

std::optional<double> LogSheet::number(std::size_t row, std::string_view column, const Parameter& kind) const {
    const std::string& cell = text(row, column);
    if (cell.empty() || sameName(cell, "nan")) {
        return std::nullopt;
    }
    const auto plain = plainNumber(cell, m_decimalComma);
    const auto value = plain ? kind.validate(*plain).map([&] { return Value(*plain); }) : parseValue({}, kind, cell);
    if (!value) {
        refuse(row, column, value.error().message);
    }
    return std::get<double>(*value);
}

double LogSheet::time(std::size_t row, std::string_view column) const {
    const auto seconds = number(row, column, *schemaOf<ScriptedEvent>().parameter("time"));
    if (!seconds) {
        refuse(row, column, inQuotes(text(row, column)) + " is not a number of seconds");
    }
    return *seconds;
}

int LogSheet::period(std::size_t row) const {
    return static_cast<int>(number(row, "period", *schemaOf<ScriptedEvent>().parameter("period")).value_or(0));
}

Party LogSheet::team(std::size_t row) const {
    const std::string name = unguardText(text(row, "team"));
    const std::array<std::string_view, 6> names{"home", "away", "none", m_teams[0], m_teams[1], ""};
    const auto* found = std::ranges::find_if(names, [&](std::string_view each) { return sameName(each, name); });
    if (found == names.end()) {
        refuse(row, "team", inQuotes(name) + " is an unknown team; write home or away");
    }
    return name.empty() ? Party::None : static_cast<Party>((found - names.begin()) % 3);
}

void LogSheet::refuse(std::size_t row, std::string_view column, const std::string& cause) const {
    throw Error{m_grid.placeOf(row, m_columns.at(column)) + ": " + cause};
}

} // namespace grandstand
