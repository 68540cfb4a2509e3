#pragma once

#include "core/project/Project.h"
#include "core/spatial/GroundSurface.h"

#include "core/base/Math.h"
#include "core/edit/trees/PlantingSettings.h"
#include <map>

namespace grandstand {

/// Plants on a project whose field and stands stay as they were when it was made. The same `seed` gives the same ids
/// and the same trees, so that a drag can be redone from its start. Each call fails only at a limit, or as it says.
class Planter {
public:
    /// Plants follow the ground of `models`. The crowns of lines and scatters keep clear of the stands and the
    /// `crownObstacles`.
    Planter(const Project& project, Planting settings, const Shared<RayCaster>& models = {},
            const Scene& builtScenery = {});

    /// Metres from `place` to the nearest of the field, its run-off and the stands. 0 on them.
    double clearance(glm::dvec2 place) const;
    bool allowsTreeAt(glm::dvec3 position) const;
    /// The point at `share` of the way along the ground from one point to another.
    glm::dvec3 between(glm::dvec3 from, glm::dvec3 to, double share) const;

    /// Fails on the field or a stand.
    Result<Id> plant(Project& project, glm::dvec3 position, std::uint32_t seed) const;
    /// A tree at every spacing from `from`, where one is allowed.
    Result<std::vector<Id>> plantLine(Project& project, glm::dvec3 from, glm::dvec3 to, std::uint32_t seed) const;
    /// Fills the brush with trees that keep the spacing from each other and from those already there.
    Result<> scatter(Project& project, glm::dvec3 middle, std::uint32_t seed) const;
    /// Removes the trees in the brush, of any species.
    void removeTrees(Project& project, glm::dvec3 middle) const;

    /// Adds a patch, as large as there is room for, unless others already cover the place. Gives the bed.
    Result<Id> addReeds(Project& project, glm::dvec3 middle) const;
    /// Removes the patches of any bed whose middles are in the brush.
    void removeReeds(Project& project, glm::dvec3 middle) const;

private:
    /// Plants a tree where it is allowed and its crown has room. Gives its id, or else an empty one.
    Result<Id> plantIfRoom(Project& project, glm::dvec3 position, std::uint32_t seed) const;
    bool hasRoomForCrown(const Tree& tree, const Species& species) const;

    Planting m_settings;
    std::vector<Shared<RayCaster>> m_obstacles;
    GroundSurface m_ground;
    /// In plan: the field's, and each block's.
    std::vector<std::vector<glm::dvec2>> m_outlines;
    /// For each model, the box round its found seats. What rises within it is stand, seated or not.
    std::map<Id, Bounds> m_seating;
};

} // namespace grandstand
