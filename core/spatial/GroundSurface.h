#pragma once

#include "core/project/items/Field.h"
#include "core/spatial/RayCaster.h"

namespace grandstand {

/// The height of the lowest surface of `models` over the field's `level` that has room above it for a roof.
/// So it is neither a floor that is hidden under a stand, nor the roof over one.
std::optional<double> modelFloorAt(const RayCaster& models, double level, glm::dvec2 place);

/// What trees and reeds stand on: the artist's models where there are any, and elsewhere the field's level.
class GroundSurface {
public:
    /// `models` may be null.
    GroundSurface(const Field& field, Shared<RayCaster> models);

    double heightAt(glm::dvec2 place) const;

    /// Whether a model lies further over `foot` than an artist would sink a trunk.
    bool buries(glm::dvec3 foot) const;

    /// How far `foot` is above the ground. What a model has buried counts as standing on it.
    double heightAbove(glm::dvec3 foot) const;

    /// Where a plant at `foot` stands once it is moved to `place`: as far above the ground as it was.
    glm::dvec3 moved(glm::dvec3 foot, glm::dvec2 place) const;

private:
    /// The highest surface of the models that lies under `height`.
    std::optional<double> surfaceUnder(glm::dvec2 place, double height) const;

    double m_level;
    /// Whether built paving and meadow cover all that lies lower.
    bool m_hasGrounds;
    /// Half the size of the built pitch with its run-off, or zero.
    glm::dvec2 m_pitch;
    FieldFrame m_frame;
    Shared<RayCaster> m_models;
};

} // namespace grandstand
