#pragma once

#include "core/project/Scenario.h"

namespace grandstand {

/// What a log may call the home and the away side, besides "home" and "away".
using LogTeams = std::array<std::string, 2>;

struct MatchLog {
    /// In order of time, and without ids.
    std::vector<ScriptedEvent> events;
    /// Whether its format holds the play alone, and nothing for the crowd such as attacks and waves.
    bool playOnly = false;
    std::vector<std::string> warnings;
};

inline constexpr int maxLogMebibytes = 16;

/// Reads the columns of `trace match`, or a Metrica Sports event file, whose places are scaled to `fieldSize`.
/// Takes what spreadsheets write, and reports anything else by row and column.
Result<MatchLog> parseMatchLog(std::string_view text, glm::dvec2 fieldSize, const LogTeams& teams = {});

/// Whether `text` has the header of either format.
bool isMatchLog(std::string_view text);

} // namespace grandstand
