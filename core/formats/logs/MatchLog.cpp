#include "core/formats/logs/MatchLog.h"

#include "core/base/NameKey.h"
#include "core/base/Text.h"
#include "core/formats/files/Paths.h"
#include "core/formats/logs/MetricaJson.h"
#include "core/formats/tables/NameMatching.h"
#include "core/project/Limits.h"

namespace grandstand {
namespace {

std::span<const LogColumn> logColumns() {
    static const Parameter shareOfField{.range = metricaShares};
    const Schema& event = schemaOf<ScriptedEvent>();
    static const std::vector<LogColumn> columns{{"time", event.parameter("time")},
                                                {"period", event.parameter("period")},
                                                {"event"},
                                                {"team"},
                                                {"x", event.parameter("x")},
                                                {"z", event.parameter("z")},
                                                {"placed"},
                                                {"type"},
                                                {"subtype"},
                                                {"start time", event.parameter("time")},
                                                {"end time", event.parameter("time")},
                                                {"start x", &shareOfField},
                                                {"start y", &shareOfField},
                                                {"end x", &shareOfField},
                                                {"end y", &shareOfField}};
    return columns;
}

Result<CsvTable> findLogHeader(std::string_view text) {
    const auto isKnown = [](const std::string& cell) {
        return std::ranges::any_of(
            logColumns(), [&](const LogColumn& each) { return sameName(each.name, ColumnHeading(cell).name); });
    };
    return findHeaderRow(text, isKnown,
                         "a log has time, period, event, team, x and z, or the columns of Metrica Sports");
}

/// By `nameKeyOf` their folded names.
std::map<std::string, EventReference> eventsByName(const List<CustomEvent>& customEvents) {
    std::map<std::string, EventReference> events;
    for (const std::string_view name : eventNames) {
        events.try_emplace(nameKeyOf(name), std::string(name));
    }
    for (const CustomEvent& event : customEvents) {
        events.try_emplace(nameKeyOf(folded(event.name)), event.id);
    }
    return events;
}

std::vector<ScriptedEvent> readOwnLog(const LogTable& table, const List<CustomEvent>& customEvents,
                                      UnknownEvents& unknown) {
    const auto known = eventsByName(customEvents);
    table.require({"time", "event", "team"});
    std::vector<ScriptedEvent> events;
    for (const std::size_t row : table.rows()) {
        const std::string& name = table.text(row, "event");
        const auto named = known.find(nameKeyOf(folded(unguardText(name))));
        const double time = table.time(row, "time");
        if (named == known.end()) {
            ++unknown[name];
            continue;
        }
        const auto x = table.number(row, "x");
        const auto z = table.number(row, "z");
        if (x.has_value() != z.has_value()) {
            table.refuse(row, x ? "x" : "z", "a place needs both x and z; z runs across the field");
        }
        ScriptedEvent& event = events.emplace_back();
        event.time = time;
        event.event = named->second;
        event.team = table.team(row);
        event.period = table.period(row);
        event.hasPlace = table.flag(row, "placed");
        if (event.hasPlace && !x) {
            table.refuse(row, "placed", "a placed event needs x and z");
        }
        if (event.hasPlace) {
            event.place = {x.value_or(0), z.value_or(0)};
        } else {
            event.placed = x && z;
            event.x = x.value_or(0);
            event.z = z.value_or(0);
        }
        if (event.event == EventKind::Goal && event.team == TeamSide::None) {
            table.refuse(row, "team", "a goal needs the side that it counts for, home or away");
        }
    }
    return events;
}

/// Moves each period whose clock starts again, at 0 or at 45:00, to follow the one before.
void runPeriodsOn(MatchLog& log) {
    std::map<int, Range> spans;
    for (const ScriptedEvent& event : log.events) {
        Range& span = spans.try_emplace(event.period, Range{event.time, event.time}).first->second;
        span = {std::min(span.low, event.time), std::max(span.high, event.time)};
    }
    spans.erase(0);
    constexpr double allowedOverlapSeconds = 5;
    for (double end = 0; const auto& [period, span] : spans) {
        const double shift = span.low < end - allowedOverlapSeconds ? end + 1 - span.low : 0;
        if (shift > 0) {
            log.warnings.push_back("Period " + std::to_string(period) +
                                   " began before the one before it had ended, so it was moved " +
                                   formatFixed(shift, 0) + " s later.");
        }
        for (ScriptedEvent& event : log.events) {
            event.time = event.period == period ? rounded(event.time + shift, 1e6) : event.time;
        }
        end = span.high + shift;
    }
}

std::string countOf(const UnknownEvents& unknown) {
    constexpr int mostNamed = 8;
    int total = 0;
    std::string names;
    for (int index = 0; const auto& [name, count] : unknown) {
        total += count;
        if (index++ < mostNamed) {
            names += (names.empty() ? "" : ", ") + inQuotes(name) + " (" + std::to_string(count) + ")";
        }
    }
    return std::to_string(total) + (total == 1 ? " unknown event: " : " unknown events: ") + names +
           (unknown.size() > mostNamed ? " and others" : "");
}

/// Puts the events in order, and reports those that were left out.
MatchLog finishLog(MatchLog log, const UnknownEvents& unknown) {
    if (log.events.empty()) {
        throw Error{unknown.empty() ? "lists no events" : "lists only " + countOf(unknown)};
    }
    if (!unknown.empty()) {
        log.warnings.push_back("Left out " + countOf(unknown) + ".");
    }
    runPeriodsOn(log);
    std::ranges::stable_sort(log.events, {},
                             [](const ScriptedEvent& event) { return std::pair(event.time, event.period); });
    if (log.events.back().time > longestMatch) {
        throw Error{"lasts longer than the limit of " + formatNumber(longestMatch) + " s"};
    }
    return log;
}

MatchLog readCsvLog(std::string_view text, glm::dvec2 fieldSize, const LogTeams& teams,
                    const List<CustomEvent>& customEvents) {
    auto grid = findLogHeader(text);
    if (!grid) {
        throw Error{grid.error()};
    }
    const LogTable table(std::move(*grid), logColumns(), teams);
    if (table.rows().size() > maxScenarioEvents) {
        throw Error{"has more rows than the limit of " + std::to_string(maxScenarioEvents)};
    }
    UnknownEvents unknown;
    MatchLog log{.playOnly = table.has("start time") || table.has("subtype")};
    log.events = log.playOnly ? translateMetrica(readMetricaTable(table, fieldSize), unknown)
                              : readOwnLog(table, customEvents, unknown);
    return finishLog(std::move(log), unknown);
}

MatchLog readJsonLog(std::string_view text, glm::dvec2 fieldSize, const LogTeams& teams, const std::string& path) {
    UnknownEvents unknown;
    MatchLog log{.playOnly = true};
    log.events = translateMetrica(readMetricaJson(text, path, fieldSize, teams, log.warnings), unknown);
    return finishLog(std::move(log), unknown);
}

} // namespace

Result<MatchLog> parseMatchLog(std::string_view text, glm::dvec2 fieldSize, const LogTeams& teams,
                               const std::string& path, const List<CustomEvent>& customEvents) {
    try {
        const bool isJson = extensionOf(path) == "json" || looksLikeJson(text);
        return isJson ? readJsonLog(text, fieldSize, teams, path) : readCsvLog(text, fieldSize, teams, customEvents);
    } catch (const Error& error) {
        return tl::unexpected(error);
    }
}

bool isMatchLog(std::string_view text) {
    const auto grid = findLogHeader(text);
    return grid && std::ranges::any_of(grid->rows[grid->header], [](const std::string& cell) {
               return sameName(ColumnHeading(cell).name, "time") || sameName(ColumnHeading(cell).name, "start time");
           });
}

} // namespace grandstand
