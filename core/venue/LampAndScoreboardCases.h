#pragma once

#include "core/base/Mesh.h"
#include "core/runtime/pack/Pack.h"
#include <vector>

namespace grandstand {

inline constexpr Color housingColor = rgb(0x2a2d33);
inline constexpr Color galvanisedSteel = rgb(0xb4b9bf);

/// Adds a lamp or a scoreboard to `list`, and the case behind it to `mesh`.
void mountPanel(const Pack::Panel& panel, std::vector<Pack::Panel>& list, Mesh& mesh);

} // namespace grandstand
