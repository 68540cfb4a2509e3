#pragma once

#include "app/editor/characters/CharacterEdits.h"

class QWidget;

namespace grandstand {

/// Opens a menu at `at` of what can be done to the point of the person's mesh. `recolored` follows a recolouring.
void offerSurfaceEdits(Document& document, const Id& person, const MeshSurface& point, QWidget& parent, QPoint at,
                       const std::function<void()>& recolored);

} // namespace grandstand
