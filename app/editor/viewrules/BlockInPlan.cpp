#include "app/editor/viewrules/BlockInPlan.h"

#include "app/editor/viewrules/PlanShapes.h"
#include "app/editor/widgets/Theme.h"
#include "core/stands/seats/BlockShape.h"

#include <QPainter>

namespace grandstand {
namespace {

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
    constexpr glm::vec2 halfShareOfPlace{0.38F, 0.32F};
    const glm::vec2 half = glm::vec2(entry.block->seatWidth, entry.block->rowDepth) * halfShareOfPlace;
    for (std::size_t index = 0; index < entry.seats.size(); ++index) {
        const bool placed = index < entry.colors.size();
        painter.setPen(placed ? QPen(Qt::NoPen) : hairline(theme::dim, 0.6));
        painter.setBrush(placed ? QBrush(entry.colors[index]) : QBrush());
        drawRun(painter, entry.seats[index], entry.seats[index], half);
    }
}

/// Runs of the seats that differ from the block's commonest colour, which is there already.
void drawInRuns(QPainter& painter, const SeatColors::Entry& entry) {
    constexpr float mostRadiansInRun = 0.1F;
    // A little over a half, so that runs overlap.
    constexpr float halfShareOfPlace = 0.52F;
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
               std::abs(entry.seats[last + 1].yaw - start.yaw) < mostRadiansInRun) {
            ++last;
        }
        if (colorOf(first) != entry.commonest) {
            painter.setBrush(QColor(colorOf(first)));
            drawRun(painter, start, entry.seats[last], glm::vec2(block.seatWidth, block.rowDepth) * halfShareOfPlace);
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

} // namespace

void drawBlockInPlan(QPainter& painter, const SeatColors::Shown& shown) {
    const SeatColors::Entry& entry = *shown.entry;
    const QPolygonF outline = polygonOf(entry.rim);
    if (!painter.worldTransform().mapRect(outline.boundingRect()).intersects(painter.window())) {
        return;
    }
    constexpr double leastPixelsPerSeat = 3.5;
    const bool singly = painter.worldTransform().m11() * entry.block->seatWidth >= leastPixelsPerSeat;
    painter.setPen(Qt::NoPen);
    painter.setBrush(singly ? theme::raised : QColor(entry.commonest));
    painter.drawPolygon(outline);
    singly ? drawSingly(painter, entry) : drawInRuns(painter, entry);
    drawEntrances(painter, *entry.block);
    painter.setBrush(shown.locked ? QBrush(QColor(15, 17, 20, 150)) : QBrush());
    painter.setPen(hairline({15, 17, 20, 170}));
    painter.drawPolygon(outline);
    if (entry.block->listed.empty() && !shown.locked) {
        painter.setPen(hairline({255, 255, 255, 170}));
        painter.drawPolyline(outline.data(), static_cast<int>(outline.size() / 2));
    }
}

} // namespace grandstand
