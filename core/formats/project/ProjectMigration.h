#pragma once

#include "core/formats/project/ProjectJson.h"

namespace grandstand {

/// Gives the standard poses to a project's file that lists none, as version 1 does not. Where another item has the id
/// of a standard pose, the pose gets a new one. What is malformed is left for the reader to report.
void migrateProject(Json& project);

} // namespace grandstand
