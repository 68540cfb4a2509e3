#include "core/edit/Painting.h"

#include "core/stands/BlockShape.h"
#include "core/stands/Seats.h"

namespace grandstand {
namespace {

float distanceTo(const Stroke& stroke, glm::vec2 point) {
    const glm::vec2 along = stroke.to - stroke.from;
    const float part =
        std::clamp(glm::dot(point - stroke.from, along) / std::max(glm::dot(along, along), 1e-9F), 0.0F, 1.0F);
    return glm::distance(point, stroke.from + along * part);
}

Paint painted(const Block& block, const Stroke& stroke, const Id& region) {
    Paint paint = block.paint;
    const BlockShape shape(block);
    if (distanceTo(stroke, inPlan(block.position)) > stroke.radius + shape.depth() + shape.widthAt(shape.depth()) / 2) {
        return paint;
    }
    const Seating seating = layOutSeats(block);
    for (const Seat& seat : seating.seats) {
        if (distanceTo(stroke, inPlan(seat.position)) <= stroke.radius) {
            paintOver(paint, {seat.row, seat.column, 1, region == block.region ? Id() : region});
        }
    }
    return paint;
}

} // namespace

void paintSeats(Project& project, const Stroke& stroke, const Id& region) {
    for (std::size_t stand = 0; stand < project.stands.size(); ++stand) {
        for (std::size_t index = 0; index < project.stands[stand].blocks.size(); ++index) {
            const Block& block = project.stands[stand].blocks[index];
            if (Paint paint = painted(block, stroke, region); paint != block.paint) {
                project.stands.edit(stand).blocks.edit(index).paint = std::move(paint);
            }
        }
    }
}

} // namespace grandstand
