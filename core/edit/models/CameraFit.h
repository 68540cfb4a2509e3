#pragma once

#include "core/seatfinding/model/ModelProbe.h"

namespace grandstand {

/// Takes the cameras along with a field that was `before`. Those at the pitch's side keep to its lines, and one that
/// is inside the model or cannot see the field moves to where it can.
void fitCameras(Project& project, const Field& before, const ModelProbe& modelProbe);

} // namespace grandstand
