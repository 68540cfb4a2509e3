#include "app/editor/viewrules/GazeZoneViewRules.h"

#include "app/editor/viewrules/PlanShapes.h"
#include "app/editor/widgets/Theme.h"
#include "core/stands/seats/FieldToWorld.h"

#include <QPainter>

namespace grandstand {
namespace {

/// None unless a zone or the crowd is selected, as they would hide the pitch.
List<GazeZone> zonesOnShow(const Document& document) {
    const Node selected = document.selectedPath().back();
    return selected.as<GazeZone>() != nullptr || selected.as<CrowdSettings>() != nullptr ? document.project().zones
                                                                                         : List<GazeZone>();
}

glm::dvec3 pointLookedAt(const GazeZone& zone, const Field& field) {
    return field.frame().toWorld(glm::dvec3(zone.point.x, field.level, zone.point.y));
}

class GazeZoneViewRules : public ViewRules {
public:
    using ViewRules::ViewRules;

    Bounds bounds(const Path& path, const Pack& /*pack*/, glm::vec3 /*focus*/) const override {
        const Field& field = *path.front().as<Project>()->field;
        const GazeZone& zone = *path[1].as<GazeZone>();
        Bounds bounds;
        bounds.add(pointLookedAt(zone, field));
        for (const glm::vec3 corner : cornersOf(field, zone.center, zone.size / 2.0)) {
            bounds.add(corner);
        }
        return bounds;
    }

    void markSelectedInPlan(QPainter& painter, const Document& document) const override {
        const QPen selected = painter.pen();
        for (const GazeZone& zone : zonesOnShow(document)) {
            painter.setPen(document.isSelected(zone.id) ? selected : hairline(theme::accent));
            painter.drawPolygon(polygonOf(cornersOf(*document.project().field, zone.center, zone.size / 2.0)));
        }
    }

    void markSelectedInPreview(const OverlayPainter& overlay, const Document& document,
                               const Pack& /*pack*/) const override {
        if (const auto* zone = document.selectedPath().back().as<GazeZone>()) {
            constexpr float arrowLength = 5;
            const Field& field = *document.project().field;
            const glm::vec3 point = pointLookedAt(*zone, field);
            overlay.loop(cornersOf(field, zone->center, zone->size / 2.0));
            overlay.arrow(point + worldUp * arrowLength, point);
        }
    }

    std::vector<Handle> handles(const Document& document, const ViewProjection& /*projection*/) const override {
        const Node node = document.selectedPath().back();
        if (const auto* zone = node.as<GazeZone>()) {
            const Field& field = *document.project().field;
            const glm::dvec3 point = pointLookedAt(*zone, field);
            return {pointHandle(node, "point", point, point, field.frame())};
        }
        return {};
    }

    Id pickInPlan(const Document& document, glm::dvec2 place) const override {
        const glm::dvec2 onField = document.project().field->frame().toField(place);
        Id found;
        for (const GazeZone& zone : zonesOnShow(document)) {
            if (glm::all(glm::lessThan(glm::abs(onField - zone.center), zone.size / 2.0))) {
                found = zone.id;
            }
        }
        return found;
    }
};

} // namespace

const ViewRules& gazeZoneViewRules() {
    static const GazeZoneViewRules rules(schemaOf<GazeZone>());
    return rules;
}

} // namespace grandstand
