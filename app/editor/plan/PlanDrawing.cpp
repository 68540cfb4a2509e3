#include "app/editor/plan/PlanDrawing.h"

#include "app/editor/plan/ModelMap.h"
#include "app/editor/plan/PlanShapes.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/stands/BlockShape.h"
#include "core/stands/Pitch.h"
#include "core/stands/Seats.h"

#include <QPainter>

namespace grandstand {
namespace {

double pixelsPerMetre(const QPainter& painter) {
    return painter.worldTransform().m11();
}

QColor regionColor(const Project& project, const Id& id) {
    const Region* region = project.regions.find(id);
    return region != nullptr ? qt(region->color) : QColor(0x70, 0x76, 0x80);
}

void drawField(QPainter& painter, const Field& field) {
    painter.fillRect(QRectF(-field.length / 2, -field.width / 2, field.length, field.width), QColor(0x27, 0x4f, 0x33));
    painter.setPen(hairline({255, 255, 255, 120}));
    for (const std::vector<glm::vec2>& marking : pitchMarkings(field)) {
        QPolygonF line;
        std::ranges::transform(marking, std::back_inserter(line), [](glm::vec2 point) { return qt(point); });
        painter.drawPolyline(line);
    }
}

/// Seats of one row, or the whole row's depth for them where they are too small to tell apart.
void drawRun(QPainter& painter, const Block& block, const PaintRun& run, bool singly) {
    const BlockShape shape(block);
    const int end = std::min(run.first + run.count, run.row < block.rows ? shape.seatsInRow(run.row) : 0);
    const int step = singly ? 1 : (block.curve > 0 ? 6 : run.count);
    const double gap = singly ? 0.12 : 0;
    const auto corner = [&](double seats, double rows) {
        return qt(inPlan(shape.point(shape.sideOf(run.row, seats), (run.row + rows) * block.rowDepth)));
    };
    for (int seat = run.first; seat < end; seat += step) {
        const double left = seat + gap;
        const double right = std::min(seat + step, end) - gap;
        const std::array corners{corner(left, 2 * gap), corner(right, 2 * gap), corner(right, 1 - gap),
                                 corner(left, 1 - gap)};
        painter.drawConvexPolygon(corners.data(), 4);
    }
}

void drawBlock(QPainter& painter, const Project& project, const Block& block) {
    const QPolygonF outline = outlineOf(block);
    if (!painter.worldTransform().mapRect(outline.boundingRect()).intersects(painter.window())) {
        return;
    }
    const bool singly = pixelsPerMetre(painter) * block.seatWidth >= 3.5;
    painter.setPen(Qt::NoPen);
    painter.setBrush(singly ? theme::raised : regionColor(project, block.region));
    painter.drawPolygon(outline);
    painter.setBrush(regionColor(project, block.region));
    for (int row = 0; singly && row < block.rows; ++row) {
        drawRun(painter, block, {row, 0, BlockShape(block).seatsInRow(row)}, true);
    }
    for (const PaintRun& run : block.paint) {
        const QColor color = regionColor(project, run.value);
        // The pen closes the seams that smoothing leaves between rows.
        painter.setPen(singly ? QPen(Qt::NoPen) : hairline(color, 0.8));
        painter.setBrush(color);
        drawRun(painter, block, run, singly);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(hairline({15, 17, 20, 170}));
    painter.drawPolygon(outline);
    painter.setPen(hairline({255, 255, 255, 170}));
    painter.drawPolyline(outline.data(), static_cast<int>(outline.size() / 2));
}

void drawCrown(QPainter& painter, const Tree& tree) {
    painter.drawEllipse(qt(placeOf(tree.position)), crownOf(tree), crownOf(tree));
}

} // namespace

QPen hairline(const QColor& color, double width) {
    QPen pen(color, width);
    pen.setCosmetic(true);
    return pen;
}

void drawPlan(QPainter& painter, const Project& project, const ModelMap& models) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(models.area(), models.picture());
    drawField(painter, *project.field);
    for (const Block* block : blocksFromLowest(project)) {
        drawBlock(painter, project, *block);
    }
    painter.setPen(hairline({0x6c, 0xa8, 0x5c}));
    painter.setBrush(QColor(0x3f, 0x75, 0x3a, 190));
    for (const Tree& tree : project.trees) {
        drawCrown(painter, tree);
    }
}

void drawSelection(QPainter& painter, const Path& selection) {
    const Project& project = *selection.front().as<Project>();
    const Id& id = selection.back().item->id;
    const QPen selected = hairline(theme::selection, 2);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(selected);
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            if (block.id == id || stand.id == id) {
                painter.drawPolygon(outlineOf(block));
            }
        }
    }
    for (const Tree& tree : project.trees) {
        if (tree.id == id || tree.species == id) {
            drawCrown(painter, tree);
        }
    }
    for (const GazeZone& zone : showsZones(selection) ? project.zones : List<GazeZone>()) {
        painter.setPen(zone.id == id ? selected : hairline(theme::accent));
        painter.drawRect(areaOf(zone));
    }
    const std::vector<PlanHandle> handles = handlesOf(selection.back());
    if (handles.size() == 2) {
        painter.drawLine(qt(handles[0].place), qt(handles[1].place));
    }
    painter.setPen(hairline(theme::well));
    painter.setBrush(theme::selection);
    for (const PlanHandle& handle : handles) {
        painter.drawEllipse(qt(handle.place), 5 / pixelsPerMetre(painter), 5 / pixelsPerMetre(painter));
    }
}

} // namespace grandstand
