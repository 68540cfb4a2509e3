#include "core/edit/stands/StandEditRules.h"

#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/ItemMoving.h"
#include "core/edit/items/ItemNames.h"
#include "core/edit/items/PasteMatching.h"
#include "core/edit/items/TurnAndShift.h"
#include "core/edit/stands/BlockEditRules.h"
#include "core/edit/stands/CardDisplayMode.h"
#include "core/edit/stands/NewBlocks.h"
#include "core/formats/tables/NameMatching.h"
#include "core/stands/seats/FieldToWorld.h"
#include "core/stands/seats/SeatLayout.h"

namespace grandstand {
namespace {

/// A second stand of one name takes a letter, since its blocks take numbers. They follow its name.
void giveOwnName(Stand& stand, const List<Stand>& others) {
    const std::string wanted = stand.name;
    const bool lettered =
        wanted.size() > 2 && wanted[wanted.size() - 2] == ' ' && wanted.back() >= 'B' && wanted.back() <= 'Z';
    for (char letter = 'B'; letter <= 'Z' && indexByName(others, stand.name) >= 0; ++letter) {
        stand.name = wanted.substr(0, wanted.size() - (lettered ? 2 : 0)) + " " + letter;
    }
    stand.name = unusedName(others, stand.name);
    for (std::size_t index = 0; index < stand.blocks.size(); ++index) {
        if (stand.blocks[index].name.starts_with(wanted + " ")) {
            stand.blocks.edit(index).name.replace(0, wanted.size(), stand.name);
        }
    }
}

/// Gives a pasted block the project's own regions.
Result<> adoptRegions(Block& block, PasteMatcher& matcher) {
    Result<Id> region = matcher.of("regions", block.region);
    block.region = region.value_or(Id());
    for (const PaintRun& run : std::exchange(block.paint, {})) {
        region = region.and_then([&](const Id&) { return matcher.of("regions", run.value); });
        paintOver(block.paint,
                  {.row = run.row, .first = run.first, .count = run.count, .value = region.value_or(Id())});
    }
    return region.map([](const Id&) {});
}

/// Puts the blocks of a pasted stand in their place by the field, and gives the project what their paint needs.
Result<> fitPastedBlocks(Project& project, Stand& stand, PasteMatcher& matcher) {
    const Field& copiedField = *matcher.clipboard().field;
    const FieldFrame from = copiedField.frame();
    const FieldFrame to = matcher.targetFrame();
    Result<> done;
    const bool isOnOwnModel = project.models.find(stand.model) != nullptr;
    const double lift = isOnOwnModel ? 0 : project.field->level - copiedField.level;
    for (std::size_t index = 0; index < stand.blocks.size(); ++index) {
        Block& block = stand.blocks.edit(index);
        if (!isOnOwnModel && from != to) {
            block = toWorld(toField(block, from), to);
        }
        block.position.y = lift == 0 ? block.position.y : tidy(block.position.y + lift);
        done = done.and_then([&] { return adoptRegions(block, matcher); });
        if (!block.display.empty()) {
            done = done.and_then([&] { return ensureDisplayMode(project); }).map([](const Id&) {});
        }
    }
    return done;
}

/// The stand that blocks which were copied from `stand` go back into, or null.
const Stand* originalOf(const Project& project, const Stand& stand, PasteSource source) {
    const Stand* own = project.stands.find(stand.id);
    const auto agrees = [&](const Parameter& parameter) { return parameter.get(*own) == parameter.get(stand); };
    const bool isSame = own != nullptr && (source == PasteSource::ThisProject ||
                                           std::ranges::all_of(schemaOf<Stand>().parameters, agrees));
    return isSame ? own : nullptr;
}

Result<> insertPastedStand(Project& project, const Stand& stand, PasteSource source, std::vector<Id>& pasted) {
    // Blocks go back into their stand, unless they are the whole of it.
    const Stand* own = originalOf(project, stand, source);
    const auto isCopied = [&](const Shared<Item>& block) { return stand.blocks.find(block->id) != nullptr; };
    if (own == nullptr || (!own->blocks.empty() && std::ranges::all_of(own->blocks.items(), isCopied))) {
        const bool wasCutFromModel =
            project.models.find(stand.model) != nullptr && project.stands.find(stand.id) == nullptr;
        return insertCopy(project, project.id, *schemaOf<Project>().list("stands"), stand).map([&](const Id& id) {
            pasted.push_back(id);
            if (wasCutFromModel) {
                edit<Stand>(project, id).model = stand.model;
            }
        });
    }
    for (const Block& block : stand.blocks) {
        const Result<Id> id = insertCopy(project, stand.id, *schemaOf<Stand>().list("blocks"), block);
        if (!id) {
            return tl::unexpected(id.error());
        }
        pasted.push_back(*id);
    }
    return {};
}

class StandRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    Result<Id> addCompanions(Project& project, const Id& added) const override {
        return addItem(project, added, "blocks").and_then([&](const Id& block) {
            return moveClear(project, std::span(&block, 1)).map([&] { return block; });
        });
    }

    Result<> fitCopy(const Project& project, Item& copy) const override {
        auto& stand = static_cast<Stand&>(copy);
        int number = unusedBlockNumber(project);
        for (std::size_t index = 0; index < stand.blocks.size(); ++index) {
            Block& block = stand.blocks.edit(index);
            block.number = number++;
            revealCopy(block);
        }
        revealCopy(stand);
        giveOwnName(stand, project.stands);
        // A reload would otherwise take its seats for ones that the model has lost.
        stand.model.clear();
        return checkRoomForSeats(project, capacityOf(stand));
    }

    bool standsOnGround() const override { return true; }

    void reflect(Item& copy, Mirror axis, const FieldFrame& field, const GroundSurface& ground) const override {
        copy.name = mirroredName(copy.name, axis);
        List<Block>& blocks = static_cast<Stand&>(copy).blocks;
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            blockRules().reflect(blocks.edit(index), axis, field, ground);
        }
    }

    void copyToClipboard(const Project& project, const IdSet& chosen, const GroundSurface& /*ground*/,
                         Project& clipboard) const override {
        for (Stand stand : project.stands) {
            if (!chosen.contains(stand.id)) {
                std::erase_if(stand.blocks.ownItems(),
                              [&](const Shared<Item>& block) { return !chosen.contains(block->id); });
            }
            if (!stand.blocks.empty()) {
                clipboard.stands.add(stand);
            }
        }
    }

    Result<> paste(Project& project, PasteMatcher& matcher, const GroundSurface& /*ground*/,
                   std::vector<Id>& pasted) const override {
        for (Stand stand : matcher.clipboard().stands) {
            auto done = fitPastedBlocks(project, stand, matcher).and_then([&] {
                return insertPastedStand(project, stand, matcher.source(), pasted);
            });
            if (!done) {
                return done;
            }
        }
        return {};
    }
};

} // namespace

const ItemRules& standRules() {
    static const StandRules rules(schemaOf<Stand>());
    return rules;
}

} // namespace grandstand
