#include "app/editor/viewrules/StandViewRules.h"

#include "app/editor/viewrules/BlockHandles.h"
#include "app/editor/viewrules/BlockInPlan.h"
#include "app/editor/viewrules/PlanShapes.h"
#include "core/edit/stands/SelectedBlocks.h"
#include "core/stands/seats/SeatLayout.h"

#include <QPainter>

namespace grandstand {
namespace {

class StandViewRules : public ViewRules {
public:
    using ViewRules::ViewRules;

    Bounds bounds(const Path& path, const Pack& /*pack*/, glm::vec3 /*focus*/) const override {
        if (const auto* block = path.back().as<Block>()) {
            return boundsOf(*block);
        }
        Bounds bounds;
        for (const Block& block : path[1].as<Stand>()->blocks) {
            bounds.add(boundsOf(block));
        }
        return bounds;
    }

    Framing framing(const Path& path, float /*outwardYaw*/) const override {
        const List<Block>& blocks = path[1].as<Stand>()->blocks;
        if (blocks.empty()) {
            return {};
        }
        const Block& faced = blocks[path.size() > 2 ? path[2].index : blocks.size() / 2];
        // One block leaves room for its turn handle, which sticks out in front.
        return {.yaw = static_cast<float>(glm::radians(faced.yaw)),
                .rise = Framing::riseForSeats,
                .closeness = path.size() > 2 ? 1 : Framing().closeness};
    }

    void drawInPlan(QPainter& painter, const PlanContent& content) const override {
        for (const SeatColors::Shown& shown : content.seats.shown()) {
            drawBlockInPlan(painter, shown);
        }
    }

    QRectF extentInPlan(const Project& project) const override {
        QRectF extent;
        for (const Stand& stand : project.stands) {
            for (const Block& block : stand.blocks) {
                const Bounds bounds = boundsOf(block);
                extent |= QRectF(qt(inPlan(bounds.low)), qt(inPlan(bounds.high)));
            }
        }
        return extent;
    }

    void markSelectedInPlan(QPainter& painter, const Document& document) const override {
        for (const Block* block : blocksAmong(document.project(), document.selected())) {
            painter.drawPolygon(polygonOf(rimOf(*block)));
        }
    }

    void markSelectedInPreview(const OverlayPainter& overlay, const Document& document,
                               const Pack& /*pack*/) const override {
        for (const Block* block : blocksAmong(document.project(), document.selected())) {
            overlay.loop(rimOf(*block));
        }
    }

    std::vector<Handle> handles(const Document& document, const ViewProjection& projection) const override {
        const std::vector<const Block*> blocks = freeBlocksAmong(document.project(), document.selected());
        return blocks.empty() ? std::vector<Handle>() : blockHandles(document, blocks, projection);
    }

    Id pickInPlan(const Document& document, glm::dvec2 place) const override {
        Id found;
        double highest = std::numeric_limits<double>::lowest();
        forEachFreeBlock(document.project(), [&](const Stand&, const Block& block) {
            const Bounds bounds = boundsOf(block);
            if (block.position.y >= highest && bounds.distanceTo(atHeight(place, bounds.low.y)) <= 1 &&
                polygonOf(rimOf(block)).containsPoint(qt(place), Qt::WindingFill)) {
                found = block.id;
                highest = block.position.y;
            }
        });
        return found;
    }

    std::vector<Id> pickInBox(const Project& project, const std::function<bool(glm::vec3)>& isInBox) const override {
        std::vector<Id> found;
        forEachFreeBlock(project, [&](const Stand&, const Block& block) {
            if (isInBox(boundsOf(block).center())) {
                found.push_back(block.id);
            }
        });
        return found;
    }
};

} // namespace

const ViewRules& standViewRules() {
    static const StandViewRules rules(schemaOf<Stand>());
    return rules;
}

} // namespace grandstand
