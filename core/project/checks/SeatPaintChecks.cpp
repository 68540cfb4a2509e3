#include "core/project/checks/SeatPaintChecks.h"

#include "core/base/Text.h"
#include "core/project/ItemPath.h"

namespace grandstand {

void checkPaintedRegions(const Project& project, Problems& problems) {
    const auto isStray = [regions = project.regions](const PaintRun& run) { return regions.indexOf(run.value) < 0; };
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            if (std::ranges::any_of(block.paint, isStray)) {
                problems.push_back(
                    {.severity = Problem::Severity::Error,
                     .message = "Block " + inQuotes(block.name) + " is painted with a region that does not exist.",
                     .item = block.id,
                     .fixLabel = "Wipe that paint",
                     .fix = [isStray, id = block.id](Project& fixed) {
                         std::erase_if(edit<Block>(fixed, id).paint, isStray);
                     }});
            }
        }
    }
}

void checkLostSeats(const Project& project, Problems& problems) {
    for (const PlacedModel& model : project.models) {
        for (const LostStand& stand : model.lostStands) {
            int seats = 0;
            for (const Block& block : stand.blocks) {
                for (const SeatRun& run : block.listed) {
                    seats += run.count;
                }
                for (const PaintRun& run : block.removed) {
                    seats -= run.count;
                }
            }
            if (seats > 0) {
                problems.push_back({.message = "Model " + inQuotes(model.name) + " has lost " + counted(seats, "seat") +
                                               " of " + inQuotes(stand.name) +
                                               ". Their paint, names and settings are kept in case they return.",
                                    .item = stand.id,
                                    .fixLabel = "Discard them",
                                    .fix = [owner = model.id, id = stand.id](Project& fixed) {
                                        std::erase_if(edit<PlacedModel>(fixed, owner).lostStands.ownItems(),
                                                      [&](const Shared<Item>& each) { return each->id == id; });
                                    }});
            }
        }
    }
}

} // namespace grandstand
