#include "app/editor/viewrules/TreeViewRules.h"

#include "app/editor/tools/Picker.h"
#include "app/editor/viewrules/PlanShapes.h"
#include "app/editor/viewrules/PlantBounds.h"
#include "core/edit/trees/CrownClearance.h"

#include <QPainter>

namespace grandstand {
namespace {

QRectF crownInPlan(const Project& project, const Tree& tree) {
    return squareAround(tree.position, crownRadiusOf(tree, project.species.find(tree.species)));
}

class TreeViewRules : public ViewRules {
public:
    using ViewRules::ViewRules;

    Bounds bounds(const Path& path, const Pack& pack, glm::vec3 /*focus*/) const override {
        return boundsOf(*path.front().as<Project>(), pack, *path[1].as<Tree>());
    }

    Framing framing(const Path& /*path*/, float outwardYaw) const override { return plantFraming(outwardYaw); }

    void drawInPlan(QPainter& painter, const PlanContent& content) const override {
        painter.setPen(hairline({0x6c, 0xa8, 0x5c}));
        painter.setBrush(QColor(0x3f, 0x75, 0x3a, 190));
        for (const Tree& tree : content.project.trees) {
            painter.drawEllipse(crownInPlan(content.project, tree));
        }
    }

    QRectF extentInPlan(const Project& project) const override {
        QRectF extent;
        for (const Tree& tree : project.trees) {
            extent |= crownInPlan(project, tree);
        }
        return extent;
    }

    void markSelectedInPlan(QPainter& painter, const Document& document) const override {
        for (const Tree& tree : document.project().trees) {
            if (document.isSelected(tree.id) || document.isSelected(tree.species)) {
                painter.drawEllipse(crownInPlan(document.project(), tree));
            }
        }
    }

    void markSelectedInPreview(const OverlayPainter& overlay, const Document& document,
                               const Pack& pack) const override {
        // The boxes of many trees would hide them, so each then has only a ring at its foot.
        constexpr double leastRingMetres = 0.5;
        constexpr double leastRingPixels = 6;
        const bool isAlone = document.selected().size() == 1;
        for (const Tree& tree : document.project().trees) {
            if (!document.isSelected(tree.id)) {
                continue;
            }
            const double radius =
                std::max(leastRingMetres, leastRingPixels * overlay.projection.metresPerPixel(tree.position));
            isAlone ? overlay.box(boundsOf(document.project(), pack, tree)) : overlay.ring(tree.position, radius);
        }
    }

    Id pickInPlan(const Document& document, glm::dvec2 place) const override {
        const Project& project = document.project();
        Id found;
        for (const Tree& tree : project.trees) {
            if (glm::distance(placeOf(tree.position), place) <
                crownRadiusOf(tree, project.species.find(tree.species))) {
                found = tree.id;
            }
        }
        return found;
    }

    std::optional<ItemHit> pickAlong(const Workspace& workspace, const Ray& ray) const override {
        constexpr float radiusPerHeight = 0.45F;
        const BackgroundBaker& baking = workspace.baking;
        std::optional<ItemHit> nearest;
        for (const Tree& tree : baking.pack() ? workspace.document.project().trees : List<Tree>()) {
            const Bounds bounds = boundsOf(baking.project(), *baking.pack(), tree);
            const ClosestApproach pass = closestApproach(ray, bounds.center());
            if (pass.along > 0 && pass.aside < radiusPerHeight * (bounds.high.y - bounds.low.y) &&
                (!nearest || pass.along < nearest->distance)) {
                nearest = {.item = tree.id, .distance = pass.along};
            }
        }
        return nearest;
    }

    std::vector<Id> pickInBox(const Project& project, const std::function<bool(glm::vec3)>& isInBox) const override {
        std::vector<Id> found;
        for (const Tree& tree : project.trees) {
            if (isInBox(tree.position)) {
                found.push_back(tree.id);
            }
        }
        return found;
    }
};

} // namespace

const ViewRules& treeViewRules() {
    static const TreeViewRules rules(schemaOf<Tree>());
    return rules;
}

} // namespace grandstand
