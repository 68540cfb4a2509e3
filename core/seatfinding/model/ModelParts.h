#pragma once

#include "core/base/Error.h"
#include "core/seatfinding/model/SearchableModel.h"

#include <string>
#include <vector>

// Choosing what of a model to search. Each name in `PlacedModel::parts` is the first of these that it fits:
//
//     Stand               one of `SearchableModel::partOfObject`, which is every object that goes by it
//     material: Concrete  all that is of that material
//     Stand #2            the second object that goes by "Stand"
//     Chair.017           an object's own name, in all of its materials

namespace grandstand {

/// Something that the artist can choose to search.
struct PartChoice {
    /// For `PlacedModel::parts`.
    std::string name;
    /// Indices into the survey's objects.
    std::vector<std::size_t> objects;
    std::size_t triangles = 0;
    /// In the file's units and axes.
    Bounds bounds;

    /// Its size and its place as the model is `placed`, which tell it from a namesake.
    std::string description(const PlacedModel& placed) const;
};

/// By name. Namesakes are numbered, except for a crowd of copies of one shape, which is one choice.
std::vector<PartChoice> objectChoices(const SearchableModel& searchable);
std::vector<PartChoice> materialChoices(const SearchableModel& searchable);

/// What chooses the material called `material`.
std::string materialPartName(const std::string& material);

/// For each of the survey's objects, whether `parts` chooses it. Naming none chooses all.
std::vector<bool> chosenObjects(const SearchableModel& searchable, const std::string& parts);

/// Fails, with some names that would do, where `parts` chooses nothing.
Result<> checkParts(const SearchableModel& searchable, const std::string& parts);

} // namespace grandstand
