#pragma once

#include "core/seatfinding/model/SearchableModel.h"

#include <optional>
#include <vector>

namespace grandstand {

/// Where a ray met a model.
struct Surface {
    glm::vec3 point{0};
    /// Of unit length and never downwards, so that the winding of faces does not matter.
    glm::vec3 normal{0, 1, 0};
    /// Whether it is among the parts to be searched.
    bool chosen = true;
    const ModelPart* part = nullptr;
    /// Whether the front of its face, by its winding, is the upper side.
    bool facesUp = true;
};

/// A surveyed model where it is placed, in metres. It costs little to make, and the survey must outlive it.
class ModelProbe {
public:
    ModelProbe(const SearchableModel& searchable, const PlacedModel& placed);

    /// `direction` is a unit vector.
    std::optional<Surface> cast(glm::vec3 from, glm::vec3 direction, float reach) const;
    bool isClearBetween(glm::vec3 from, glm::vec3 to) const;
    /// The highest surface at `place` from `above` over it to `below` under it.
    std::optional<Surface> floorAt(glm::vec3 place, float above, float below) const;
    /// What is over `seat`, above what may be a chair.
    std::optional<Surface> ceilingOver(glm::vec3 seat) const;

    /// Points about a metre apart on the chosen triangles whose normal is `wanted`, the lowest first. Unless parts were
    /// chosen, there are none on the slopes of a piece that is longer than any ground, such as its landscape or sky.
    std::vector<glm::vec3> samples(bool (*wanted)(glm::vec3)) const;

    const SearchableModel& searchable() const { return m_searchable; }
    bool isChosen(std::size_t object) const { return m_chosenObjects[object]; }
    glm::vec3 toWorld(glm::vec3 point) const { return m_toWorld * glm::vec4(point, 1); }
    Triangle triangle(const ModelObject& object, std::uint32_t index) const;
    Bounds bounds() const { return transformed(m_searchable.bounds, m_toWorld); }

private:
    const SearchableModel& m_searchable;
    glm::mat4 m_toWorld;
    glm::mat4 m_toFile;
    std::vector<bool> m_chosenObjects;
    /// By part and triangle. Empty where all are chosen.
    std::vector<std::vector<bool>> m_chosenTriangles;
};

} // namespace grandstand
