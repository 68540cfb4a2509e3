#pragma once

#include "core/art/spectators/Figure.h"
#include "core/art/spectators/Sheet.h"

namespace grandstand::figures {

/// The shape of a clothed trunk from the hem to the top of the neck, in body space.
class Trunk {
public:
    /// The armholes reach between these sections.
    static constexpr int armpitSection = 5;
    static constexpr int shoulderSection = 8;
    /// The first that is bare.
    static constexpr int neckSection = 11;

    explicit Trunk(const Figure& figure);

    std::span<const Section> sections() const { return m_sections; }

    glm::vec3 pointAt(float yaw, float y) const;
    /// The yaw of the point of the chest at `x`.
    float yawAt(float x, float y) const;
    glm::vec3 frontAt(float x, float y) const { return pointAt(yawAt(x, y), y); }
    glm::vec3 backAt(float x, float y) const { return pointAt(halfTurn - yawAt(x, y), y); }

private:
    std::array<Section, 13> m_sections{};
};

/// Half the width of the gap in an open jacket.
inline float jacketGap(float y) {
    return curveAt({{0.85F, 0.085F}, {1.1F, 0.07F}, {1.3F, 0.078F}, {1.45F, 0.062F}, {1.51F, 0.045F}}, y);
}

} // namespace grandstand::figures
