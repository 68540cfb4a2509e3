#pragma once

#include "core/characters/rig/RiggedModel.h"

namespace grandstand {

/// Where a model's joints and skin lie in its rest pose, moved and scaled so that the whole has a radius of 1.
class RestShape {
public:
    /// A triangle.
    struct Facet {
        glm::vec3 middle{0};
        /// As a share of the whole skin.
        float area = 0;
        int joint = 0;
    };

    explicit RestShape(const RiggedModel& model);

    int jointCount() const { return static_cast<int>(m_joints.size()); }
    int parentOf(int joint) const { return m_joints[joint].parent; }
    bool isUnder(int joint, int ancestor) const { return grandstand::isUnder(m_joints, joint, ancestor); }
    int commonAncestorOf(int first, int second) const;

    glm::vec3 positionOf(int joint) const { return m_measures[joint].position; }
    /// Whether the joint's axes are left-handed.
    bool isMirrored(int joint) const { return m_measures[joint].isMirrored; }
    /// The share of the skin that follows the joint itself.
    float ownShareOf(int joint) const { return m_measures[joint].own; }
    /// The share of the skin that follows the joint or those under it.
    float carriedShareOf(int joint) const { return m_measures[joint].carried; }
    /// The middle of that skin, or the joint's position where there is none.
    glm::vec3 carriedMiddleOf(int joint) const;
    /// How far from the joint that skin reaches.
    float reachOf(int joint) const;
    /// `joint`, the child of it that carries most, and so on.
    std::vector<int> chainFrom(int joint) const;

    std::span<const Facet> facets() const { return m_facets; }

private:
    struct Measures {
        glm::vec3 position{0};
        bool isMirrored = false;
        float own = 0;
        float carried = 0;
        glm::vec3 moment{0};
    };

    std::span<const Joint> m_joints;
    std::vector<Measures> m_measures;
    std::vector<Facet> m_facets;
};

} // namespace grandstand
