#pragma once

#include "core/seatfinding/model/ModelProbe.h"

// How steep a surface may be, and how much room it needs above it, to be given seats.

namespace grandstand {

bool isLevel(glm::vec3 normal);
/// Modellers often let a tread slope a little.
bool couldBeTread(glm::vec3 normal);
/// Too steep for a floor and not too steep for a stand.
bool isRaked(glm::vec3 normal);

/// Looks over what may be a chair.
bool hasHeadroom(const ModelProbe& modelProbe, glm::vec3 seat);

} // namespace grandstand
