#include "app/editor/plan/PlanDrawing.h"

#include "app/editor/widgets/Theme.h"
#include "core/edit/stands/SelectedBlocks.h"
#include "core/edit/trees/CrownClearance.h"
#include "core/stands/seats/BlockShape.h"
#include "core/stands/seats/FieldToWorld.h"
#include "core/venue/Markings.h"

#include <QPainter>

namespace grandstand {
namespace {

/// A pen whose width is in pixels.
QPen hairline(const QColor& color, double width = 1) {
    QPen pen(color, width);
    pen.setCosmetic(true);
    return pen;
}

QPolygonF polygonOf(std::span<const glm::vec3> points) {
    QPolygonF polygon;
    std::ranges::transform(points, std::back_inserter(polygon), [](glm::vec3 point) { return qt(inPlan(point)); });
    return polygon;
}

void drawField(QPainter& painter, const Field& field) {
    constexpr QColor markingColor(255, 255, 255, 120);
    painter.save();
    painter.translate(qt(field.center));
    painter.rotate(-field.yaw);
    painter.fillRect(QRectF(-field.length / 2, -field.width / 2, field.length, field.width),
                     QColor(field.surface.r, field.surface.g, field.surface.b).darker(190));
    painter.setPen(hairline(markingColor));
    for (const std::vector<glm::vec2>& marking : pitchMarkings(field)) {
        QPolygonF line;
        std::ranges::transform(marking, std::back_inserter(line), [](glm::vec2 point) { return qt(point); });
        painter.drawPolyline(line);
    }
    painter.restore();
}

/// `half` is half a seat's width and depth.
void drawRun(QPainter& painter, const Seat& first, const Seat& last, glm::vec2 half) {
    const auto corner = [&](const Seat& seat, float right, float forward) {
        return qt(inPlan(seat.position + across(seat.yaw) * (right * half.x) + facing(seat.yaw) * (forward * half.y)));
    };
    const std::array corners{corner(first, -1, 1), corner(last, 1, 1), corner(last, 1, -1), corner(first, -1, -1)};
    painter.drawConvexPolygon(corners.data(), 4);
}

/// Seat by seat, with an outline where one is removed or left bare.
void drawSingly(QPainter& painter, const SeatColors::Entry& entry) {
    constexpr glm::vec2 halfSeatShare(0.38F, 0.32F);
    const glm::vec2 half = glm::vec2(entry.block->seatWidth, entry.block->rowDepth) * halfSeatShare;
    for (std::size_t index = 0; index < entry.seats.size(); ++index) {
        const bool placed = index < entry.colors.size();
        painter.setPen(placed ? QPen(Qt::NoPen) : hairline(theme::dim, 0.6));
        painter.setBrush(placed ? QBrush(entry.colors[index]) : QBrush());
        drawRun(painter, entry.seats[index], entry.seats[index], half);
    }
}

/// Runs of the seats that differ from the block's commonest colour, which is there already.
void drawInRuns(QPainter& painter, const SeatColors::Entry& entry) {
    constexpr float straightWithinRadians = 0.1F;
    // Over a half, so that runs overlap.
    constexpr float halfRunShare = 0.52F;
    const Block& block = *entry.block;
    const auto colorOf = [&](std::size_t index) {
        return index < entry.colors.size() ? entry.colors[index] : theme::raised.rgb();
    };
    // Smoothing would leave seams between the rows.
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (std::size_t first = 0, last = 0; first < entry.seats.size(); first = ++last) {
        const Seat& start = entry.seats[first];
        while (last + 1 < entry.seats.size() && colorOf(last + 1) == colorOf(first) &&
               entry.seats[last + 1].row == start.row && entry.seats[last + 1].column == entry.seats[last].column + 1 &&
               std::abs(entry.seats[last + 1].yaw - start.yaw) < straightWithinRadians) {
            ++last;
        }
        if (colorOf(first) != entry.commonest) {
            painter.setBrush(QColor(colorOf(first)));
            drawRun(painter, start, entry.seats[last], glm::vec2(block.seatWidth, block.rowDepth) * halfRunShare);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void drawEntrances(QPainter& painter, const Block& block) {
    const BlockShape shape(block);
    const double front = (block.entranceRow - 1) * block.rowDepth;
    const double back = std::min(shape.depth(), front + block.entranceRows * block.rowDepth);
    const std::vector<glm::dvec2> near = shape.entrancesAt(front);
    const std::vector<glm::dvec2> far = shape.entrancesAt(back);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::well);
    for (std::size_t index = 0; index < near.size() && front < back && block.listed.empty(); ++index) {
        painter.drawPolygon(polygonOf(std::array{shape.point(near[index].x, front), shape.point(near[index].y, front),
                                                 shape.point(far[index].y, back), shape.point(far[index].x, back)}));
    }
}

void drawBlock(QPainter& painter, const SeatColors::Shown& shown) {
    constexpr double leastSeatPixels = 3.5;
    constexpr QColor lockedShade(15, 17, 20, 150);
    constexpr QColor outlineColor(15, 17, 20, 170);
    const SeatColors::Entry& entry = *shown.entry;
    const QPolygonF outline = polygonOf(entry.rim);
    if (!painter.worldTransform().mapRect(outline.boundingRect()).intersects(painter.window())) {
        return;
    }
    const bool singly = painter.worldTransform().m11() * entry.block->seatWidth >= leastSeatPixels;
    painter.setPen(Qt::NoPen);
    painter.setBrush(singly ? theme::raised : QColor(entry.commonest));
    painter.drawPolygon(outline);
    singly ? drawSingly(painter, entry) : drawInRuns(painter, entry);
    drawEntrances(painter, *entry.block);
    painter.setBrush(shown.locked ? QBrush(lockedShade) : QBrush());
    painter.setPen(hairline(outlineColor));
    painter.drawPolygon(outline);
    constexpr QColor frontEdgeColor(255, 255, 255, 170);
    if (entry.block->listed.empty() && !shown.locked) {
        painter.setPen(hairline(frontEdgeColor));
        painter.drawPolyline(outline.data(), static_cast<int>(outline.size() / 2));
    }
}

QRectF crownInPlan(const Project& project, const Tree& tree) {
    const double radius = crownRadiusOf(tree, project.species.find(tree.species));
    return {qt(placeOf(tree.position) - radius), qt(placeOf(tree.position) + radius)};
}

QRectF patchInPlan(const Patch& patch) {
    constexpr double singleReedRadius = 0.4;
    const double radius = std::max(patch.radius, singleReedRadius);
    return {qt(placeOf(patch.position) - radius), qt(placeOf(patch.position) + radius)};
}

} // namespace

void drawPlan(QPainter& painter, const Project& project, const ModelPlanImage& models, const SeatColors& seats) {
    constexpr QColor reedColor(0x6f, 0x77, 0x3c);
    constexpr QColor crownOutline(0x6c, 0xa8, 0x5c);
    constexpr QColor crownFill(0x3f, 0x75, 0x3a, 190);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(models.area(), models.picture());
    drawField(painter, *project.field);
    for (const SeatColors::Shown& shown : seats.shown()) {
        drawBlock(painter, shown);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(reedColor);
    for (const ReedBed& bed : project.reeds) {
        for (const Patch& patch : bed.patches) {
            painter.drawEllipse(patchInPlan(patch));
        }
    }
    painter.setPen(hairline(crownOutline));
    painter.setBrush(crownFill);
    for (const Tree& tree : project.trees) {
        painter.drawEllipse(crownInPlan(project, tree));
    }
}

void drawSelection(QPainter& painter, const Document& document) {
    const Project& project = document.project();
    const QPen selected = hairline(theme::selection, 1.6);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(selected);
    for (const Block* block : blocksAmong(project, document.selected())) {
        painter.drawPolygon(polygonOf(rimOf(*block)));
    }
    for (const Tree& tree : project.trees) {
        if (document.isSelected(tree.id) || document.isSelected(tree.species)) {
            painter.drawEllipse(crownInPlan(project, tree));
        }
    }
    for (const GazeZone& zone : showsZones(document.selectedPath()) ? project.zones : List<GazeZone>()) {
        painter.setPen(document.isSelected(zone.id) ? selected : hairline(theme::accent));
        painter.drawPolygon(polygonOf(cornersOf(*project.field, zone.center, zone.size / 2.0)));
    }
}

QRectF extentOf(const Project& project) {
    // There is always room round the field for a first stand.
    constexpr double fieldMargin = 22.0;
    const glm::dvec2 half = glm::dvec2(project.field->length, project.field->width) / 2.0 + fieldMargin;
    QRectF extent = polygonOf(cornersOf(*project.field, {0, 0}, half)).boundingRect();
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            const Bounds bounds = boundsOf(block);
            extent |= QRectF(qt(inPlan(bounds.low)), qt(inPlan(bounds.high)));
        }
    }
    for (const Tree& tree : project.trees) {
        extent |= crownInPlan(project, tree);
    }
    for (const ReedBed& bed : project.reeds) {
        for (const Patch& patch : bed.patches) {
            extent |= patchInPlan(patch);
        }
    }
    return extent;
}

} // namespace grandstand
