#pragma once

#include <array>
#include <string_view>

// The built-in art that a plant may wear.

namespace grandstand {

enum class TwigKind { Oak, Birch, Poplar, Pine, Palm, Willow, Blossom, Shrub };
inline constexpr std::array<std::string_view, 8> twigKindNames{"oak",  "birch",  "poplar",  "pine",
                                                               "palm", "willow", "blossom", "shrub"};

enum class BarkKind { Ridged, Papery, Plated, Ringed, Smooth };
inline constexpr std::array<std::string_view, 5> barkKindNames{"ridged", "papery", "plated", "ringed", "smooth"};

enum class ReedKind { Reeds, Grass, Pennant };
inline constexpr std::array<std::string_view, 3> reedKindNames{"reeds", "grass", "pennant"};

} // namespace grandstand
