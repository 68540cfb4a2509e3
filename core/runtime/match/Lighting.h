#pragma once

#include "core/runtime/match/Conditions.h"
#include "core/runtime/match/FieldFrame.h"

namespace grandstand {

/// The light of some conditions. Colours are linear.
struct Lighting {
    /// Towards the sun or, at night, the floodlights.
    glm::vec3 sunDirection{0, 1, 0};
    glm::vec3 sunColor{1};
    glm::vec3 ambient{1};
    glm::vec3 zenith{1};
    glm::vec3 horizon{1};
    /// Multiplies every spectator.
    glm::vec3 crowdTint{1};
    /// From 0 by day to 1 where the floodlights give all the light.
    float floodlit = 0;
    /// The share of the sky that cloud covers.
    float cloud = 0;
    float rain = 0;
    /// The distance, in metres, at which haze has taken about a third of a colour.
    float visibility = 2600;
};

/// The sun keeps its course over the field, whichever way that is turned.
Lighting lightingOf(const Conditions& conditions, const FieldFrame& field);

} // namespace grandstand
