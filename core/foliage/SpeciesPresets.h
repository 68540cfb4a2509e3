#pragma once

#include "core/project/items/Plants.h"

namespace grandstand {

inline constexpr std::array<std::string_view, 8> presetNames{"oak",  "birch",  "poplar", "pine",
                                                             "palm", "willow", "cherry", "bush"};

/// The recipe called `name`, which is one of `presetNames`, with its branches grown. Its parts' ids follow from `id`.
Species presetSpecies(std::string_view name, const Id& id);

} // namespace grandstand
