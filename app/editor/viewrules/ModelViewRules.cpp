#include "app/editor/viewrules/ModelViewRules.h"

#include "app/editor/tools/SceneryBounds.h"
#include "core/stands/seats/SeatLayout.h"

#include <QPainter>

namespace grandstand {
namespace {

class ModelViewRules : public ViewRules {
public:
    using ViewRules::ViewRules;

    Bounds bounds(const Path& path, const Pack& pack, glm::vec3 /*focus*/) const override {
        Bounds bounds;
        if (const LostStand* lost = path.size() > 2 ? path[2].as<LostStand>() : nullptr) {
            for (const Block& block : lost->blocks) {
                bounds.add(boundsOf(block));
            }
            return bounds;
        }
        for (const Piece& piece : pack.scenery) {
            if (piece.source == path[1].item->id) {
                bounds.add(boundsOf(piece));
            }
        }
        return bounds;
    }

    bool movesWithDrag() const override { return false; }

    void drawInPlan(QPainter& painter, const PlanContent& content) const override {
        painter.drawImage(content.models.area(), content.models.picture());
    }

    void markSelectedInPreview(const OverlayPainter& overlay, const Document& document,
                               const Pack& pack) const override {
        const Path path = document.selectedPath();
        if (const Bounds box = path.back().as<PlacedModel>() != nullptr ? bounds(path, pack, {}) : Bounds();
            !box.empty()) {
            overlay.box(box);
        }
    }

    std::vector<Handle> handles(const Document& document, const ViewProjection& /*projection*/) const override {
        const Node node = document.selectedPath().back();
        if (const auto* model = node.as<PlacedModel>()) {
            return {pointHandle(node, "offset", model->offset, model->offset)};
        }
        return {};
    }
};

} // namespace

const ViewRules& modelViewRules() {
    static const ModelViewRules rules(schemaOf<PlacedModel>());
    return rules;
}

} // namespace grandstand
