#include "core/formats/logs/Metrica.h"

namespace grandstand {
namespace {

/// A row can run on until the ball is fetched, so a shot's outcome comes no later than this.
constexpr double longestShotFlight = 1.5;

MetricaRow metricaRow(const LogTable& table, std::size_t row, glm::dvec2 fieldSize) {
    const auto place = [&](std::string_view x, std::string_view y) -> std::optional<glm::dvec2> {
        const auto along = table.number(row, x);
        const auto across = table.number(row, y);
        return along && across ? std::optional(metricaPlace({*along, *across}, fieldSize)) : std::nullopt;
    };
    const double start = table.time(row, "start time");
    const auto end = table.number(row, "end time");
    const TeamSide team = table.team(row);
    if (team == TeamSide::None) {
        table.refuse(row, "team", "names no team; write home or away");
    }
    const auto words = [&](std::string_view column) {
        return QString::fromStdString(table.text(row, column)).simplified();
    };
    return {words("type").toStdString(),
            words("subtype").split('-'),
            team,
            std::max(1, table.period(row)),
            start,
            std::max(start, end.value_or(start)),
            place("start x", "start y"),
            place("end x", "end y")};
}

class MetricaTranslator {
public:
    /// `next` is where the ball is played from next, which a set piece's own row leaves out.
    void translate(const MetricaRow& row, std::optional<glm::dvec2> next) {
        if (row.is("SET PIECE")) {
            addSetPiece(row, row.from ? row.from : next);
        } else if (row.is("SHOT")) {
            addShot(row);
        } else if (row.is("RECOVERY")) {
            if (row.team != m_possession && !row.has("SAVED")) {
                add(row, EventKind::Turnover, row.team, row.start, row.from);
            }
        } else if (row.is("BALL OUT") || (row.is("BALL LOST") && row.has("GOAL"))) {
            addPass(row);
            // An own goal is listed under the side that concedes it.
            row.has("GOAL") ? add(row, EventKind::Goal, opponentOf(row.team), outcomeTime(row), row.to)
                            : add(row, EventKind::Out, row.team, row.end, row.to);
        } else if (row.is("PASS") || (row.is("BALL LOST") && row.to && row.end > row.start)) {
            addPass(row);
        }
        m_possession = row.team;
    }

    /// Each whistle comes a moment after its period's last event, and before the next period's first.
    std::vector<ScriptedEvent> withWhistles() {
        std::map<int, Range> spans;
        for (const ScriptedEvent& event : m_events) {
            Range& span = spans.try_emplace(event.period, Range{event.time, event.time}).first->second;
            span.high = std::max(span.high, event.time);
        }
        for (auto span = spans.begin(); span != spans.end(); ++span) {
            const double last = span->second.high;
            const auto next = std::next(span);
            const double gap = next == spans.end() ? 10 : std::clamp((next->second.low - last) / 2, 0.0, 2.0);
            m_events.push_back({{}, rounded(last + gap, 1000), EventKind::PeriodEnd, TeamSide::None, span->first});
        }
        return std::move(m_events);
    }

private:
    static double outcomeTime(const MetricaRow& row) { return std::min(row.end, row.start + longestShotFlight); }

    void add(const MetricaRow& row, EventKind kind, TeamSide team, double time, std::optional<glm::dvec2> place) {
        const glm::dvec2 at = place.value_or(glm::dvec2(0));
        m_events.push_back({{}, rounded(time, 1000), kind, team, row.period, place.has_value(), at.x, at.y});
    }

    void addPass(const MetricaRow& row) {
        add(row, EventKind::Pass, row.team, row.start, row.from);
        if (row.to) {
            m_events.back().flight = rounded(std::min(row.end - row.start, 60.0), 1000);
            m_events.back().toX = row.to->x;
            m_events.back().toZ = row.to->y;
        }
    }

    void addShot(const MetricaRow& row) {
        add(row, EventKind::Shot, row.team, row.start, row.from);
        if (row.has("GOAL")) {
            add(row, EventKind::Goal, row.team, outcomeTime(row), row.to);
        } else if (row.has("SAVED")) {
            add(row, EventKind::Save, opponentOf(row.team), outcomeTime(row), row.to);
        } else if (row.has("OUT")) {
            add(row, EventKind::Miss, row.team, outcomeTime(row), row.to);
        }
    }

    void addSetPiece(const MetricaRow& row, std::optional<glm::dvec2> place) {
        constexpr std::array<std::pair<std::string_view, EventKind>, 5> kinds{{{"KICK OFF", EventKind::KickOff},
                                                                               {"THROW IN", EventKind::ThrowIn},
                                                                               {"CORNER KICK", EventKind::Corner},
                                                                               {"FREE KICK", EventKind::FreeKick},
                                                                               {"PENALTY", EventKind::Penalty}}};
        for (const auto& [name, kind] : kinds) {
            if (row.has(name)) {
                add(row, kind, row.team, row.start, place);
            }
        }
    }

    std::vector<ScriptedEvent> m_events;
    TeamSide m_possession = TeamSide::None;
};

} // namespace

glm::dvec2 metricaPlace(glm::dvec2 shares, glm::dvec2 fieldSize) {
    return rounded((shares - 0.5) * fieldSize, 100);
}

std::vector<MetricaRow> readMetricaTable(const LogTable& table, glm::dvec2 fieldSize) {
    table.require({"team", "type", "subtype", "start time"});
    std::vector<MetricaRow> rows;
    for (const std::size_t index : table.rows()) {
        rows.push_back(metricaRow(table, index, fieldSize));
    }
    return rows;
}

std::vector<ScriptedEvent> translateMetrica(std::vector<MetricaRow> rows, UnknownEvents& unknown) {
    for (const MetricaRow& row : rows) {
        if (!row.isOnBall() && !row.isAside()) {
            ++unknown[row.type];
        }
    }
    std::erase_if(rows, [](const MetricaRow& row) { return !row.isOnBall(); });
    std::ranges::stable_sort(
        rows, {}, [](const MetricaRow& row) { return std::tuple(row.period, row.start, !row.is("SET PIECE")); });
    MetricaTranslator translator;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        translator.translate(rows[index], index + 1 < rows.size() ? rows[index + 1].from : std::nullopt);
    }
    return translator.withWhistles();
}

} // namespace grandstand
