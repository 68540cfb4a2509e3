#include "core/edit/models/FoundSeatsUpdate.h"

#include "core/base/Text.h"
#include "core/edit/items/ItemNames.h"
#include "core/edit/items/Items.h"
#include "core/edit/models/DeletedBlocks.h"
#include "core/edit/models/LaidRows.h"
#include "core/edit/models/LostSeats.h"
#include "core/edit/stands/NewBlocks.h"
#include "core/formats/models/import/ModelImport.h"
#include "core/formats/models/import/VersionOneDigest.h"
#include "core/formats/tables/NameMatching.h"
#include "core/formats/tables/SeatListReader.h"
#include "core/project/Limits.h"
#include "core/seatfinding/field/FieldPlacement.h"
#include "core/stands/seats/FieldToWorld.h"
#include "core/stands/seats/SeatLayout.h"

#include <map>
#include <set>

namespace grandstand {
namespace {

/// Gives what is new in `stand` an id, a name and a number, and another name to what returns and finds its own taken.
void nameAndNumber(Stand& stand, const Project& project, int& number) {
    if (project.stands.indexOf(stand.id) < 0) {
        stand.id = stand.id.empty() ? newId() : stand.id;
        stand.name = unusedName(project.stands, stand.name);
    }
    std::multiset<std::string> names;
    for (const Block& block : stand.blocks) {
        names.insert(block.name);
    }
    for (std::size_t index = 0, count = 0; index < stand.blocks.size(); ++index) {
        if (!stand.blocks[index].id.empty() && names.count(stand.blocks[index].name) == 1) {
            continue;
        }
        Block& block = stand.blocks.edit(index);
        names.erase(names.find(block.name));
        if (block.id.empty()) {
            block.id = newId();
            block.number = number++;
        }
        do {
            block.name = stand.name + " " + std::to_string(++count);
        } while (names.contains(block.name));
    }
}

/// A stand that has the id of one of the project's replaces the listed blocks of that one. One with another id has
/// returned, and goes back after the stand before it.
Result<SeatingReport> addStands(Project& project, std::vector<Stand> stands, int firstNumber) {
    SeatingReport report{.stands = stands.size()};
    std::size_t next = 0;
    while (!stands.empty() && next < project.stands.size() && project.stands[next].model != stands.front().model) {
        ++next;
    }
    for (Stand& stand : stands) {
        const bool isNew = stand.id.empty();
        nameAndNumber(stand, project, firstNumber);
        report.blocks += stand.blocks.size();
        report.seats += capacityOf(stand);
        if (const int index = project.stands.indexOf(stand.id); index >= 0) {
            for (const Block& drawn : project.stands[index].blocks) {
                stand.blocks.add(drawn);
            }
            project.stands.edit(index) = stand;
            next = index + 1;
        } else {
            auto& all = project.stands.ownItems();
            all.insert(isNew ? all.end() : all.begin() + static_cast<std::ptrdiff_t>(next++), share(stand));
        }
    }
    return checkSeatCount(capacityOf(project)).and_then([&] { return checkLimits(project); }).map([&] {
        return report;
    });
}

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

/// Such as "North (120), East (8) and 2 more stands".
std::string placesText(const std::map<std::string, std::size_t>& counts) {
    constexpr std::size_t mostNamed = 4;
    std::vector<std::pair<std::string, std::size_t>> places(counts.begin(), counts.end());
    std::ranges::stable_sort(places, std::greater(), [](const auto& place) { return place.second; });
    std::string text;
    for (const auto& [name, count] : std::span(places).first(std::min(places.size(), mostNamed))) {
        text += (text.empty() ? "" : ", ") + name + " (" + formatCount(count) + ")";
    }
    return text + (places.size() > mostNamed ? " and " + counted(places.size() - mostNamed, "more stand") : "");
}

std::vector<std::string> notesOn(const CarriedOver& carried) {
    const SeatChanges& changes = carried.changes;
    std::vector<std::string> notes;
    if (changes.added > 0) {
        const std::string some =
            changes.returned == changes.added ? "They" : formatCount(changes.returned) + " of them";
        notes.push_back("Added in " + placesText(changes.addedIn) + "." +
                        (changes.returned > 0 ? " " + some + " had been lost, and are back as they were." : ""));
    }
    if (changes.lost > 0) {
        notes.push_back("Lost in " + placesText(changes.lostIn) + ".");
    }
    if (changes.lost > 0 && !carried.lost.empty()) {
        notes.emplace_back("The project keeps their paint until they return or you discard them.");
    }
    return notes;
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

Result<SearchableFile> loadSearchableFile(const std::string& path, const List<LocatedTexture>& located) {
    return importModel(path, located).map([](ImportedModel&& imported) {
        return SearchableFile{
            std::make_shared<const SearchableModel>(std::move(imported.model), std::move(imported.objects)),
            imported.metresPerUnit,
            imported.up,
            textureWarnings(imported, "the model"),
            imported.yaw,
            imported.notes};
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
