#pragma once

#include "core/project/checks/Problem.h"
#include "core/spatial/RayCaster.h"

namespace grandstand {

/// Finds the trees that a model has come to cover, as when its terrain was raised.
class BuriedTrees {
public:
    /// A warning, if there are any. It looks again only where the trees, the field or the `models` have changed.
    const std::vector<Problem>& check(const Project& project, const Shared<RayCaster>& models);

private:
    List<Tree> m_trees;
    List<Field> m_field;
    std::weak_ptr<const RayCaster> m_models;
    std::vector<Problem> m_problems;
};

} // namespace grandstand
