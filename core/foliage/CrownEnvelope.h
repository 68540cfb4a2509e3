#pragma once

#include "core/project/items/Plants.h"

namespace grandstand {

/// The outline, round the Y axis, that a species's grown branches end at.
class CrownEnvelope {
public:
    explicit CrownEnvelope(const Species& species);

    /// A point of the outline: its distance from the axis, and its height. `up` runs from 0 at the base to 1 at the
    /// top.
    glm::vec2 profileAt(float up) const;
    /// How far a branch can run before it last leaves the envelope. 0 where it never meets it.
    float reach(glm::vec3 origin, glm::vec3 direction) const;

private:
    bool holds(glm::vec3 point) const;
    /// No less than `reach`, and quick to find.
    float reachInCylinder(glm::vec3 origin, glm::vec3 direction) const;

    CrownShape m_shape;
    float m_radius;
    float m_base;
    float m_top;
};

} // namespace grandstand
