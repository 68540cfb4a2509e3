#include "app/editor/tools/SceneryBounds.h"

namespace grandstand {

Bounds boundsOf(const Piece& piece) {
    return transformed(piece.model->bounds(), piece.transform);
}

Bounds groundBounds(const Pack& pack) {
    const glm::vec3 corner = atHeight(glm::vec2(pack.fieldSize) / 2.0F, static_cast<float>(pack.fieldLevel));
    Bounds bounds = transformed({corner * glm::vec3(-1, 1, -1), corner}, pack.field().matrix());
    for (const Piece& piece : pack.scenery) {
        if (piece.name != "Grounds") {
            bounds.add(boundsOf(piece));
        }
    }
    return bounds;
}

} // namespace grandstand
