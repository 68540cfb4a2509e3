#include "core/formats/tables/SeatListReader.h"

#include "core/base/Math.h"
#include "core/base/Text.h"
#include "core/formats/tables/CsvHeader.h"
#include "core/formats/tables/NumberReader.h"
#include "core/project/Limits.h"
#include "core/project/Project.h"
#include "core/project/schema/SchemaBuilder.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <map>

namespace grandstand {
namespace {

constexpr int maxMebibytes = 256;

enum Column : std::size_t { X, Y, Z, Yaw, RegionName };
constexpr std::array<std::string_view, 5> columnNames{"x", "y", "z", "yaw", "region"};

/// A heading such as "Position X (cm)".
struct SeatHeading {
    std::optional<Column> column;
    std::string unit;

    explicit SeatHeading(const std::string& cell) {
        static const QRegularExpression form(
            R"(^[#\s]*(?:(?:pos|position|location|seat)[\s._-]*)?(yaw|x|y|z|region)[\s_]*[(\[]?(.*?)[)\]]?$)");
        const QString text = QString::fromStdString(cell).normalized(QString::NormalizationForm_KC).toLower();
        const auto match = form.match(text);
        unit = match.captured(2).trimmed().toStdString();
        const auto* name = std::ranges::find(columnNames, match.captured(1).toStdString());
        if (match.hasMatch() &&
            (unit.empty() || text.endsWith(')') || text.endsWith(']') || (text.contains('_') && factor(*name)))) {
            column = static_cast<Column>(name - columnNames.begin());
        }
    }

    /// Metres or degrees in its unit.
    std::optional<double> factor(std::string_view name) const {
        static const std::map<std::string, double> lengths{{"", 1},       {"m", 1},       {"cm", 0.01},
                                                           {"mm", 0.001}, {"ft", 0.3048}, {"in", 0.0254}};
        static const std::map<std::string, double> angles{
            {"", 1}, {"°", 1}, {"deg", 1}, {"degrees", 1}, {"rad", glm::degrees(1.0)}, {"radians", glm::degrees(1.0)}};
        const auto& units = name == "yaw" ? angles : lengths;
        return units.contains(unit) ? std::optional(units.at(unit)) : std::nullopt;
    }
};

/// Where a file's seats begin.
struct Start {
    char separator = ',';
    std::size_t row = 0;
    bool headed = false;
};

std::optional<Start> findStart(std::string_view text) {
    constexpr std::size_t within = 1 << 14;
    const std::string_view top = text.size() > within ? text.substr(0, text.rfind('\n', within)) : text;
    std::optional<Start> unheaded;
    // Commas come last, since the others leave them free to be decimal marks.
    for (const char separator : {';', '\t', '|', ',', ' '}) {
        const Grid rows = parseCsv(top, separator).value_or(Grid());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const auto has = [&](Column column) {
                return std::ranges::any_of(rows[row],
                                           [&](const std::string& cell) { return SeatHeading(cell).column == column; });
            };
            if (has(X) && has(Y) && has(Z)) {
                return Start{.separator = separator, .row = row, .headed = true};
            }
            if (rows[row].size() >= 3 && std::all_of(rows[row].begin(), rows[row].begin() + 3, spellsNumber)) {
                // Under headings that mean something else, the order of the columns cannot be trusted.
                const bool underHeadings = row > 0 && rows[row - 1].size() >= 3 && !rows[row - 1][2].empty();
                unheaded =
                    unheaded || underHeadings ? unheaded : Start{.separator = separator, .row = row, .headed = false};
                break;
            }
        }
    }
    return unheaded;
}

class SeatReader {
public:
    SeatReader(Grid rows, const Start& start) : m_start(start), m_numbers(start.separator) {
        // An empty row stands in for a missing header, so that places are named without one.
        m_grid.rows = std::move(rows);
        m_grid.header = start.headed ? start.row : m_grid.rows.size();
        m_grid.rows.emplace_back();
    }

    Result<SeatList> read() {
        if (const auto known = recogniseColumns(); !known) {
            return tl::unexpected(known.error());
        }
        observeNumbers();
        for (std::size_t row = m_start.row; row < m_grid.rows.size(); ++row) {
            if (!m_grid.holdsData(row)) {
                continue;
            }
            if (const auto added = addRow(row); !added) {
                return tl::unexpected(added.error());
            }
        }
        if (m_list.entries.empty() || m_list.entries.size() > maxSeats) {
            return fail(m_list.entries.empty() ? "lists no seats"
                                               : "lists more seats than the limit of " + std::to_string(maxSeats));
        }
        return std::move(m_list);
    }

private:
    struct Source {
        std::size_t index = 0;
        double factor = 1;
        /// Describes its numbers in the file's own unit.
        Parameter numbers;
    };

    static Source sourceOf(Column column, std::size_t index, double factor, std::string_view unit) {
        const Range range = column == Yaw ? Range{-720, 720} : worldRange;
        const std::string_view usual = column == Yaw ? "°" : "m";
        return {index,
                factor,
                {.unit = factor == 1 ? usual : unit,
                 .range = {rounded(range.low / factor, 100), rounded(range.high / factor, 100)}}};
    }

    Result<> recogniseColumns() {
        const GridRow& headings = m_grid.rows[m_grid.header];
        for (std::size_t index = 0; index < columnNames.size() && !m_start.headed; ++index) {
            m_sources[index] = sourceOf(static_cast<Column>(index), index, 1, "");
        }
        std::string ignored;
        for (std::size_t index = 0; index < headings.size(); ++index) {
            const SeatHeading heading(headings[index]);
            if (!heading.column) {
                ignored += headings[index].empty() ? "" : (ignored.empty() ? "" : ", ") + inQuotes(headings[index]);
                continue;
            }
            const auto factor = heading.factor(columnNames[*heading.column]);
            if (m_sources[*heading.column] || !factor) {
                return fail(m_grid.placeOf(m_grid.header, index) +
                            (factor ? ": this column appears twice"
                                    : ": its unit must be m, cm, mm, ft or in, or deg or rad for a yaw"));
            }
            m_units[*heading.column] = heading.unit;
            m_sources[*heading.column] = sourceOf(*heading.column, index, *factor, m_units[*heading.column]);
        }
        if (!ignored.empty()) {
            m_list.notes.push_back("Ignored the columns " + ignored + ".");
        }
        return {};
    }

    const std::string& cellOf(std::size_t row, Column column) const {
        static const std::string nothing;
        const GridRow& cells = m_grid.rows[row];
        return m_sources[column] && m_sources[column]->index < cells.size() ? cells[m_sources[column]->index] : nothing;
    }

    void observeNumbers() {
        for (std::size_t row = m_start.row; row < m_grid.rows.size(); ++row) {
            for (const Column column : {X, Y, Z, Yaw}) {
                if (m_sources[column] && m_grid.holdsData(row)) {
                    m_numbers.observe(m_sources[column]->numbers, cellOf(row, column));
                }
            }
        }
    }

    Result<double> numberIn(std::size_t row, Column column) const {
        const auto& [index, factor, numbers] = *m_sources[column];
        const std::string& cell = cellOf(row, column);
        if (cell.empty()) {
            return fail(m_grid.placeOf(row, index) + ": is empty, and a seat needs x, y and z");
        }
        const auto number = m_numbers.read(numbers, cell);
        if (!number) {
            const bool mayLackUnit = spellsNumber(cell) && column != Yaw && factor == 1;
            return fail(m_grid.placeOf(row, index) + ": " + number.error().message +
                        (mayLackUnit ? "; for other units, head the columns like \"x (cm)\"" : ""));
        }
        return *number * factor;
    }

    Result<> addRow(std::size_t row) {
        const GridRow& cells = m_grid.rows[row];
        const GridRow& headings = m_grid.rows[m_grid.header];
        for (std::size_t index = m_start.headed ? headings.size() : columnNames.size(); index < cells.size(); ++index) {
            if (!cells[index].empty()) {
                return tl::unexpected(m_grid.strayCell(row, index));
            }
        }
        SeatList::Entry entry{.region = unguardText(cellOf(row, RegionName))};
        for (const Column column : {X, Y, Z, Yaw}) {
            if (column == Yaw && cellOf(row, Yaw).empty()) {
                continue;
            }
            const auto number = numberIn(row, column);
            if (!number) {
                return tl::unexpected(number.error());
            }
            if (column == Yaw) {
                entry.yaw = static_cast<float>(glm::radians(*number));
            } else {
                entry.position[static_cast<int>(column)] = static_cast<float>(*number);
            }
        }
        m_list.entries.push_back(std::move(entry));
        return {};
    }

    Start m_start;
    CsvTable m_grid;
    std::array<std::optional<Source>, columnNames.size()> m_sources;
    /// As the headings give them. The sources refer to these.
    std::array<std::string, columnNames.size()> m_units;
    NumberReader m_numbers;
    SeatList m_list;
};

} // namespace

Result<SeatList> parseSeatList(std::string_view text) {
    const auto start = findStart(text);
    if (!start) {
        return fail("there is no header row with the columns x, y and z; yaw and region are optional");
    }
    return parseCsv(text, start->separator).and_then([&](Grid&& rows) {
        return SeatReader(std::move(rows), *start).read();
    });
}

Result<SeatList> readSeatList(const std::string& path) {
    return readTextFile(path, maxMebibytes).and_then(parseSeatList);
}

bool isSeatList(const std::string& path) {
    return findStart(readTextFile(path, maxMebibytes).value_or("")).has_value();
}

} // namespace grandstand
