#include "core/edit/items/DuplicateAndMirror.h"

#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/ItemMoving.h"
#include "core/edit/items/ItemRules.h"
#include "core/project/ItemLookup.h"
#include "core/project/checks/LimitChecks.h"

namespace grandstand {
namespace {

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

} // namespace

Result<std::vector<Id>> duplicateItems(Project& project, std::span<const Id> ids, const Shared<RayCaster>& models) {
    return copyEach(Project(project), ids,
                    [&](const Path& path) {
                        const Node& node = path.back();
                        return ids.size() > 1 && rulesOf(*node.schema).standsOnGround()
                                   ? insertCopy(project, ownerOf(path).id, *node.list, *node.item)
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
        const ItemRules& rules = rulesOf(*node.schema);
        if (!rules.standsOnGround()) {
            return Id();
        }
        const auto image = node.schema->clone(*node.item);
        rules.reflect(*image, axis, project.field->frame(), ground);
        return insertCopy(project, ownerOf(path).id, *node.list, *image);
    };
    return copyEach(Project(project), ids, addImage)
        .and_then([&](const std::vector<Id>& images) -> Result<std::vector<Id>> {
            if (sharesAPlace(project, images)) {
                return fail("The mirror image would lie on what is there already. Try the other mirror.");
            }
            return images;
        });
}

} // namespace grandstand
