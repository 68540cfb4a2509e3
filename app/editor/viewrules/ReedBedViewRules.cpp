#include "app/editor/viewrules/ReedBedViewRules.h"

#include "app/editor/viewrules/PlanShapes.h"
#include "app/editor/viewrules/PlantBounds.h"

#include <QPainter>

namespace grandstand {
namespace {

double shownRadius(const Patch& patch) {
    constexpr double singleReedRadius = 0.4;
    return std::max(patch.radius, singleReedRadius);
}

QRectF patchInPlan(const Patch& patch) {
    return squareAround(patch.position, shownRadius(patch));
}

QRectF bedInPlan(const ReedBed& bed) {
    QRectF extent;
    for (const Patch& patch : bed.patches) {
        extent |= patchInPlan(patch);
    }
    return extent;
}

bool covers(const Patch& patch, glm::dvec2 place) {
    return glm::distance(placeOf(patch.position), place) < shownRadius(patch);
}

class ReedBedViewRules : public ViewRules {
public:
    using ViewRules::ViewRules;

    Bounds bounds(const Path& path, const Pack& pack, glm::vec3 /*focus*/) const override {
        return path[1].index < pack.reeds.size() ? pack.reeds[path[1].index].bounds : Bounds();
    }

    Framing framing(const Path& /*path*/, float outwardYaw) const override { return plantFraming(outwardYaw); }

    bool movesWithDrag() const override { return false; }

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
            extent |= bedInPlan(bed);
        }
        return extent;
    }

    void markSelectedInPlan(QPainter& painter, const Document& document) const override {
        for (const ReedBed& bed : document.project().reeds) {
            if (document.isSelected(bed.id)) {
                painter.drawRect(bedInPlan(bed));
            }
            for (const Patch& patch : bed.patches) {
                if (document.isSelected(patch.id)) {
                    painter.drawEllipse(patchInPlan(patch));
                }
            }
        }
    }

    void markSelectedInPreview(const OverlayPainter& overlay, const Document& document,
                               const Pack& pack) const override {
        for (std::size_t index = 0; const ReedBed& bed : document.project().reeds) {
            if (document.isSelected(bed.id) && index < pack.reeds.size() && !pack.reeds[index].bounds.empty()) {
                overlay.box(pack.reeds[index].bounds);
            }
            for (const Patch& patch : bed.patches) {
                if (document.isSelected(patch.id)) {
                    overlay.ring(patch.position, shownRadius(patch));
                }
            }
            ++index;
        }
    }

    Id pickInPlan(const Document& document, glm::dvec2 place) const override {
        Id found;
        for (const ReedBed& bed : document.project().reeds) {
            for (const Patch& patch : bed.patches) {
                found = covers(patch, place) ? bed.id : found;
            }
        }
        return found;
    }

    /// Each patch counts as a disc at the tops of its reeds, one at their middles and one near the ground.
    std::optional<ItemHit> pickAlong(const Workspace& workspace, const Ray& ray) const override {
        std::optional<ItemHit> nearest;
        for (const ReedBed& bed : workspace.document.project().reeds) {
            for (const Patch& patch : bed.patches) {
                for (const double share : {1.0, 0.5, 0.1}) {
                    const auto distance = static_cast<float>(
                        (patch.position.y + share * (bed.lift + bed.length) - ray.origin.y) / ray.direction.y);
                    if (distance > 0 && covers(patch, inPlan(ray.origin + ray.direction * distance)) &&
                        (!nearest || distance < nearest->distance)) {
                        nearest = {.item = bed.id, .distance = distance};
                    }
                }
            }
        }
        return nearest;
    }
};

} // namespace

const ViewRules& reedBedViewRules() {
    static const ReedBedViewRules rules(schemaOf<ReedBed>());
    return rules;
}

} // namespace grandstand
