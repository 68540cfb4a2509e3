#include "core/edit/stands/BlockEditRules.h"

#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/ItemNames.h"
#include "core/edit/items/TurnAndShift.h"
#include "core/edit/stands/BlockReshaping.h"
#include "core/edit/stands/NewBlocks.h"
#include "core/edit/stands/SelectedBlocks.h"
#include "core/project/Limits.h"
#include "core/stands/seats/BlockShape.h"
#include "core/stands/seats/FieldToWorld.h"
#include "core/stands/seats/SeatLayout.h"

namespace grandstand {
namespace {

/// Metres from the touchline to a stand's first block.
constexpr double newBlockSetback = 7;

void moveBeside(Block& block) {
    const glm::dvec3 next = BlockShape(block).point(1, 0);
    block.position = {tidy(next.x), block.position.y, tidy(next.z)};
    block.yaw = std::remainder(block.yaw - block.curve, 360);
}

class BlockRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    std::optional<Result<Id>> addOwnWay(Project& project, const Item& owner) const override {
        const List<Block>& blocks = static_cast<const Stand&>(owner).blocks;
        if (blocks.empty()) {
            return std::nullopt;
        }
        return duplicateItem(project, blocks.items().back()->id).map([&](const Id& id) {
            auto& block = edit<Block>(project, id);
            block = patternOf(block);
            return id;
        });
    }

    void initialize(Project& project, Item& item, std::size_t /*index*/) const override {
        auto& block = static_cast<Block&>(item);
        block.number = unusedBlockNumber(project);
        block.position.z = -project.field->width / 2 - newBlockSetback;
        block.position.y += project.field->level;
        block = toWorld(block, project.field->frame());
    }

    Result<> fitCopy(const Project& project, Item& copy) const override {
        auto& block = static_cast<Block&>(copy);
        block.number = unusedBlockNumber(project);
        block.copied = !block.listed.empty();
        block.laid = false;
        revealCopy(block);
        return checkRoomForSeats(project, capacityOf(block));
    }

    void finishDuplicate(Project& project, const Item& original, const Id& copy) const override {
        if (static_cast<const Block&>(original).listed.empty()) {
            moveBeside(edit<Block>(project, copy));
        }
    }

    Result<> checkChange(const Project& before, const Project& after) const override {
        const std::size_t seats = capacityOf(after);
        return seats > maxSeats && seats > capacityOf(before) ? checkSeatCount(seats) : Result<>();
    }

    Result<> checkRemoval(const Project& project, const IdSet& chosen) const override {
        for (const Stand& stand : project.stands) {
            for (const Block& block : stand.blocks) {
                if ((stand.locked || block.locked) && (chosen.contains(stand.id) || chosen.contains(block.id))) {
                    return fail("Locked blocks cannot be deleted. Unlock them first.");
                }
            }
        }
        return {};
    }

    void forgetRemoved(Project& project, const Item& item, const IdSet& gone) const override {
        const auto isGone = [&](const PaintRun& run) { return gone.contains(run.value); };
        if (std::ranges::any_of(static_cast<const Block&>(item).paint, isGone)) {
            std::erase_if(edit<Block>(project, item.id).paint, isGone);
        }
    }

    bool standsOnGround() const override { return true; }

    Result<> move(Project& project, std::span<const Id> chosen, const Motion& motion) const override {
        const Project before = project;
        IdSet moving;
        for (const Block* block : freeBlocksAmong(before, chosen)) {
            moving.insert(block->id);
        }
        Result<> done;
        for (std::size_t stand = 0; stand < before.stands.size(); ++stand) {
            const List<Block>& blocks = before.stands[stand].blocks;
            Stand* edited = nullptr;
            for (std::size_t index = 0; index < blocks.size() && done; ++index) {
                if (moving.contains(blocks[index].id)) {
                    edited = edited != nullptr ? edited : &project.stands.edit(stand);
                    done = applyMotion(edited->blocks.edit(index), motion);
                }
            }
        }
        return done;
    }

    void reflect(Item& copy, Mirror axis, const FieldFrame& field, const GroundSurface& /*ground*/) const override {
        copy.name = mirroredName(copy.name, axis);
        mirror(static_cast<Block&>(copy), axis, field);
    }

    bool sharesPlace(const Project& project, const IdSet& chosen) const override {
        // A block takes the ground round its position, out to a share of its size, and only on its own tier.
        constexpr double reachShare = 0.4;
        constexpr double listedReach = 0.25;
        constexpr double sameTierHeight = 0.9;
        struct Place {
            glm::dvec3 position;
            double reach = 0;
        };
        std::vector<Place> taken;
        std::vector<Place> wanted;
        for (const Stand& stand : project.stands) {
            for (const Block& block : stand.blocks) {
                const double reach = block.listed.empty()
                                         ? reachShare * std::min(block.width, 2 * block.rows * block.rowDepth)
                                         : listedReach;
                (chosen.contains(stand.id) || chosen.contains(block.id) ? wanted : taken)
                    .push_back({block.position, reach});
            }
        }
        return std::ranges::any_of(wanted, [&](const Place& one) {
            return std::ranges::any_of(taken, [&](const Place& other) {
                return std::abs(one.position.y - other.position.y) < sameTierHeight &&
                       glm::distance(one.position, other.position) < 2 * std::min(one.reach, other.reach);
            });
        });
    }

    std::optional<glm::vec3> sideways(const Project& project, std::span<const Id> chosen) const override {
        const std::vector<const Block*> blocks = blocksAmong(project, chosen);
        return blocks.empty() ? std::nullopt
                              : std::optional(across(static_cast<float>(glm::radians(blocks.front()->yaw))));
    }

    std::vector<glm::vec3> outline(const Project& project, std::span<const Id> chosen,
                                   glm::vec3 /*along*/) const override {
        std::vector<glm::vec3> points;
        for (const Block* block : blocksAmong(project, chosen)) {
            std::ranges::copy(rimOf(*block), std::back_inserter(points));
        }
        return points;
    }
};

} // namespace

const ItemRules& blockRules() {
    static const BlockRules rules(schemaOf<Block>());
    return rules;
}

} // namespace grandstand
