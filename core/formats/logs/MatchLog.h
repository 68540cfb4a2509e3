#pragma once

#include "core/formats/logs/LogTable.h"
#include "core/project/items/Scenario.h"

namespace grandstand {

struct MatchLog {
    /// In order of time, and without ids.
    std::vector<ScriptedEvent> events;
    /// Whether its format holds the play alone, and nothing for the crowd such as attacks and waves.
    bool playOnly = false;
    std::vector<std::string> warnings;
};

inline constexpr int maxLogMebibytes = 16;

/// Reads the columns of `trace match`, or a Metrica Sports event file, whose places are scaled to `fieldSize`.
/// Takes what spreadsheets write, and reports anything else by row and column. Metrica's file may be JSON, whose
/// metadata is sought beside `path`.
Result<MatchLog> parseMatchLog(std::string_view text, glm::dvec2 fieldSize, const LogTeams& teams = {},
                               const std::string& path = {}, const List<CustomEvent>& customEvents = {});

/// Whether `text` has the header of either CSV format.
bool isMatchLog(std::string_view text);

} // namespace grandstand
