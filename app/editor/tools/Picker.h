#pragma once

#include "app/editor/document/Workspace.h"
#include "app/editor/tools/ModelPlanImage.h"
#include "app/editor/tools/ViewProjection.h"
#include "core/stands/seats/SeatLayout.h"

namespace grandstand {

/// From a tread to the middle of the spectator on it.
inline constexpr glm::vec3 toChest{0, 0.7F, 0};

/// A seat, in a project that must outlive this.
struct SeatHit {
    const Stand* stand = nullptr;
    const Block* block = nullptr;
    Seat seat;
};

/// Where something new would stand.
struct Spot {
    glm::dvec3 position{0};
    bool onModel = false;
};

/// What a line of sight meets first.
struct Obstacle {
    float distance = 0;
    /// A spectator's front, or a built floor from above. Behind anything else there may be more to see.
    bool isFinal = false;
};

/// Where a ray passes closest to a point, in metres.
struct ClosestApproach {
    float along = 0;
    float aside = 0;
};

ClosestApproach closestApproach(const Ray& ray, glm::vec3 point);

/// Says what lies under the pointer. Hidden and locked blocks are not there.
class Picker {
public:
    explicit Picker(const Workspace& workspace) : m_workspace(workspace), m_models(workspace.baking) {}

    const ModelPlanImage& models() const { return m_models; }

    /// Empty where there is none.
    Id itemAt(const Pointer& pointer) const;
    /// The items whose middles show within `box`.
    std::vector<Id> itemsWithin(const ViewProjection& projection, const QRectF& box) const;
    std::optional<SeatHit> seatAt(const Pointer& pointer, SeatSet set = SeatSet::All) const;
    Spot spotAt(const Pointer& pointer) const;
    std::optional<Obstacle> obstacleAt(const Pointer& pointer) const;
    /// Says whether the stands or the models hide a point from the eye.
    std::function<bool(glm::vec3)> hiddenFrom(const ViewProjection& projection) const;
    /// The baked scenery of the field and of the blocks that are not hidden.
    Scene builtScenery() const;
    /// The same for any eye. It is slow to make and quick to ask.
    std::function<bool(glm::vec3 eye, glm::vec3 point)> sightLineTest() const;

private:
    Id itemInPlan(glm::dvec2 place) const;
    Id itemAlong(const Ray& ray, const std::optional<SeatHit>& hit) const;

    const Workspace& m_workspace;
    ModelPlanImage m_models;
};

} // namespace grandstand
