#pragma once

#include "core/base/Math.h"

namespace grandstand {

/// How far each foul line turns from the line through the plate and the mound.
inline constexpr float foulLineDegrees = 45;

/// Where the parts of a baseball field lie within its rectangle. Home plate is at the -X end.
struct BaseballDiamond {
    explicit BaseballDiamond(glm::vec2 halfSize)
        : fence(std::min(1.86F * halfSize.x, 1.68F * halfSize.y)), scale(std::min(1.0F, fence / 120)),
          plate(7 * scale - halfSize.x, 0) {}

    /// `degrees` are negative towards the third-base line, and positive towards the first. `metres` are a full-size
    /// field's.
    glm::vec2 at(float degrees, float metres) const {
        return plate + metres * scale * glm::vec2(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)));
    }
    /// The outfield's edge, which is nearer along the foul lines.
    glm::vec2 fenceAt(float degrees) const {
        return at(degrees, fence / scale * (1 - 0.18F * degrees * degrees / (foulLineDegrees * foulLineDegrees)));
    }
    glm::vec2 mound() const { return at(0, 18.44F); }
    /// From 0, which is the plate, to 3.
    glm::vec2 base(int number) const {
        return number == 0 ? plate
                           : at(foulLineDegrees * static_cast<float>(2 - number), number == 2 ? 38.79F : 27.43F);
    }

    /// From the plate to the centre field's edge.
    float fence;
    float scale;
    glm::vec2 plate;
};

} // namespace grandstand
