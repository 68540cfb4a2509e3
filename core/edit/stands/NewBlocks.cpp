#include "core/edit/stands/NewBlocks.h"

#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/TurnAndShift.h"
#include "core/project/items/PaintLayers.h"
#include "core/stands/seats/SeatLayout.h"

namespace grandstand {

Result<Id> addBlockAt(Project& project, Id stand, glm::dvec2 place) {
    const Result<Id> owner = stand.empty() ? addItem(project, project.id, "stands") : Result<Id>(std::move(stand));
    return owner.and_then([&](const Id& id) { return addItem(project, id, "blocks"); }).map([&](const Id& id) {
        auto& block = edit<Block>(project, id);
        // Beside a touchline or a goal line it faces that line squarely, and in a corner it faces the corner flag.
        const glm::dvec2 half = glm::dvec2(project.field->length, project.field->width) / 2.0;
        const glm::dvec2 fromCenter = project.field->frame().toField(place);
        const glm::dvec2 toField = glm::clamp(fromCenter, -half, half) - fromCenter;
        block.position = {place.x, block.position.y, place.y};
        constexpr double yawStep = 5;
        block.yaw = tidy(std::remainder(
            std::round(glm::degrees(std::atan2(toField.x, toField.y)) / yawStep) * yawStep + project.field->yaw, 360));
        if (block.curve > 0) {
            block.curve = 0;
            block.width = Block().width;
        }
        return id;
    });
}

Block patternOf(Block block) {
    for (const Layer* layer : allLayers) {
        (block.*layer->paint).clear();
    }
    block.listed.clear();
    block.cardDisplay.clear();
    block.hidden = block.locked = block.copied = block.laid = false;
    return block;
}

int unusedBlockNumber(const Project& project) {
    int number = 0;
    const auto pass = [&](const auto& stands) {
        for (const Stand& stand : stands) {
            for (const Block& block : stand.blocks) {
                number = std::max(number, block.number + 1);
            }
        }
    };
    pass(project.stands);
    for (const PlacedModel& model : project.models) {
        pass(model.lostStands);
    }
    return number;
}

Result<> checkRoomForSeats(const Project& project, std::size_t seats) {
    return checkSeatCount(seats > 0 ? capacityOf(project) + seats : 0);
}

} // namespace grandstand
