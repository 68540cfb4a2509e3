#pragma once

#include "core/runtime/pack/Pack.h"

#include <QString>

namespace grandstand {

/// Why no region would change its mode if `event` were added to `scenario`. Empty if some region would answer it.
QString whyUnanswered(const Pack::Crowd& crowd, const Pack::Scenario& scenario, const MatchEvent& event);

} // namespace grandstand
