#pragma once

#include "core/runtime/pack/ManifestPath.h"

namespace grandstand {

/// Throws an `Error` for the first fault in the characters of the crowd at `at`, or in what its persons say of them.
/// Records that were left unread are not checked against.
void checkCharacters(const Pack::Crowd& crowd, const ManifestPath& at);

} // namespace grandstand
