#pragma once

#include "core/bake/crowd/CharacterBudget.h"
#include "core/bake/crowd/CrowdAtlasBaker.h"

namespace grandstand {

/// A cast at one detail, as a pack holds it.
struct AssembledCharacters {
    /// Without skins.
    PackCharacters characters;
    /// For each of the cast, a person for each of its looks. Their sprites come after those of the flat art.
    std::vector<std::vector<Pack::Person>> looks;
    /// One for each look, in that order.
    std::vector<SpriteJob> jobs;
    CharacterCost cost;
};

AssembledCharacters assembleCharacters(const CharacterCast& cast, const CharacterDetail& detail);

} // namespace grandstand
