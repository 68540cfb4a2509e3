#pragma once

#include "core/seatfinding/field/PlayingArea.h"

namespace grandstand {

/// A level rectangle of a model's floor. Its frame's X runs across the view from the seats.
struct StageFloor {
    PlayingArea area;
    glm::dvec2 size{0};
};

/// The floor between one-sided `seats` and a wall close in front of them: the highest that has room to play on, such
/// as a stage, or else an orchestra. The Z axis of `axis` runs through the middle of the seats.
std::optional<StageFloor> stageBefore(std::span<const Seat> seats, const FieldFrame& axis,
                                      const ModelProbe& modelProbe);

} // namespace grandstand
