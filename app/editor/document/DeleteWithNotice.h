#pragma once

#include "app/editor/document/Document.h"
#include "core/project/checks/Problem.h"

namespace grandstand {

/// Removes items as one undo step, and tells of any that went because they depended on them.
void removeItems(Document& document, const QString& label, const std::vector<Id>& ids);

} // namespace grandstand
