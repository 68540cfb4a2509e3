#include "core/edit/items/ItemMoving.h"

#include "core/edit/items/ItemRules.h"

namespace grandstand {
namespace {

/// The step that puts a group beside itself: sideways, by its own width.
glm::dvec3 stepBeside(const Project& project, std::span<const Id> ids) {
    glm::vec3 along = across(0);
    for (const ItemRules* rules : allItemRules()) {
        along = rules->sideways(project, ids).value_or(along);
    }
    Bounds extent;
    for (const ItemRules* rules : allItemRules()) {
        for (const glm::vec3 point : rules->outline(project, ids, along)) {
            extent.add(glm::vec3(glm::dot(point, along)));
        }
    }
    return along * (extent.high.x - extent.low.x);
}

} // namespace

Result<> moveItems(Project& project, std::span<const Id> ids, const Motion& motion) {
    return askEveryType([&](const ItemRules& rules) { return rules.move(project, ids, motion); });
}

Result<> moveClear(Project& project, std::span<const Id> ids, const Shared<RayCaster>& models) {
    constexpr int mostSteps = 50;
    const Project before = project;
    for (int tries = 0; tries < mostSteps && sharesAPlace(project, ids); ++tries) {
        if (auto moved = moveItems(project, ids, {.shift = stepBeside(project, ids)}); !moved) {
            return moved;
        }
    }
    const GroundSurface ground(*project.field, models);
    for (const ItemRules* rules : allItemRules()) {
        rules->followGround(project, before, ground);
    }
    return {};
}

bool sharesAPlace(const Project& project, std::span<const Id> ids) {
    const IdSet chosen(ids.begin(), ids.end());
    return std::ranges::any_of(allItemRules(),
                               [&](const ItemRules* rules) { return rules->sharesPlace(project, chosen); });
}

} // namespace grandstand
