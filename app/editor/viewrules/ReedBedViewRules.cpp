#include "app/editor/viewrules/ReedBedViewRules.h"

#include "app/editor/viewrules/PlanShapes.h"
#include "app/editor/viewrules/PlantBounds.h"

#include <QPainter>

namespace grandstand {
namespace {

QRectF patchInPlan(const Patch& patch) {
    constexpr double singleReedRadius = 0.4;
    return squareAround(patch.position, std::max(patch.radius, singleReedRadius));
}

class ReedBedViewRules : public ViewRules {
public:
    using ViewRules::ViewRules;

    Bounds bounds(const Path& path, const Pack& pack, glm::vec3 /*focus*/) const override {
        return path[1].index < pack.reeds.size() ? pack.reeds[path[1].index].bounds : Bounds();
    }

    Framing framing(const Path& /*path*/, float outwardYaw) const override { return plantFraming(outwardYaw); }

    void drawInPlan(QPainter& painter, const PlanContent& content) const override {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0x6f, 0x77, 0x3c));
        for (const ReedBed& bed : content.project.reeds) {
            for (const Patch& patch : bed.patches) {
                painter.drawEllipse(patchInPlan(patch));
            }
        }
    }

    QRectF extentInPlan(const Project& project) const override {
        QRectF extent;
        for (const ReedBed& bed : project.reeds) {
            for (const Patch& patch : bed.patches) {
                extent |= patchInPlan(patch);
            }
        }
        return extent;
    }
};

} // namespace

const ViewRules& reedBedViewRules() {
    static const ReedBedViewRules rules(schemaOf<ReedBed>());
    return rules;
}

} // namespace grandstand
