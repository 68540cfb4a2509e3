#pragma once

#include "app/editor/document/Workspace.h"
#include "app/editor/tools/Handles.h"
#include "app/editor/tools/ModelPlanImage.h"
#include "app/editor/tools/OverlayPainter.h"

namespace grandstand {

class SeatColors;

/// What the plan is drawn from.
struct PlanContent {
    const Project& project;
    const ModelPlanImage& models;
    const SeatColors& seats;
};

/// An item that a ray meets.
struct ItemHit {
    Id item;
    float distance = 0;
};

/// From where the preview looks at an item that it frames.
struct Framing {
    /// Low enough to see under a roof.
    static constexpr float riseForSeats = 0.15F;

    /// In radians, from the item towards the eye. Without it the view keeps its direction.
    std::optional<float> yaw;
    /// How far the eye rises with each metre that it stands back.
    float rise = 0.9F;
    /// Multiplies the distance from which the item's bounding sphere just fits.
    float closeness = 0.8F;
};

/// How one type of item is drawn, picked, framed and dragged in the plan and in the preview. A type that has no place
/// in the world needs none. Another overrides some in a file of app/editor/viewrules, which AllViewRules.cpp lists.
/// The rules of a type also serve all that its items hold.
class ViewRules {
public:
    explicit ViewRules(const Schema& schema) : m_schema(&schema) {}
    virtual ~ViewRules() = default;

    const Schema& schema() const { return *m_schema; }

    // These are asked about one item. `pack` is what was baked from the project.

    /// `focus` is where the view looks, for an item that stands in many places.
    virtual Bounds bounds(const Path& /*path*/, const Pack& /*pack*/, glm::vec3 /*focus*/) const { return {}; }

    /// `outwardYaw` leads from the middle of the field to the item.
    virtual Framing framing(const Path& /*path*/, float /*outwardYaw*/) const { return {}; }

    /// Whether a drag that starts on a selected item moves it.
    virtual bool movesWithDrag() const { return true; }

    // Every type is asked these. A painter of the plan is scaled to metres.

    virtual void drawInPlan(QPainter& /*painter*/, const PlanContent& /*content*/) const {}

    /// What the plan must show for all of this type to be in view.
    virtual QRectF extentInPlan(const Project& /*project*/) const { return {}; }

    /// The painter comes with the selection's pen.
    virtual void markSelectedInPlan(QPainter& /*painter*/, const Document& /*document*/) const {}
    virtual void markSelectedInPreview(const OverlayPainter& /*overlay*/, const Document& /*document*/,
                                       const Pack& /*pack*/) const {}

    virtual std::vector<Handle> handles(const Document& /*document*/, const ViewProjection& /*projection*/) const {
        return {};
    }

    /// The topmost item at `place`, or none.
    virtual Id pickInPlan(const Document& /*document*/, glm::dvec2 /*place*/) const { return {}; }

    /// The nearest item on `ray`, for a type that the `Picker` does not find as scenery or spectators.
    virtual std::optional<ItemHit> pickAlong(const Workspace& /*workspace*/, const Ray& /*ray*/) const {
        return std::nullopt;
    }

    /// The items that a box selects, where it holds a point for which `isInBox` is true.
    virtual std::vector<Id> pickInBox(const Project& /*project*/,
                                      const std::function<bool(glm::vec3)>& /*isInBox*/) const {
        return {};
    }

private:
    const Schema* m_schema;
};

/// Bottom first, as the plan draws them. AllViewRules.cpp defines it, since it stands above the tools.
std::span<const ViewRules* const> allViewRules();

const ViewRules& viewRulesOf(const Path& path);

/// The handles of all that is selected.
std::vector<Handle> handlesOf(const Document& document, const ViewProjection& projection);

} // namespace grandstand
