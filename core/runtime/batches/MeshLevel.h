#pragma once

namespace grandstand {

/// The level of detail of a character's mesh that is this large on the screen.
constexpr int meshLevelAt(float pixelsPerMetre) {
    constexpr float finestFrom = 200;
    // Under the usual size of a sprite, since the coarsest level has no fingers and would not look like it.
    constexpr float middleFrom = 32;
    return pixelsPerMetre >= finestFrom ? 0 : pixelsPerMetre >= middleFrom ? 1 : 2;
}

} // namespace grandstand
