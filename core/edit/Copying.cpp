#include "core/edit/Copying.h"

#include "core/edit/Items.h"
#include "core/formats/Names.h"
#include "core/project/Limits.h"
#include "core/stands/Seats.h"

#include <map>

namespace grandstand {
namespace {

bool isAmong(std::span<const Id> ids, const Id& id) {
    return std::ranges::find(ids, id) != ids.end();
}

bool standsOnGround(const Node& node) {
    return node.as<Stand>() != nullptr || node.as<Block>() != nullptr || node.as<Tree>() != nullptr;
}

/// Adds what `copy` makes of each item of `ids`, except those within another of them. An empty id is left out.
/// `before` is a snapshot, which those copies leave as it is.
Result<std::vector<Id>> copyEach(const Project& before, std::span<const Id> ids,
                                 const std::function<Result<Id>(const Path&)>& copy) {
    std::vector<Id> copies;
    for (const Id& id : ids) {
        const Path path = pathTo(before, id);
        if (path.size() > 2 && isAmong(ids, path[1].item->id)) {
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

void reflect(Item& item, const Schema& schema, Mirror axis) {
    item.name = mirroredName(item.name, axis);
    if (&schema == &schemaOf<Block>()) {
        mirror(static_cast<Block&>(item), axis);
    } else if (&schema == &schemaOf<Tree>()) {
        double& reversed = static_cast<Tree&>(item).position[axis == Mirror::X ? 0 : 2];
        reversed = tidy(-reversed);
    } else {
        List<Block>& blocks = static_cast<Stand&>(item).blocks;
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            reflect(blocks.edit(index), schemaOf<Block>(), axis);
        }
    }
}

/// Finds, or else adds, the project's own counterparts of a clipping's regions and species.
class Counterparts {
public:
    Counterparts(Project& project, const Project& clipping) : m_project(project), m_clipping(clipping) {}

    /// Empty where there is no room for it.
    Id of(const Id& id) {
        const auto [found, isNew] = m_found.try_emplace(id);
        const Path path = pathTo(m_clipping, id);
        if (isNew && path.size() == 2) {
            const ItemList& own = path[1].list->in(m_project);
            const int index = own.indexOf(id) >= 0 ? own.indexOf(id) : indexByName(own, path[1].item->name);
            found->second = index >= 0
                                ? own.items()[index]->id
                                : insertCopy(m_project, m_project.id, *path[1].list, *path[1].item).value_or(Id());
        }
        return found->second;
    }

    void adopt(Block& block) {
        block.region = of(block.region);
        for (const PaintRun& run : std::exchange(block.paint, {})) {
            paintOver(block.paint, {run.row, run.first, run.count, of(run.value)});
        }
    }

private:
    Project& m_project;
    const Project& m_clipping;
    std::map<Id, Id> m_found;
};

/// Whether an item of `ids` stands mostly where another, not of them, does.
bool sharesAPlace(const Project& project, std::span<const Id> ids) {
    struct Place {
        glm::dvec3 position;
        double reach = 0.25;
    };
    std::vector<Place> taken;
    std::vector<Place> wanted;
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            const double reach =
                block.listed.empty() ? 0.4 * std::min(block.width, 2 * block.rows * block.rowDepth) : 0.25;
            (isAmong(ids, stand.id) || isAmong(ids, block.id) ? wanted : taken).push_back({block.position, reach});
        }
    }
    for (const Tree& tree : project.trees) {
        (isAmong(ids, tree.id) ? wanted : taken).push_back({tree.position});
    }
    return std::ranges::any_of(wanted, [&](const Place& one) {
        return std::ranges::any_of(taken, [&](const Place& other) {
            return std::abs(one.position.y - other.position.y) < 0.9 &&
                   glm::distance(one.position, other.position) < 2 * std::min(one.reach, other.reach);
        });
    });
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
    for (const Tree& tree : project.trees) {
        if (isAmong(ids, tree.id)) {
            take(glm::vec3(tree.position) - 4.0F * along);
            take(glm::vec3(tree.position) + 4.0F * along);
        }
    }
    return along * (extent.high.x - extent.low.x);
}

} // namespace

void moveClear(Project& project, std::span<const Id> ids) {
    for (int tries = 0; tries < 50 && sharesAPlace(project, ids); ++tries) {
        if (Project next = project; moveItems(next, ids, {stepBeside(project, ids)})) {
            project = std::move(next);
        }
    }
}

Result<std::vector<Id>> duplicateItems(Project& project, std::span<const Id> ids) {
    return copyEach(Project(project), ids,
                    [&](const Path& path) {
                        const Node& node = path.back();
                        return ids.size() > 1 && standsOnGround(node)
                                   ? insertCopy(project, ownerOf(path), *node.list, *node.item)
                                   : duplicateItem(project, node.item->id);
                    })
        .and_then([&](const std::vector<Id>& copies) {
            moveClear(project, copies);
            return checkLimits(project).map([&] { return copies; }).map_error(errorIn("Nothing was copied"));
        });
}

Result<std::vector<Id>> addMirrored(Project& project, std::span<const Id> ids, Mirror axis) {
    const auto addImage = [&](const Path& path) -> Result<Id> {
        const Node& node = path.back();
        if (!standsOnGround(node)) {
            return Id();
        }
        const auto image = node.schema->clone(*node.item);
        reflect(*image, *node.schema, axis);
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

Project clippingOf(const Project& project, std::span<const Id> ids) {
    Project clipping;
    for (Region region : project.regions) {
        region.team.clear();
        clipping.regions.add(region);
    }
    for (Stand stand : project.stands) {
        if (!isAmong(ids, stand.id)) {
            std::erase_if(stand.blocks.ownItems(), [&](const Shared<Item>& block) { return !isAmong(ids, block->id); });
        }
        if (!stand.blocks.empty()) {
            clipping.stands.add(stand);
        }
    }
    for (const Tree& tree : project.trees) {
        if (isAmong(ids, tree.id) && project.species.find(tree.species) != nullptr) {
            clipping.trees.add(tree);
            if (clipping.species.find(tree.species) == nullptr) {
                clipping.species.add(*project.species.find(tree.species));
            }
        }
    }
    return clipping;
}

Result<std::vector<Id>> pasteClipping(Project& project, const Project& clipping) {
    Counterparts counterparts(project, clipping);
    std::vector<Id> pasted;
    Result<> done;
    const auto insert = [&](const Id& owner, const Schema& schema, std::string_view list, const Item& item) {
        done =
            done.and_then([&] { return insertCopy(project, owner, *schema.list(list), item); }).map([&](const Id& id) {
                pasted.push_back(id);
            });
    };
    for (Stand stand : clipping.stands) {
        for (std::size_t index = 0; index < stand.blocks.size(); ++index) {
            counterparts.adopt(stand.blocks.edit(index));
        }
        // Blocks go back into their stand, unless they are the whole of it.
        const Stand* own = project.stands.find(stand.id);
        const auto isCopied = [&](const Shared<Item>& block) { return stand.blocks.find(block->id) != nullptr; };
        if (own == nullptr || (!own->blocks.empty() && std::ranges::all_of(own->blocks.items(), isCopied))) {
            const bool wasCutFromModel = own == nullptr && project.models.find(stand.model) != nullptr;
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
    for (Tree tree : clipping.trees) {
        tree.species = counterparts.of(tree.species);
        if (tree.species.empty()) {
            return fail("There is no room for another species.");
        }
        insert(project.id, schemaOf<Project>(), "trees", tree);
    }
    return done.map([&] {
        moveClear(project, pasted);
        return pasted;
    });
}

} // namespace grandstand
