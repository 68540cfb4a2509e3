#pragma once

#include "core/export/ExportRequest.h"
#include "core/formats/OverwriteGuard.h"
#include "core/project/checks/Problem.h"

#include <span>

namespace grandstand {

/// Refuses a path that the request must not write, as far as can be told before its files are known.
Result<> checkDestination(const ExportRequest& request, const OverwriteGuard& guard);

/// Refuses while there is an error, or while something is missing that the request does not allow.
Result<> checkExportable(std::span<const Problem> problems, const ExportRequest& request);

} // namespace grandstand
