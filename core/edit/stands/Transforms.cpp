#include "core/edit/stands/Transforms.h"

#include "core/edit/models/LaidRows.h"
#include "core/project/ItemLookup.h"
#include "core/project/items/PaintLayers.h"
#include "core/project/schema/SchemaBuilder.h"
#include "core/stands/seats/BlockShape.h"
#include "core/stands/seats/FieldSpace.h"
#include "core/stands/seats/SeatLayout.h"

namespace grandstand {
namespace {

glm::dvec3 moved(glm::dvec3 point, const Motion& motion) {
    const double sine = std::sin(glm::radians(motion.turn));
    const double cosine = std::cos(glm::radians(motion.turn));
    const glm::dvec2 arm = glm::dvec2(point.x, point.z) - motion.pivot;
    const glm::dvec2 place = motion.pivot + glm::dvec2(arm.x * cosine + arm.y * sine, arm.y * cosine - arm.x * sine);
    return tidy(glm::dvec3(place.x, point.y, place.y) + motion.shift);
}

template <class Placed>
Result<> move(Placed& item, const Motion& motion) {
    item.position = moved(item.position, motion);
    if (motion.turn != 0) {
        item.yaw = tidy(std::remainder(item.yaw + motion.turn, 360));
    }
    return schemaOf<Placed>().parameter("position")->validate(item.position);
}

/// `motion` is in field space.
Result<> move(GazeZone& zone, const Motion& motion) {
    for (glm::dvec2* place : {&zone.center, &zone.point}) {
        const glm::dvec3 point = moved({place->x, 0, place->y}, motion);
        *place = {point.x, point.z};
    }
    const Schema& schema = schemaOf<GazeZone>();
    return schema.parameter("center")->validate(zone.center).and_then([&] {
        return schema.parameter("point")->validate(zone.point);
    });
}

template <class Placed>
Result<> moveChosen(List<Placed>& list, const IdSet& chosen, const Motion& motion) {
    Result<> done;
    for (std::size_t index = 0; index < list.size() && done; ++index) {
        if (chosen.contains(list[index].id)) {
            done = move(list.edit(index), motion);
        }
    }
    return done;
}

template <class Plant>
void keepOnGround(List<Plant>& plants, const List<Plant>& before, const GroundSurface& ground) {
    // An edit that moves plants leaves them in their order.
    for (std::size_t index = 0; !plants.isSameAs(before) && index < std::min(plants.size(), before.size()); ++index) {
        const glm::dvec3 from = before[index].position;
        const glm::dvec3 to = plants[index].position;
        if (to != from && to.y == from.y && plants[index].id == before[index].id) {
            plants.edit(index).position = ground.moved(from, {to.x, to.z});
        }
    }
}

std::vector<const Block*> chosenBlocks(const Project& project, std::span<const Id> ids, bool onlyFree) {
    const IdSet chosen(ids.begin(), ids.end());
    std::vector<const Block*> blocks;
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            if ((chosen.contains(stand.id) || chosen.contains(block.id)) && !(onlyFree && isOutOfReach(stand, block))) {
                blocks.push_back(&block);
            }
        }
    }
    return blocks;
}

/// Whether blocks that were found on `model` lie beyond two opposite lines of the field.
bool surroundsField(const Project& project, const Id& model) {
    Bounds seats;
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.model == model ? stand.blocks : List<Block>()) {
            seats.add(project.field->frame().toField(block.position));
        }
    }
    const glm::vec2 reach = glm::min(-inPlan(seats.low), inPlan(seats.high));
    return glm::all(glm::greaterThan(reach, glm::vec2(0))) &&
           glm::any(glm::greaterThan(reach, project.field->halfSize()));
}

Result<> moveField(Project& project, const Motion& motion) {
    const Field was = *project.field;
    Field& field = project.field.edit();
    const glm::dvec3 spot = moved({was.center.x, was.level, was.center.y}, motion);
    field.center = {spot.x, spot.z};
    field.level = spot.y;
    field.yaw = tidy(std::remainder(was.yaw + motion.turn, 360));
    followField(project, was);
    const Schema& schema = schemaOf<Field>();
    return schema.parameter("center")->validate(field.center).and_then([&] {
        return schema.parameter("level")->validate(field.level);
    });
}

/// Gives each run of each layer the first column that `firstOf` says. What falls off a row's left end is lost.
template <class FirstOf>
void shiftPaint(Block& block, FirstOf firstOf) {
    for (const Layer* layer : allLayers) {
        for (const PaintRun& run : std::exchange(block.*layer->paint, {})) {
            const int first = firstOf(run);
            if (const int lost = std::max(0, -first); lost < run.count) {
                paintOver(block.*layer->paint, {run.row, first + lost, run.count - lost, run.value});
            }
        }
    }
}

} // namespace

double tidy(double value) {
    return rounded(value, 1000);
}

glm::dvec3 tidy(glm::dvec3 point) {
    return rounded(point, 1000);
}

std::vector<const Block*> blocksAmong(const Project& project, std::span<const Id> ids) {
    return chosenBlocks(project, ids, false);
}

std::vector<const Block*> freeBlocksAmong(const Project& project, std::span<const Id> ids) {
    return chosenBlocks(project, ids, true);
}

void keepPlantsOnGround(Project& project, const Project& before, const GroundSurface& ground) {
    keepOnGround(project.trees, before.trees, ground);
    for (std::size_t bed = 0; bed < std::min(project.reeds.size(), before.reeds.size()); ++bed) {
        if (!project.reeds[bed].patches.isSameAs(before.reeds[bed].patches)) {
            keepOnGround(project.reeds.edit(bed).patches, before.reeds[bed].patches, ground);
        }
    }
}

void followField(Project& project, const Field& was) {
    const Field& now = *project.field;
    if (now.frame() == was.frame() && now.level == was.level) {
        return;
    }
    for (std::size_t index = 0; index < project.cameras.size(); ++index) {
        Camera& camera = project.cameras.edit(index);
        for (glm::dvec3* point : {&camera.eye, &camera.target}) {
            const glm::dvec3 lifted = was.frame().toField(*point) + glm::dvec3(0, now.level - was.level, 0);
            *point = glm::clamp(tidy(now.frame().toWorld(lifted)), worldRange.low, worldRange.high);
        }
    }
}

Result<> followModel(Project& project, const PlacedModel& was) {
    // On a model that has been searched, the search that a new scale causes does this.
    if (const double scale = project.models.find(was.id)->scale; scale != was.scale && was.seatedShape.empty()) {
        scaleLaidRows(project, was.id, scale / was.scale);
    }
    const PlacedModel& now = *project.models.find(was.id);
    const Motion motion{now.offset - was.offset, now.yaw - was.yaw, {was.offset.x, was.offset.z}};
    if (now.offset == was.offset && motion.turn == 0) {
        return {};
    }
    Result<> done = surroundsField(project, was.id) ? moveField(project, motion) : Result<>();
    const auto follow = [&](List<Block>& blocks) {
        for (std::size_t block = 0; block < blocks.size() && done; ++block) {
            done = blocks[block].listed.empty() ? done : move(blocks.edit(block), motion);
        }
    };
    for (std::size_t index = 0; index < project.stands.size(); ++index) {
        if (project.stands[index].model == was.id) {
            follow(project.stands.edit(index).blocks);
        }
    }
    List<LostStand>& lost = project.models.edit(project.models.indexOf(was.id)).lostStands;
    for (std::size_t index = 0; index < lost.size(); ++index) {
        follow(lost.edit(index).blocks);
    }
    return done;
}

Result<> moveItems(Project& project, std::span<const Id> ids, const Motion& motion) {
    const Project before = project;
    const IdSet chosen(ids.begin(), ids.end());
    IdSet blocks;
    for (const Block* block : freeBlocksAmong(before, ids)) {
        blocks.insert(block->id);
    }
    const FieldFrame field = project.field->frame();
    const Motion onField{field.rotation().toField(motion.shift), motion.turn, field.toField(motion.pivot)};
    Result<> done =
        moveChosen(project.trees, chosen, motion).and_then([&] { return moveChosen(project.zones, chosen, onField); });
    const auto isChosen = [&](const Shared<Item>& block) { return blocks.contains(block->id); };
    for (std::size_t index = 0; index < before.stands.size() && done; ++index) {
        if (std::ranges::any_of(before.stands[index].blocks.items(), isChosen)) {
            done = moveChosen(project.stands.edit(index).blocks, blocks, motion);
        }
    }
    return done;
}

void setWidth(Block& block, double width, bool movingLeft) {
    const Block before = block;
    width = std::clamp(width, 0.5, block.curve > 0 ? std::min(500.0, 180 * block.width / block.curve) : 500.0);
    const double middle = (width / before.width - 1) / (movingLeft ? -2 : 2);
    block.position = tidy(glm::dvec3(BlockShape(before).point(middle, 0)));
    block.yaw = tidy(std::remainder(before.yaw - middle * before.curve, 360));
    block.curve = std::min(180.0, tidy(before.curve * width / before.width));
    block.width = tidy(width);
    if (movingLeft) {
        shiftPaint(block, [&](const PaintRun& run) {
            return run.first + columnsIn(block, run.row) - columnsIn(before, run.row);
        });
    }
}

void setCurve(Block& block, double curve) {
    const BlockShape shape(block);
    const glm::vec3 left = shape.point(-0.5, 0);
    const glm::vec3 right = shape.point(0.5, 0);
    const double chord = glm::distance(left, right);
    block.curve = std::clamp(curve, 0.0, 180.0);
    const double half = glm::radians(block.curve) / 2;
    const auto bulge = static_cast<float>(chord / 2 * std::tan(half / 2));
    block.position =
        tidy(glm::dvec3((left + right) / 2.0F - facing(static_cast<float>(glm::radians(block.yaw))) * bulge));
    block.width = std::clamp(tidy(half > 0 ? chord * half / std::sin(half) : chord), 0.5, 500.0);
}

void mirror(Block& block, Mirror axis, const FieldFrame& field) {
    block = toField(block, field);
    double& reversed = axis == Mirror::X ? block.position.x : block.position.z;
    reversed = tidy(-reversed);
    block.yaw = tidy(std::remainder((axis == Mirror::X ? 0 : 180) - block.yaw, 360));
    block = toWorld(block, field);
    block.display.clear();
    std::ranges::reverse(block.listed);
    std::ranges::stable_sort(block.listed, {}, &SeatRun::row);
    const auto flipped = [](glm::dvec3 point) { return glm::dvec3(0.0 - point.x, point.y, point.z); };
    for (SeatRun& run : block.listed) {
        run = {run.row, run.count, flipped(run.to), flipped(run.from), {0.0 - run.yaws.y, 0.0 - run.yaws.x}};
    }
    shiftPaint(block, [&](const PaintRun& run) { return columnsIn(block, run.row) - run.first - run.count; });
}

} // namespace grandstand
