#pragma once

#include "core/art/spectators/Figure.h"
#include "core/art/spectators/Sheet.h"
#include "core/characters/rig/HumanoidMap.h"
#include "core/characters/rig/RiggedModel.h"

namespace grandstand::figures {

/// A figure's joints at rest, none of which is turned.
class Skeleton {
public:
    explicit Skeleton(const Figure& figure);

    /// `position` is in body space.
    int add(std::string name, int parent, glm::vec3 position);

    const HumanoidMap& humanoid() const { return m_humanoid; }
    /// With body space enlarged by `scale`.
    std::vector<Joint> joints(float scale) const;

    Binding operator[](HumanoidBone bone) const { return boundTo(m_humanoid[bone]); }
    /// Of the left hand. `link` is 0 from the knuckles, and 1 from the middle of the fingers.
    Binding fingers(int link) const { return boundTo(m_humanoid[HumanoidBone::LeftHand] + 1 + link); }
    Binding thumbTip() const { return boundTo(m_humanoid[HumanoidBone::LeftHand] + 4); }
    /// For a point of the trunk, the neck or the top of the legs, or of what is worn there.
    Binding trunkAt(glm::vec3 point) const;
    /// The same point on the other side of the body.
    Knot mirrored(Knot knot) const;

private:
    struct Place {
        std::string name;
        int parent;
        glm::vec3 position;
        int twin;
    };

    std::vector<Place> m_places;
    HumanoidMap m_humanoid;
    glm::vec3 m_shoulder;
};

} // namespace grandstand::figures
