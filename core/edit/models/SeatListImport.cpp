#include "core/edit/models/SeatListImport.h"

#include "core/base/Text.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/models/StandInsertion.h"
#include "core/edit/stands/NewBlocks.h"
#include "core/formats/tables/NameMatching.h"
#include "core/formats/tables/SeatListReader.h"
#include "core/seatfinding/SeatFinder.h"
#include "core/spatial/PointGrid.h"
#include "core/stands/seats/FieldToWorld.h"

#include <map>

namespace grandstand {
namespace {

Result<Id> regionCalled(Project& project, const std::string& name, std::vector<std::string>& notes) {
    if (const int index = indexByName(project.regions, name); index >= 0) {
        return project.regions[index].id;
    }
    if (sameName(name, "") || sameName(name, schemaOf<Block>().parameter("region")->noneLabel)) {
        return Id();
    }
    notes.push_back("Added the region " + inQuotes(name) + ".");
    return addItem(project, project.id, "regions").map([&](const Id& id) {
        edit<Region>(project, id).name = name;
        return id;
    });
}

Result<SeatingReport> addSeats(Project& project, const SeatList& list) {
    constexpr float gridCell = 0.25F;
    std::vector<std::string> notes = list.notes;
    std::map<std::string, Id> regions;
    // They are grouped in field space, so that they face the field and are named by it.
    const FieldFrame field = project.field->frame();
    std::vector<LooseSeat> seats;
    PointGrid taken(gridCell);
    for (const SeatList::Entry& entry : list.entries) {
        if (!regions.contains(entry.region)) {
            const auto region = regionCalled(project, entry.region, notes);
            if (!region) {
                return fail("region " + inQuotes(entry.region), region.error());
            }
            regions[entry.region] = *region;
        }
        constexpr float sameSeatTolerance = 0.1F;
        if (!taken.hasNear(entry.position, sameSeatTolerance, sameSeatTolerance)) {
            taken.add(entry.position, 0);
            const auto yaw = entry.yaw ? std::optional(*entry.yaw - field.radians()) : std::nullopt;
            seats.push_back({field.toField(entry.position), yaw, regions[entry.region]});
        }
    }
    if (const std::size_t repeats = list.entries.size() - seats.size(); repeats > 0) {
        notes.push_back("Left out " + counted(repeats, "seat") + " within 0.1 m of another.");
    }
    std::vector<Stand> stands = groupSeats(seats);
    for (Stand& stand : stands) {
        for (std::size_t index = 0; index < stand.blocks.size(); ++index) {
            Block& block = stand.blocks.edit(index);
            block = toWorld(block, field);
            // Seats that come with a model have its chairs or steps to sit on.
            block.structure = project.models.empty() ? Structure::Seats : block.structure;
        }
    }
    return addStands(project, std::move(stands), unusedBlockNumber(project)).map([&](SeatingReport report) {
        report.notes = notes;
        return report;
    });
}

} // namespace

Result<SeatingReport> importSeatFile(Project& project, const std::string& path) {
    Project next = project;
    return readSeatList(path)
        .and_then([&](const SeatList& list) { return addSeats(next, list); })
        .map([&](const SeatingReport& report) {
            project = std::move(next);
            return report;
        })
        .map_error(errorIn(path));
}

} // namespace grandstand
