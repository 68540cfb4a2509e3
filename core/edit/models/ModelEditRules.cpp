#include "core/edit/models/ModelEditRules.h"

#include "core/edit/field/FieldMoving.h"
#include "core/edit/items/TurnAndShift.h"
#include "core/edit/models/DeletedBlocks.h"
#include "core/edit/models/LaidRows.h"
#include "core/edit/stands/NewBlocks.h"

namespace grandstand {
namespace {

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

/// Takes the seats that were found on a model from where it `was` to its present offset and yaw. A field that those
/// seats surround goes with them.
Result<> followModel(Project& project, const PlacedModel& was) {
    // On a model that has been searched, the search that a new scale causes does this.
    if (const double scale = project.models.find(was.id)->scale; scale != was.scale && was.seatedShape.empty()) {
        scaleLaidRows(project, was.id, scale / was.scale);
    }
    const PlacedModel& now = *project.models.find(was.id);
    const Motion motion{
        .shift = now.offset - was.offset, .turn = now.yaw - was.yaw, .pivot = {was.offset.x, was.offset.z}};
    if (now.offset == was.offset && motion.turn == 0) {
        return {};
    }
    Result<> done = surroundsField(project, was.id) ? moveField(project, motion) : Result<>();
    const auto follow = [&](List<Block>& blocks) {
        for (std::size_t block = 0; block < blocks.size() && done; ++block) {
            done = blocks[block].listed.empty() ? done : applyMotion(blocks.edit(block), motion);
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

class ModelRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    Result<> fitCopy(const Project& /*project*/, Item& copy) const override {
        List<LostStand>& lost = static_cast<PlacedModel&>(copy).lostStands;
        for (std::size_t index = 0; index < lost.size(); ++index) {
            LostStand& stand = lost.edit(index);
            revealCopy(stand);
            for (std::size_t block = 0; block < stand.blocks.size(); ++block) {
                revealCopy(stand.blocks.edit(block));
            }
        }
        return {};
    }

    Result<> followChange(Project& project, const Path& before) const override {
        return followModel(project, *before.back().as<PlacedModel>());
    }

    void noteRemoval(Project& project, const Path& removed) const override {
        if (const auto* stand = removed[1].as<Stand>(); stand != nullptr && !stand->model.empty()) {
            noteDeletedBlocks(project, removed.back().item->id);
        }
    }
};

} // namespace

const ItemRules& modelRules() {
    static const ModelRules rules(schemaOf<PlacedModel>());
    return rules;
}

} // namespace grandstand
