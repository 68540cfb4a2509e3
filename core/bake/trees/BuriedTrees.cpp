#include "core/bake/trees/BuriedTrees.h"

#include "core/base/Text.h"
#include "core/spatial/GroundSurface.h"

#include <span>

namespace grandstand {

const std::vector<Problem>& BuriedTrees::check(const Project& project, const Shared<RayCaster>& models) {
    if (m_trees.isSameAs(project.trees) && m_field.isSameAs(project.field) && models && m_models.lock() == models) {
        return m_problems;
    }
    m_trees = project.trees;
    m_field = project.field;
    m_models = models;
    m_problems.clear();
    const GroundSurface ground(*project.field, models);
    std::vector<std::pair<std::size_t, double>> heights;
    for (std::size_t index = 0; models && index < project.trees.size(); ++index) {
        if (const glm::dvec3 foot = project.trees[index].position; ground.buries(foot)) {
            heights.emplace_back(index, ground.heightAt({foot.x, foot.z}));
        }
    }
    if (!heights.empty()) {
        m_problems.push_back(
            {.message = "A model's surface lies over the foot of " + counted(heights.size(), "tree") + ".",
             .item = project.trees[heights.front().first].id,
             .fixLabel = "Stand them on it",
             .fix = [heights](Project& fixed) {
                 for (const auto& [index, height] : heights) {
                     fixed.trees.edit(index).position.y = height;
                 }
             }});
        for (const auto& [index, height] : std::span(heights).subspan(1)) {
            m_problems.back().otherItems.push_back(project.trees[index].id);
        }
    }
    return m_problems;
}

} // namespace grandstand
