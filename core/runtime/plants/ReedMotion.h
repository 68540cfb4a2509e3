#pragma once

#include "core/runtime/plants/Wind.h"
#include <array>

namespace grandstand {

// The reference for `reed.vert`.

/// A reed at one moment.
struct ReedBillboard {
    /// Anticlockwise from the left end of its fixed edge.
    std::array<glm::vec3, 4> corners{};
    /// The share of its sprite that shows, counted from the tip.
    float shown = 1;
};

/// Where a bed is in its vibration, in turns.
float reedPhase(const ReedBillboards& bed, double time);

ReedBillboard reedBillboard(const ReedBillboards& bed, const ReedRecord& reed, float phase, const WindFrame& wind,
                            glm::vec3 eye);

} // namespace grandstand
