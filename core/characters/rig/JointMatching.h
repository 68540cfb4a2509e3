#pragma once

#include "core/characters/rig/RiggedModel.h"

namespace grandstand {

/// For each of `joints`, the one of `others` that has its name, or -1. Letter case, punctuation and namespaces do not
/// count, and nor does a first word that a skeleton's names share, such as "Bip01". The first joints match nothing.
std::vector<int> matchJointsByName(std::span<const Joint> joints, std::span<const Joint> others);

} // namespace grandstand
