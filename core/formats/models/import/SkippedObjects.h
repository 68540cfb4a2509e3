#pragma once

#include "core/formats/models/import/SourceScene.h"

namespace grandstand {

/// Marks the nodes whose names, or whose ancestors' names, show them to be collision hulls or lower levels of detail.
/// Where that and the file's own marks would leave nothing, every mark is cleared.
void markOmissions(std::vector<SourceNode>& nodes);

/// A sentence for each kind of object that is left out, with their names.
std::vector<std::string> notesOnOmissions(const std::vector<SourceNode>& nodes);

} // namespace grandstand
