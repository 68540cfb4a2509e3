#pragma once

#include "core/formats/logs/Metrica.h"

namespace grandstand {

/// Whether `text` is JSON, or begins as JSON does.
bool looksLikeJson(std::string_view text);

/// Reads the JSON events of Metrica Sports, and refuses any other JSON. Throws `Error`.
/// The home side is the one that the metadata file beside `path` names, or else the one that `teams` names. Failing
/// both it is the first by name, and `warnings` gains a line that says so.
std::vector<MetricaRow> readMetricaJson(std::string_view text, const std::string& path, glm::dvec2 fieldSize,
                                        const LogTeams& teams, std::vector<std::string>& warnings);

} // namespace grandstand
