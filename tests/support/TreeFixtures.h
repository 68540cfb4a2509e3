#pragma once

#include "core/foliage/TreeBuilding.h"
#include "core/project/Project.h"

namespace grandstand {

/// A variant of `species` as the pack has it, without pictures.
Pack::Species builtTree(const Species& species, int variant = 0);

/// A project with nothing but `species`.
Project projectOf(const Species& species);

/// Throws where `result` is an error.
void must(const Result<>& result);

/// Sets a parameter of an item as the editor does, and regrows. Throws where that is refused.
void setByHand(Project& project, const Id& item, std::string_view key, const Value& value);

/// The unit vector number `index` of `count` that are spread evenly over the sphere.
glm::vec3 evenDirection(int index, int count);

} // namespace grandstand
