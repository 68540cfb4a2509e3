#pragma once

#include "core/seatfinding/field/FieldDetection.h"
#include "core/seatfinding/model/ModelProbe.h"

#include <optional>

// What a model of a whole ground says of its playing field.

namespace grandstand {

/// Whether the model is large enough to hold a field.
bool isWholeGround(const Bounds& bounds);

struct PlayingArea {
    FieldFrame frame;
    /// The height of the model's own open floor there or, without one, of its base.
    double level = 0;
    bool hasFloor = false;
};

/// To 5 cm and a twentieth of a degree. What is all but at the origin, or all but square to the axes, is exactly so.
FieldFrame tidied(const FieldFrame& frame);

/// Looks for the floor from `height` down.
PlayingArea playingAreaAt(const ModelProbe& modelProbe, const FieldFrame& frame, float height);

/// The level of `field` or, where its pitch or its grounds would lie in a floor of the model or just under one, `gap`
/// over that floor.
double levelOverFloors(const ModelProbe& modelProbe, const Field& field, double gap);

/// A level rectangle of the model that has about the size of `field`, lies near `placement` and has no `seats` on it.
std::optional<PlayingArea> modelledPitch(const ModelProbe& modelProbe, const Field& field,
                                         const FieldPlacement& placement, std::span<const Seat> seats);

/// Where a field like `field` belongs in a whole ground, by its shape alone. Nothing where no stands face each other.
std::optional<PlayingArea> playingAreaOf(const ModelProbe& modelProbe, const Field& field);

/// The size of `field`, less what would reach into the model's walls and stands.
glm::dvec2 sizeWithinWalls(const ModelProbe& modelProbe, const Field& field);

/// `placed`, moved so that its playing area, or else the middle of its base, lies at the centre of `field`. It is
/// turned further by `yaw` or, without one, by the turn that lays its playing area along the field.
PlacedModel centred(const SearchableModel& searchable, PlacedModel placed, const Field& field = {},
                    std::optional<double> yaw = {});

} // namespace grandstand
