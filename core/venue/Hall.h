#pragma once

#include "core/project/Project.h"
#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// Builds walls, a ceiling and girders round `extent`, and hangs the lamps and scoreboards that `field` asks for.
/// `extent` and the panels are in field space.
void addHallTo(Pack::Venue& venue, const Field& field, const Bounds& extent);

} // namespace grandstand
