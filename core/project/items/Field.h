#pragma once

#include "core/project/schema/Schema.h"
#include "core/runtime/match/FieldFrame.h"
#include "core/runtime/match/Sport.h"

namespace grandstand {

struct Field : Item {
    double length = 105;
    double width = 68;
    double level = 0;
    bool pitch = true;
    bool grounds = true;
    Sport sport = Sport::Football;
    /// Metres of floor beyond the lines.
    double margin = 5;
    Color surface = rgb(0x5c9440);
    Color surround = rgb(0x4e8236);
    bool boards = false;
    bool scoreboard = false;
    bool floodlights = false;
    bool hall = false;
    /// The X and Z of the centre spot, and the turn about it in degrees.
    glm::dvec2 center{0};
    double yaw = 0;

    FieldFrame frame() const { return {center, yaw}; }
    glm::vec2 halfSize() const { return glm::vec2(length, width) / 2.0F; }
};

/// `field` with the usual size and colours of `sport`.
Field withSport(Field field, Sport sport);

/// The smallest field that football is simulated on.
inline constexpr glm::dvec2 smallestPitch{40, 25};

template <>
const Schema& schemaOf<Field>();

} // namespace grandstand
