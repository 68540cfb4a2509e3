#pragma once

#include "core/formats/logs/LogSheet.h"

namespace grandstand {

/// The events of a Metrica Sports event file, with a whistle after each period. Throws `Error`.
std::vector<ScriptedEvent> readMetrica(const LogSheet& sheet, glm::dvec2 fieldSize, UnknownEvents& unknown);

} // namespace grandstand
