#include "core/edit/items/Copying.h"

#include "core/edit/items/Items.h"
#include "core/edit/stands/CardDisplayMode.h"
#include "core/formats/tables/NameMatching.h"
#include "core/project/ItemLookup.h"
#include "core/project/Limits.h"
#include "core/spatial/PointGrid.h"
#include "core/stands/seats/FieldSpace.h"
#include "core/stands/seats/SeatLayout.h"

namespace grandstand {
namespace {

bool standsOnGround(const Node& node) {
    return node.as<Stand>() != nullptr || node.as<Block>() != nullptr || node.as<Tree>() != nullptr;
}

/// Adds what `copy` makes of each item of `ids`, except those within another of them. An empty id is left out.
/// `before` is a snapshot, which those copies leave as it is.
Result<std::vector<Id>> copyEach(const Project& before, std::span<const Id> ids,
                                 const std::function<Result<Id>(const Path&)>& copy) {
    std::vector<Id> copies;
    const IdSet chosen(ids.begin(), ids.end());
    for (const Path& path : pathsTo(before, ids)) {
        if (path.size() > 2 && chosen.contains(path[1].item->id)) {
            continue;
        }
        const Result<Id> added = copy(path);
        if (!added) {
            return tl::unexpected(added.error());
        }
        if (!added->empty()) {
            copies.push_back(*added);
        }
    }
    return copies;
}

const Id& ownerOf(const Path& path) {
    return path[path.size() - 2].item->id;
}

std::string mirroredName(std::string name, Mirror axis) {
    using Words = std::array<std::string_view, 4>;
    const Words words =
        axis == Mirror::X ? Words{"East", "West", "-east", "-west"} : Words{"North", "South", "-north", "-south"};
    for (std::size_t from = 0; from < words.size(); ++from) {
        if (const std::size_t at = name.find(words[from]); at != std::string::npos) {
            return name.replace(at, words[from].size(), words[from ^ 1]);
        }
    }
    return name;
}

void reflect(Item& item, const Schema& schema, Mirror axis, const FieldFrame& field, const GroundSurface& ground) {
    item.name = mirroredName(item.name, axis);
    if (&schema == &schemaOf<Block>()) {
        mirror(static_cast<Block&>(item), axis, field);
    } else if (&schema == &schemaOf<Tree>()) {
        glm::dvec3& foot = static_cast<Tree&>(item).position;
        const glm::dvec2 signs = axis == Mirror::X ? glm::dvec2(-1, 1) : glm::dvec2(1, -1);
        foot = ground.moved(foot, rounded(field.toWorld(field.toField(glm::dvec2(foot.x, foot.z)) * signs), 1000));
    } else {
        List<Block>& blocks = static_cast<Stand&>(item).blocks;
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            reflect(blocks.edit(index), schemaOf<Block>(), axis, field, ground);
        }
    }
}

/// Gives a block of a clipping the project's own regions.
Result<> adoptRegions(Block& block, PasteMatcher& counterparts) {
    Result<Id> region = counterparts.of("regions", block.region);
    block.region = region.value_or(Id());
    for (const PaintRun& run : std::exchange(block.paint, {})) {
        region = region.and_then([&](const Id&) { return counterparts.of("regions", run.value); });
        paintOver(block.paint, {run.row, run.first, run.count, region.value_or(Id())});
    }
    return region.map([](const Id&) {});
}

/// Whether a block of `chosen` stands mostly where another, not of them, does.
bool blocksSharePlace(const Project& project, const IdSet& chosen) {
    struct Place {
        glm::dvec3 position;
        double reach = 0;
    };
    std::vector<Place> taken;
    std::vector<Place> wanted;
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            const double reach =
                block.listed.empty() ? 0.4 * std::min(block.width, 2 * block.rows * block.rowDepth) : 0.25;
            (chosen.contains(stand.id) || chosen.contains(block.id) ? wanted : taken)
                .push_back({block.position, reach});
        }
    }
    return std::ranges::any_of(wanted, [&](const Place& one) {
        return std::ranges::any_of(taken, [&](const Place& other) {
            return std::abs(one.position.y - other.position.y) < 0.9 &&
                   glm::distance(one.position, other.position) < 2 * std::min(one.reach, other.reach);
        });
    });
}

/// Likewise for trees, at any height, since the ground settles that.
bool treesSharePlace(const Project& project, const IdSet& chosen) {
    PointGrid taken;
    std::vector<glm::vec3> wanted;
    for (const Tree& tree : project.trees) {
        chosen.contains(tree.id) ? wanted.push_back(tree.position) : taken.add(tree.position, 0);
    }
    return std::ranges::any_of(
        wanted, [&](glm::vec3 foot) { return taken.hasNear(foot, 0.49F, std::numeric_limits<float>::infinity()); });
}

bool sharesAPlace(const Project& project, std::span<const Id> ids) {
    const IdSet chosen(ids.begin(), ids.end());
    return blocksSharePlace(project, chosen) || treesSharePlace(project, chosen);
}

/// The step that puts a group beside itself: along its rows, by its own width.
glm::dvec3 stepBeside(const Project& project, std::span<const Id> ids) {
    const std::vector<const Block*> blocks = blocksAmong(project, ids);
    const glm::vec3 along = across(blocks.empty() ? 0 : static_cast<float>(glm::radians(blocks.front()->yaw)));
    Bounds extent;
    const auto take = [&](glm::vec3 point) { extent.add(glm::vec3(glm::dot(point, along))); };
    for (const Block* block : blocks) {
        std::ranges::for_each(rimOf(*block), take);
    }
    const IdSet chosen(ids.begin(), ids.end());
    for (const Tree& tree : project.trees) {
        if (chosen.contains(tree.id)) {
            take(glm::vec3(tree.position) - 4.0F * along);
            take(glm::vec3(tree.position) + 4.0F * along);
        }
    }
    return along * (extent.high.x - extent.low.x);
}

} // namespace

Result<> moveClear(Project& project, std::span<const Id> ids, const Shared<RayCaster>& models) {
    const Project before = project;
    for (int tries = 0; tries < 50 && sharesAPlace(project, ids); ++tries) {
        if (auto moved = moveItems(project, ids, {stepBeside(project, ids)}); !moved) {
            return moved;
        }
    }
    keepPlantsOnGround(project, before, GroundSurface(*project.field, models));
    return {};
}

Result<std::vector<Id>> duplicateItems(Project& project, std::span<const Id> ids, const Shared<RayCaster>& models) {
    return copyEach(Project(project), ids,
                    [&](const Path& path) {
                        const Node& node = path.back();
                        return node.as<Tree>() != nullptr || (ids.size() > 1 && standsOnGround(node))
                                   ? insertCopy(project, ownerOf(path), *node.list, *node.item)
                                   : duplicateItem(project, node.item->id);
                    })
        .and_then([&](const std::vector<Id>& copies) {
            return moveClear(project, copies, models)
                .and_then([&] { return checkLimits(project); })
                .map([&] { return copies; })
                .map_error(errorIn("Nothing was copied"));
        });
}

Result<std::vector<Id>> addMirrored(Project& project, std::span<const Id> ids, Mirror axis,
                                    const Shared<RayCaster>& models) {
    const GroundSurface ground(*project.field, models);
    const auto addImage = [&](const Path& path) -> Result<Id> {
        const Node& node = path.back();
        if (!standsOnGround(node)) {
            return Id();
        }
        const auto image = node.schema->clone(*node.item);
        reflect(*image, *node.schema, axis, project.field->frame(), ground);
        return insertCopy(project, ownerOf(path), *node.list, *image);
    };
    return copyEach(Project(project), ids, addImage)
        .and_then([&](const std::vector<Id>& images) -> Result<std::vector<Id>> {
            if (sharesAPlace(project, images)) {
                return fail("The mirror image would lie on what is there already. Try the other mirror.");
            }
            return images;
        });
}

Project clipboardProjectOf(const Project& project, std::span<const Id> ids, const Shared<RayCaster>& models) {
    const IdSet chosen(ids.begin(), ids.end());
    Project copied;
    copied.field.edit().level = project.field->level;
    copied.field.edit().center = project.field->center;
    copied.field.edit().yaw = project.field->yaw;
    copied.teams = project.teams;
    copied.regions = project.regions;
    for (Stand stand : project.stands) {
        if (!chosen.contains(stand.id)) {
            std::erase_if(stand.blocks.ownItems(),
                          [&](const Shared<Item>& block) { return !chosen.contains(block->id); });
        }
        if (!stand.blocks.empty()) {
            copied.stands.add(stand);
        }
    }
    const GroundSurface ground(*project.field, models);
    for (const Tree& tree : project.trees) {
        if (chosen.contains(tree.id) && project.species.find(tree.species) != nullptr) {
            copied.trees.add(tree).position.y = tidy(project.field->level + ground.heightAbove(tree.position));
            if (copied.species.find(tree.species) == nullptr) {
                copied.species.add(*project.species.find(tree.species));
            }
        }
    }
    return copied;
}

Result<std::vector<Id>> pasteClipboardProject(Project& project, const Project& copied, const Shared<RayCaster>& models,
                                              PasteSource source) {
    PasteMatcher counterparts(project, copied, source);
    std::vector<Id> pasted;
    Result<> done;
    const auto insert = [&](const Id& owner, const Schema& schema, std::string_view list, const Item& item) {
        done =
            done.and_then([&] { return insertCopy(project, owner, *schema.list(list), item); }).map([&](const Id& id) {
                pasted.push_back(id);
            });
    };
    // What is pasted into another project keeps its place by the field.
    const FieldFrame from = copied.field->frame();
    const FieldFrame to = source == PasteSource::ThisProject ? from : project.field->frame();
    for (Stand stand : copied.stands) {
        const bool isOnOwnModel = project.models.find(stand.model) != nullptr;
        const double lift = isOnOwnModel ? 0 : project.field->level - copied.field->level;
        for (std::size_t index = 0; index < stand.blocks.size(); ++index) {
            Block& block = stand.blocks.edit(index);
            if (!isOnOwnModel && from != to) {
                block = toWorld(toField(block, from), to);
            }
            block.position.y = lift == 0 ? block.position.y : tidy(block.position.y + lift);
            done = done.and_then([&] { return adoptRegions(block, counterparts); });
            if (!block.display.empty()) {
                done = done.and_then([&] { return ensureDisplayMode(project); }).map([](const Id&) {});
            }
        }
        // Blocks go back into their stand, unless they are the whole of it.
        const Stand* own = counterparts.standFor(stand);
        const auto isCopied = [&](const Shared<Item>& block) { return stand.blocks.find(block->id) != nullptr; };
        if (own == nullptr || (!own->blocks.empty() && std::ranges::all_of(own->blocks.items(), isCopied))) {
            const bool wasCutFromModel = isOnOwnModel && project.stands.find(stand.id) == nullptr;
            insert(project.id, schemaOf<Project>(), "stands", stand);
            if (done && wasCutFromModel) {
                edit<Stand>(project, pasted.back()).model = stand.model;
            }
            continue;
        }
        for (const Block& block : stand.blocks) {
            insert(stand.id, schemaOf<Stand>(), "blocks", block);
        }
    }
    const GroundSurface ground(*project.field, models);
    for (Tree tree : copied.trees) {
        done = done.and_then([&] { return counterparts.of("species", tree.species); }).map([&](const Id& species) {
            tree.species = species;
        });
        if (from != to) {
            tree.position = tidy(to.toWorld(from.toField(tree.position)));
            tree.yaw = tidy(std::remainder(tree.yaw + to.yaw - from.yaw, 360));
        }
        tree.position.y =
            tidy(ground.heightAt({tree.position.x, tree.position.z}) + tree.position.y - copied.field->level);
        insert(project.id, schemaOf<Project>(), "trees", tree);
    }
    return done.and_then([&] { return moveClear(project, pasted, models); }).map([&] { return pasted; });
}

} // namespace grandstand
