#pragma once

#include "core/art/spectators/Figure.h"
#include "core/art/spectators/Sheet.h"

namespace grandstand::figures {

/// The shape of a head without its features, and where hair and a hat lie on it. All is in head space, and a yaw of 0
/// is the middle of the face.
class Skull {
public:
    explicit Skull(const Figure& figure);

    /// `lift` is the distance off the skin.
    glm::vec3 pointAt(float yaw, float y, float lift = 0) const;
    /// Near enough the inverse of `pointAt`.
    static float yawAt(glm::vec3 point) { return std::atan2(point.x / 0.075F, (point.z + 0.004F) / 0.1F); }

    /// The height above which hair grows, or to which loose hair hangs.
    float hairline(float yaw) const;
    /// The height of a hat's lower edge, which is above the head where there is none.
    float brim(float yaw) const;
    /// Whether hair stands off the scalp. Shorter hair is only painted on it.
    bool hasThickHair() const;

private:
    std::array<Section, 14> m_sections{};
    Hairstyle m_style;
    Hat m_hat;
    float m_parting;
};

} // namespace grandstand::figures
