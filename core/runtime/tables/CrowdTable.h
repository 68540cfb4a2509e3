#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// The table `gs_crowd`: the crowd's settings, then its blocks, persons, clips, views and the poses' running shares.
std::vector<glm::vec4> crowdTableOf(const Pack::Crowd& crowd);

} // namespace grandstand
