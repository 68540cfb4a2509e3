#include "core/edit/ModelSeats.h"

#include "core/base/Text.h"
#include "core/edit/DeletedBlocks.h"
#include "core/edit/Items.h"
#include "core/formats/ModelImport.h"
#include "core/formats/Names.h"
#include "core/formats/SeatList.h"
#include "core/project/Limits.h"
#include "core/stands/Seats.h"

#include <map>
#include <set>

namespace grandstand {
namespace {

/// Gives what is new in `stand` an id, a name and a number.
void christen(Stand& stand, const Project& project, int& number) {
    if (stand.id.empty()) {
        stand.id = newId();
        stand.name = unusedName(project.stands, stand.name);
    }
    std::set<std::string> names;
    for (const Block& block : stand.blocks) {
        names.insert(block.name);
    }
    for (std::size_t index = 0, count = 0; index < stand.blocks.size(); ++index) {
        if (!stand.blocks[index].id.empty()) {
            continue;
        }
        Block& block = stand.blocks.edit(index);
        block.id = newId();
        block.number = number++;
        do {
            block.name = stand.name + " " + std::to_string(++count);
        } while (names.contains(block.name));
    }
}

/// A stand that has an id replaces the listed blocks of that one.
Result<SeatingReport> addStands(Project& project, std::vector<Stand> stands, int firstNumber) {
    SeatingReport report{.stands = stands.size()};
    for (Stand& stand : stands) {
        christen(stand, project, firstNumber);
        report.blocks += stand.blocks.size();
        report.seats += capacityOf(stand);
        if (const int index = project.stands.indexOf(stand.id); index >= 0) {
            for (const Block& drawn : project.stands[index].blocks) {
                stand.blocks.add(drawn);
            }
            project.stands.edit(index) = stand;
        } else {
            project.stands.add(stand);
        }
    }
    return checkSeatCount(capacityOf(project)).and_then([&] { return checkLimits(project); }).map([&] {
        return report;
    });
}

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
    std::vector<std::string> notes = list.notes;
    std::map<std::string, Id> regions;
    std::vector<LooseSeat> seats;
    PointGrid taken(0.25F);
    for (const SeatList::Entry& entry : list.entries) {
        if (!regions.contains(entry.region)) {
            const auto region = regionCalled(project, entry.region, notes);
            if (!region) {
                return fail("region " + inQuotes(entry.region), region.error());
            }
            regions[entry.region] = *region;
        }
        if (!taken.hasNear(entry.position, 0.1F, 0.1F)) {
            taken.add(entry.position, 0);
            seats.push_back({entry.position, entry.yaw, regions[entry.region]});
        }
    }
    if (const std::size_t repeats = list.entries.size() - seats.size(); repeats > 0) {
        notes.push_back("Left out " + counted(repeats, "seat") + " within 0.1 m of another.");
    }
    std::vector<Stand> stands = groupSeats(seats);
    for (Stand& stand : stands) {
        // Seats that come with a model have its chairs or steps to sit on.
        for (std::size_t index = 0; index < stand.blocks.size() && project.models.empty(); ++index) {
            stand.blocks.edit(index).structure = Structure::Seats;
        }
    }
    return addStands(project, std::move(stands), unusedBlockNumber(project)).map([&](SeatingReport report) {
        report.notes = notes;
        return report;
    });
}

} // namespace

Result<SurveyedFile> surveyFile(const std::string& path) {
    return importModel(path).map([](ImportedModel&& imported) {
        return SurveyedFile{std::make_shared<const ModelSurvey>(std::move(imported.model), std::move(imported.objects)),
                            imported.metresPerUnit, imported.up, imported.textureErrors};
    });
}

std::string SeatingReport::summary(std::string (*write)(std::size_t)) const {
    const auto number = [&](std::size_t count) { return write != nullptr ? write(count) : std::to_string(count); };
    std::string text = number(seats) + " " + nounFor(seats, "seat") + " in " + counted(blocks, "block") + " of " +
                       counted(stands, "stand");
    if (changes) {
        text += "; " + number(changes->added) + " added, " + number(changes->moved) + " moved and " +
                number(changes->lost) + " lost";
    }
    return text;
}

Result<SeatingReport> seatModel(Project& project, const Id& model, const FoundSeats& found) {
    Project next = project;
    std::vector<Stand> before;
    for (std::size_t index = 0; index < next.stands.size(); ++index) {
        if (next.stands[index].model == model) {
            before.push_back(next.stands[index]);
            std::erase_if(next.stands.edit(index).blocks.ownItems(),
                          [](const Shared<Item>& block) { return !static_cast<const Block&>(*block).listed.empty(); });
        }
    }
    std::vector<Stand> stands = found.stands;
    std::size_t leftOut = 0;
    if (const int index = next.models.indexOf(model); index >= 0) {
        PlacedModel& placed = next.models.edit(index);
        placed.seatedShape = found.shape;
        // Whoever has deleted every stand, and searches again, is starting afresh.
        if (before.empty()) {
            placed.deletedBlocks = {};
        }
        leftOut = leaveOutDeletedBlocks(placed, before, stands);
    }
    const SeatChanges changes = carryOver(before, stands);
    for (Stand& stand : stands) {
        stand.model = model;
    }
    std::erase_if(next.stands.ownItems(), [&](const Shared<Item>& item) {
        const auto& stand = static_cast<const Stand&>(*item);
        return stand.model == model && stand.blocks.empty() && std::ranges::count(stands, stand.id, &Stand::id) == 0;
    });
    return addStands(next, std::move(stands), unusedBlockNumber(project)).map([&](SeatingReport report) {
        report.changes = before.empty() ? std::nullopt : std::optional(changes);
        if (leftOut > 0) {
            report.notes.push_back("Left out " + counted(leftOut, "block") + " that you deleted.");
        }
        project = std::move(next);
        return report;
    });
}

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
