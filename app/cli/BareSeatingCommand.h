#pragma once

#include "core/edit/models/LaidRows.h"

namespace grandstand {

/// Lists the bare seating of `model` on standard error and, if it `seats`, seats it. Gives the number of new seats.
Result<std::size_t> reportBareSeating(Project& project, const Id& model, const SearchableModel& searchable, bool seats);

} // namespace grandstand
