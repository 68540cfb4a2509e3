#include "core/edit/models/LaidRows.h"

#include "core/base/Text.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/ItemNames.h"
#include "core/edit/stands/NewBlocks.h"
#include "core/project/checks/LimitChecks.h"
#include "core/project/items/PaintLayers.h"
#include "core/seatfinding/SeatFinder.h"
#include "core/seatfinding/blocks/BlockSeatSubset.h"
#include "core/seatfinding/blocks/StandNames.h"
#include "core/stands/seats/SeatLayout.h"

#include <glm/matrix.hpp>

#include <map>
#include <set>

namespace grandstand {
namespace {

/// A seat of a laid block that is being joined to new ones.
struct JoinedSeat : Seat {
    const Stand* stand = nullptr;
    const Block* block = nullptr;
};

/// The seats of the laid blocks of `model` that `fresh` seats touch.
std::vector<JoinedSeat> seatsToJoin(const Project& project, const Id& model, const PointGrid& fresh) {
    std::vector<JoinedSeat> joined;
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            if (stand.model != model || !block.laid || isOutOfReach(stand, block)) {
                continue;
            }
            const std::vector<Seat> seats = layOutSeats(block, SeatSet::All).seats;
            constexpr float joiningDistance = 1.5F;
            const auto touches = [&](const Seat& seat) {
                return fresh.hasNear(seat.position, joiningDistance, highestRiser);
            };
            if (std::ranges::any_of(seats, touches)) {
                std::ranges::for_each(seats, [&](const Seat& seat) { joined.push_back({seat, &stand, &block}); });
            }
        }
    }
    return joined;
}

/// Gives `block` the paint of the `joined` seats that it holds, and the settings of the block that most are from.
/// Returns one of those, or null.
const JoinedSeat* inheritFromJoined(Block& block, std::span<const JoinedSeat> joined, const PointGrid& grid) {
    constexpr float sameSeatTolerance = 0.05F;
    std::vector<std::pair<Seat, const JoinedSeat*>> origins;
    std::map<const Block*, int> counts;
    const JoinedSeat* parent = nullptr;
    for (const Seat& seat : layOutSeats(block, SeatSet::All).seats) {
        grid.visitNear(seat.position, sameSeatTolerance, [&](std::size_t index, glm::vec3 offset) {
            if (const JoinedSeat& old = joined[index]; std::abs(offset.y) < sameSeatTolerance) {
                origins.emplace_back(seat, &old);
                const int count = ++counts[old.block];
                parent = parent == nullptr || count > counts[parent->block] ? &old : parent;
            }
        });
    }
    if (parent == nullptr) {
        return nullptr;
    }
    const Block grouped = std::exchange(block, patternOf(*parent->block));
    for (const char* key : {"position", "yaw", "width", "rows", "rowDepth", "rise", "seatWidth"}) {
        const Parameter& measure = *schemaOf<Block>().parameter(key);
        measure.set(block, measure.get(grouped));
    }
    block.listed = grouped.listed;
    block.cardDisplay = parent->block->cardDisplay;
    // Paint cannot say that a seat has no region.
    for (const auto& [seat, old] : origins) {
        block.region = valueAt(*old->block, regionLayer, old->row, old->column).empty() ? Id() : block.region;
    }
    for (const Layer* layer : allLayers) {
        for (const auto& [seat, old] : origins) {
            const std::string& value = valueAt(*old->block, *layer, old->row, old->column);
            if (value != valueAt(block, *layer, seat.row, seat.column)) {
                paintOver(block.*layer->paint, {seat.row, seat.column, 1, value});
            }
        }
    }
    return parent;
}

/// The stand of `model` for new rows on the side of the stand that is called `side`, such as "North lower".
/// It is added if need be.
Id standForLaidRows(Project& project, const Id& model, const std::string& side) {
    const std::string name = side.substr(0, side.find(' ')) + " added";
    for (const Stand& stand : project.stands) {
        if (stand.model == model && withoutNumber(stand.name) == name && !stand.hidden && !stand.locked) {
            return stand.id;
        }
    }
    Stand stand;
    stand.id = newId();
    stand.name = unusedName(project.stands, name);
    stand.model = model;
    return project.stands.add(stand).id;
}

template <class Change>
void changeLaidBlocks(Project& project, const Id& model, Change change) {
    for (std::size_t stand = 0; stand < project.stands.size(); ++stand) {
        for (std::size_t block = 0; block < project.stands[stand].blocks.size(); ++block) {
            if (project.stands[stand].model == model && project.stands[stand].blocks[block].laid) {
                change(project.stands.edit(stand).blocks.edit(block));
            }
        }
    }
}

} // namespace

Result<std::size_t> addLaidRows(Project& project, const Id& model, std::span<const Row> rows) {
    const PlacedModel* placed = project.models.find(model);
    if (placed == nullptr) {
        return fail("the model is no longer in the project");
    }
    const SeatIndex taken(project);
    std::vector<LooseSeat> seats;
    PointGrid fresh;
    for (const Row& row : rows) {
        for (const RowSpot& seat : row) {
            if (!taken.crowds(seat, rowSpacingOf(*placed).seatWidth)) {
                seats.push_back({seat.position, yawOf(seat.front)});
                fresh.add(seat.position, 0);
            }
        }
    }
    const std::size_t added = seats.size();
    if (added == 0) {
        return added;
    }
    const std::vector<JoinedSeat> joined = seatsToJoin(project, model, fresh);
    PointGrid grid;
    std::set<Id> replaced;
    std::set<Id> thinned;
    for (std::size_t index = 0; const JoinedSeat& seat : joined) {
        seats.push_back({seat.position, seat.yaw});
        grid.add(seat.position, index++);
        replaced.insert(seat.block->id);
        thinned.insert(seat.stand->id);
    }
    Project next = project;
    for (const Id& stand : thinned) {
        std::erase_if(edit<Stand>(next, stand).blocks.ownItems(),
                      [&](const Shared<Item>& block) { return replaced.contains(block->id); });
    }
    int number = unusedBlockNumber(project);
    std::vector<Stand> sides = groupSeats(seats);
    nameByField(sides, project.field->frame());
    for (const Stand& side : sides) {
        for (Block block : side.blocks) {
            block.structure = placed->addChairs ? Structure::Seats : Structure::None;
            const JoinedSeat* parent = inheritFromJoined(block, joined, grid);
            const Id home = parent != nullptr ? parent->stand->id : standForLaidRows(next, model, side.name);
            Stand& stand = edit<Stand>(next, home);
            if (replaced.erase(block.id) == 0) {
                block.id = newId();
                block.number = number++;
                block.name = stand.name + " 1";
            }
            block.name = unusedName(stand.blocks, block.name);
            block.laid = true;
            stand.blocks.add(block);
        }
    }
    std::erase_if(next.stands.ownItems(), [&](const Shared<Item>& stand) {
        return thinned.contains(stand->id) && static_cast<const Stand&>(*stand).blocks.empty();
    });
    return checkSeatCount(capacityOf(next)).and_then([&] { return checkLimits(next); }).map([&] {
        project = std::move(next);
        return added;
    });
}

Result<std::size_t> seatBareAreas(Project& project, std::span<const BareArea> areas) {
    std::map<Id, std::vector<Row>> rowsByModel;
    for (const BareArea& area : areas) {
        std::ranges::copy(area.rows, std::back_inserter(rowsByModel[area.model]));
    }
    Project next = project;
    std::size_t count = 0;
    for (const auto& [model, rows] : rowsByModel) {
        auto added = addLaidRows(next, model, rows);
        if (!added) {
            return added;
        }
        count += *added;
    }
    project = std::move(next);
    return count;
}

Result<> dismissBareArea(Project& project, const BareArea& area) {
    if (project.models.find(area.model) == nullptr) {
        return fail("the model is no longer in the project");
    }
    return checkRoom(*schemaOf<PlacedModel>().list("dismissedAreas"), *project.models.find(area.model)).map([&] {
        PlacedModel& model = edit<PlacedModel>(project, area.model);
        const glm::vec3 point = glm::inverse(placement(model.offset, static_cast<float>(glm::radians(model.yaw)))) *
                                glm::vec4(area.middle.position, 1);
        model.dismissedAreas.add(
            {{newId(), unusedName(model.dismissedAreas, area.title())}, rounded<glm::dvec3>(point, 100)});
    });
}

bool hasLaidRows(const Project& project, const Id& model) {
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            if (stand.model == model && block.laid) {
                return true;
            }
        }
    }
    return false;
}

void scaleLaidRows(Project& project, const Id& model, double factor) {
    PlacedModel& placed = edit<PlacedModel>(project, model);
    for (std::size_t index = 0; index < placed.dismissedAreas.size(); ++index) {
        placed.dismissedAreas.edit(index).point *= factor;
    }
    changeLaidBlocks(project, model, [&](Block& block) {
        block.position = placed.offset + (block.position - placed.offset) * factor;
        for (SeatRun& run : block.listed) {
            run.from *= factor;
            run.to *= factor;
        }
    });
}

void resettleLaidRows(Project& project, const Id& model, const SearchableModel& searchable,
                      std::span<const glm::vec3> moves) {
    constexpr float farthestDrop = 1.5F;
    constexpr float restingTolerance = 0.05F;
    const ModelProbe modelProbe(searchable, *project.models.find(model));
    changeLaidBlocks(project, model, [&](Block& block) {
        const std::vector<Seat> seats = layOutSeats(block, SeatSet::All).seats;
        const auto restingAfter = [&](glm::vec3 move) {
            return std::ranges::count_if(seats, [&](const Seat& seat) {
                return modelProbe.floorAt(seat.position + move, restingTolerance, restingTolerance).has_value();
            });
        };
        std::vector<glm::vec3> tries{glm::vec3(0)};
        std::ranges::copy(moves, std::back_inserter(tries));
        std::vector<float> drops;
        for (const Seat& seat : seats) {
            if (const auto floor = modelProbe.floorAt(seat.position, farthestDrop, farthestDrop)) {
                drops.push_back(floor->point.y - seat.position.y);
            }
        }
        if (!drops.empty()) {
            tries.push_back(worldUp * medianOf(drops));
        }
        const glm::vec3 best = std::ranges::max(tries, {}, restingAfter);
        if (best != glm::vec3(0) && 2 * restingAfter(best) > std::ssize(seats)) {
            block.position = rounded(block.position + glm::dvec3(best), 1000);
        }
    });
}

std::size_t leaveOutLaidPlaces(const Project& project, const Id& model, std::vector<Stand>& found) {
    if (!hasLaidRows(project, model)) {
        return 0;
    }
    SeatIndex taken;
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            if (stand.model == model && block.laid) {
                std::ranges::for_each(layOutSeats(block, SeatSet::All).seats,
                                      [&](const Seat& seat) { taken.add({seat.position}); });
            }
        }
    }
    constexpr float crowdingShare = 0.9F;
    // A little more tolerant than laying is, so that the neighbours which a row was laid up to stay.
    const float width = crowdingShare * rowSpacingOf(*project.models.find(model)).seatWidth;
    std::size_t count = 0;
    for (Stand& stand : found) {
        const List<Block> blocks = std::exchange(stand.blocks, {});
        for (const Block& block : blocks) {
            const std::vector<Seat> seats = layOutSeats(block, SeatSet::All).seats;
            std::set<std::pair<int, int>> clear;
            for (const Seat& seat : seats) {
                if (!taken.crowds({seat.position, facing(seat.yaw)}, width)) {
                    clear.insert(seat.rowAndColumn());
                }
            }
            count += seats.size() - clear.size();
            if (!clear.empty()) {
                stand.blocks.add(clear.size() == seats.size() ? block : partOf(block, clear));
            }
        }
    }
    std::erase_if(found, [](const Stand& stand) { return stand.blocks.empty(); });
    return count;
}

} // namespace grandstand
