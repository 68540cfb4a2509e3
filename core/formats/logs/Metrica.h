#pragma once

#include "core/base/Text.h"
#include "core/formats/logs/LogTable.h"

#include <QStringList>

namespace grandstand {

/// One event of a Metrica Sports log, from CSV or from JSON. Its places are on our field.
struct MetricaRow {
    std::string type;
    QStringList subtypes;
    TeamSide team = TeamSide::None;
    int period = 1;
    double start = 0;
    double end = 0;
    std::optional<glm::dvec2> from;
    std::optional<glm::dvec2> to;

    bool is(std::string_view name) const { return sameName(type, name); }
    bool has(std::string_view item) const {
        return std::ranges::any_of(subtypes, [&](const QString& each) { return sameName(each.toStdString(), item); });
    }
    /// Duels, fouls and cards move no ball, and what follows from them has its own row.
    bool isAside() const { return is("CHALLENGE") || is("FAULT RECEIVED") || is("CARD"); }
    bool isOnBall() const {
        return is("PASS") || is("BALL LOST") || is("BALL OUT") || is("RECOVERY") || is("SHOT") || is("SET PIECE") ||
               is("CARRY");
    }
};

/// Metrica gives places as shares of the pitch from one corner. They may lie a little outside it.
inline constexpr Range metricaShares{-0.5, 1.5};
glm::dvec2 metricaPlace(glm::dvec2 shares, glm::dvec2 fieldSize);

/// Throws `Error`.
std::vector<MetricaRow> readMetricaTable(const LogTable& table, glm::dvec2 fieldSize);

/// Our events for those rows, with a whistle after each period.
std::vector<ScriptedEvent> translateMetrica(std::vector<MetricaRow> rows, UnknownEvents& unknown);

} // namespace grandstand
