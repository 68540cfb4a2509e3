#pragma once

#include "core/seatfinding/filters/RowGroup.h"
#include "core/seatfinding/model/ModelProbe.h"

#include <optional>
#include <vector>

namespace grandstand {

/// The open floor that most rows look at, such as a pitch or a stage, and the air above it. Whatever has no view of it
/// is inside the building or outside the ground.
class FieldVisibility {
public:
    /// Nothing where no row has open floor in front of it. The terrain must outlive it.
    static std::optional<FieldVisibility> find(const std::vector<RowGroup>& groups, const ModelProbe& modelProbe);

    /// On the floor.
    glm::vec3 center() const { return m_center; }
    /// Whether `spot` does not have its back to it.
    bool isFacedBy(const RowSpot& spot) const;
    bool isSeenFrom(const RowSpot& spot) const;

    /// A place on the floor, and the clear height above it.
    struct Place {
        glm::vec3 floor{0};
        float clearHeight = 0;
    };

private:
    explicit FieldVisibility(const ModelProbe& modelProbe) : m_modelProbe(&modelProbe) {}

    const ModelProbe* m_modelProbe;
    glm::vec3 m_center{0};
    /// The best watched first.
    std::vector<Place> m_places;
};

} // namespace grandstand
