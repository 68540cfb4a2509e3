#pragma once

namespace grandstand {

/// The level of detail of a character's mesh that is this large on the screen.
constexpr int meshLevelAt(float pixelsPerMetre) {
    constexpr float finestFrom = 200;
    constexpr float middleFrom = 80;
    return pixelsPerMetre >= finestFrom ? 0 : pixelsPerMetre >= middleFrom ? 1 : 2;
}

} // namespace grandstand
