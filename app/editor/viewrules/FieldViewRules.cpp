#include "app/editor/viewrules/FieldViewRules.h"

#include "app/editor/tools/SceneryBounds.h"
#include "app/editor/viewrules/PlanShapes.h"
#include "core/edit/items/ItemEditing.h"
#include "core/stands/seats/FieldToWorld.h"
#include "core/venue/Markings.h"

#include <QPainter>

namespace grandstand {
namespace {

/// On a stalk from the centre spot to the north side.
Handle headingHandle(const Field& field) {
    const glm::dvec3 spot = field.frame().toWorld(glm::dvec3(0, field.level, 0));
    const glm::dvec3 at = field.frame().toWorld(glm::dvec3(0, field.level, -field.width / 2));
    const auto drag = [id = field.id, center = field.center, at](Project& project, const HandleDrag& drag) {
        const glm::dvec2 south = center - draggedPlace(drag, at);
        const double yaw = drag.snapping.degrees(glm::degrees(std::atan2(south.x, south.y)));
        return setParameter(project, id, *schemaOf<Field>().parameter("yaw"), yaw).map([&] {
            return readingOf(yaw) + "°";
        });
    };
    return {.verb = "Turn", .shape = Handle::Shape::Turn, .at = at, .root = spot, .drag = drag};
}

class FieldViewRules : public ViewRules {
public:
    using ViewRules::ViewRules;

    Bounds bounds(const Path& /*path*/, const Pack& pack, glm::vec3 /*focus*/) const override {
        return groundBounds(pack);
    }

    bool movesWithDrag() const override { return false; }

    void drawInPlan(QPainter& painter, const PlanContent& content) const override {
        const Field& field = *content.project.field;
        painter.translate(qt(field.center));
        painter.rotate(-field.yaw);
        painter.fillRect(QRectF(-field.length / 2, -field.width / 2, field.length, field.width),
                         QColor(field.surface.r, field.surface.g, field.surface.b).darker(190));
        painter.setPen(hairline({255, 255, 255, 120}));
        for (const std::vector<glm::vec2>& marking : pitchMarkings(field)) {
            QPolygonF line;
            std::ranges::transform(marking, std::back_inserter(line), [](glm::vec2 point) { return qt(point); });
            painter.drawPolyline(line);
        }
    }

    QRectF extentInPlan(const Project& project) const override {
        constexpr double roomForFirstStand = 22;
        const glm::dvec2 half = glm::dvec2(project.field->length, project.field->width) / 2.0 + roomForFirstStand;
        return polygonOf(cornersOf(*project.field, {0, 0}, half)).boundingRect();
    }

    std::vector<Handle> handles(const Document& document, const ViewProjection& projection) const override {
        const Node node = document.selectedPath().back();
        const auto* field = node.as<Field>();
        // The preview's camera would move with the field, under the pointer.
        if (field == nullptr || !projection.isPlan()) {
            return {};
        }
        const glm::dvec3 spot(field->center.x, field->level, field->center.y);
        return {pointHandle(node, "center", spot, spot), headingHandle(*field)};
    }
};

} // namespace

const ViewRules& fieldViewRules() {
    static const FieldViewRules rules(schemaOf<Field>());
    return rules;
}

} // namespace grandstand
