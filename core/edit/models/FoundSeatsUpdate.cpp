#include "core/edit/models/FoundSeatsUpdate.h"

#include "core/base/Text.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/models/DeletedBlocks.h"
#include "core/edit/models/LaidRows.h"
#include "core/edit/models/LostSeats.h"
#include "core/edit/models/SeatingReport.h"
#include "core/edit/models/StandInsertion.h"
#include "core/edit/stands/NewBlocks.h"
#include "core/formats/models/import/LegacyModelChecksum.h"
#include "core/seatfinding/blocks/StandNames.h"
#include "core/seatfinding/reload/SeatMatching.h"

#include <set>

namespace grandstand {
namespace {

/// Scales the seats of `stands` about `origin`, as their model has been.
void scaleSeats(std::span<Stand> stands, glm::dvec3 origin, double factor) {
    for (Stand& stand : stands) {
        for (std::size_t index = 0; index < stand.blocks.size(); ++index) {
            Block& block = stand.blocks.edit(index);
            block.position = origin + (block.position - origin) * factor;
            for (SeatRun& run : block.listed) {
                run.from *= factor;
                run.to *= factor;
            }
        }
    }
}

/// What returns must not take an id that the artist has meanwhile moved out of the model's hands.
void dropTakenIds(std::span<Stand> stands, const Project& project, const Id& model) {
    std::set<Id> taken;
    for (const Stand& stand : project.stands) {
        if (stand.model != model) {
            taken.insert(stand.id);
        }
        for (const Block& block : stand.blocks) {
            taken.insert(block.id);
        }
    }
    for (Stand& stand : stands) {
        stand.id = taken.contains(stand.id) ? Id() : stand.id;
        for (std::size_t index = 0; index < stand.blocks.size(); ++index) {
            if (taken.contains(stand.blocks[index].id)) {
                stand.blocks.edit(index).id.clear();
            }
        }
    }
}

} // namespace

Result<SeatingReport> seatModel(Project& project, const Id& model, const FoundSeats& found,
                                const SearchableModel* searchable) {
    Project next = project;
    std::vector<Stand> before;
    for (std::size_t index = 0; index < next.stands.size(); ++index) {
        if (next.stands[index].model == model) {
            before.push_back(next.stands[index]);
            std::erase_if(next.stands.edit(index).blocks.ownItems(),
                          [](const Shared<Item>& block) { return static_cast<const Block&>(*block).isFound(); });
        }
    }
    std::vector<Stand> stands = found.stands;
    nameByField(stands, project.field->frame());
    const PlacedModel& was = *project.models.find(model);
    const bool isRescaled = !was.seatedShape.empty() && was.up == was.seatedUp && was.scale != was.seatedScale &&
                            (found.shape == was.seatedShape || hasVersionOneDigest(was));
    const double factor = isRescaled ? was.scale / was.seatedScale : 1;
    if (isRescaled) {
        scaleLaidRows(next, model, factor);
    }
    if (searchable != nullptr && found.shape != was.seatedShape && hasLaidRows(next, model)) {
        std::vector<Stand> trial = stands;
        resettleLaidRows(next, model, *searchable, carryOver(before, {}, trial).moves);
    }
    PlacedModel& placed = edit<PlacedModel>(next, model);
    std::vector<Stand> lost = lostSeatsOf(placed);
    if (isRescaled) {
        scaleSeats(before, placed.offset, factor);
        scaleSeats(lost, placed.offset, factor);
        for (std::size_t index = 0; index < placed.deletedBlocks.size(); ++index) {
            placed.deletedBlocks.edit(index).center *= factor;
        }
    }
    placed.seatedShape = found.shape;
    placed.seatedScale = placed.scale;
    placed.seatedUp = placed.up;
    // Whoever has deleted every stand, and searches again, is starting afresh.
    if (before.empty()) {
        placed.deletedBlocks = {};
    }
    const std::size_t leftOut = leaveOutDeletedBlocks(placed, before, stands);
    const std::size_t underLaid = leaveOutLaidPlaces(next, model, stands);
    const CarriedOver carried = carryOver(before, lost, stands);
    keepLostSeats(placed, carried.lost);
    dropTakenIds(stands, next, model);
    for (Stand& stand : stands) {
        stand.model = model;
    }
    std::erase_if(next.stands.ownItems(), [&](const Shared<Item>& item) {
        const auto& stand = static_cast<const Stand&>(*item);
        return stand.model == model && stand.blocks.empty() && std::ranges::count(stands, stand.id, &Stand::id) == 0;
    });
    return addStands(next, std::move(stands), unusedBlockNumber(project)).map([&](SeatingReport report) {
        if (!before.empty()) {
            report.changes = carried.changes;
            report.added = carried.added;
            report.notes = notesOn(carried);
        }
        if (underLaid > 0) {
            report.notes.insert(report.notes.begin(),
                                "Left out " + counted(underLaid, "seat") + " where you have laid rows.");
        }
        if (leftOut > 0) {
            report.notes.insert(report.notes.begin(), "Left out " + counted(leftOut, "block") + " that you deleted.");
        }
        project = std::move(next);
        return report;
    });
}

} // namespace grandstand
