#include "core/edit/trees/SpeciesEditRules.h"

#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/ItemNames.h"
#include "core/edit/items/WithIdAndName.h"
#include "core/foliage/SpeciesPresets.h"
#include "core/project/schema/SchemaBuilder.h"

namespace grandstand {
namespace {

/// Scales the item's own values that are in metres, as far as their ranges allow.
void scaleLengths(Item& item, const Schema& schema, double factor) {
    for (const Parameter& parameter : schema.parameters) {
        const auto scale = [&]<class T>(const T& value) {
            if constexpr (std::is_same_v<T, double> || std::is_same_v<T, glm::dvec3>) {
                parameter.set(item,
                              glm::clamp(rounded<T>(value * factor, 10000), parameter.range.low, parameter.range.high));
            }
        };
        if (parameter.unit == "m") {
            std::visit(scale, parameter.get(item));
        }
    }
}

void scaleWithTrunk(Species& species, double factor) {
    species.trunkOffset = glm::clamp(rounded(species.trunkOffset * factor, 10000), worldRange.low, worldRange.high);
    for (std::size_t index = 0; index < species.branches.size() && species.levels.empty(); ++index) {
        scaleLengths(species.branches.edit(index), schemaOf<Branch>(), factor);
    }
    for (std::size_t index = 0; index < species.leafGroups.size() && species.levels.empty(); ++index) {
        LeafGroup& group = species.leafGroups.edit(index);
        scaleLengths(group, schemaOf<LeafGroup>(), factor);
        for (std::size_t leaf = 0; leaf < group.leaves.size(); ++leaf) {
            scaleLengths(group.leaves.edit(leaf), schemaOf<Leaf>(), factor);
        }
    }
}

class SpeciesRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    void initialize(Project& project, Item& item, std::size_t /*index*/) const override {
        static_cast<Species&>(item) = presetSpecies("oak", item.id);
        item.name = unusedName(project.species, item.name);
    }

    Result<Id> addCompanions(Project& project, const Id& added) const override {
        return addItem(project, project.id, "trees").map([&](const Id& tree) {
            edit<Tree>(project, tree).species = added;
            return added;
        });
    }

    Result<> followChange(Project& project, const Path& before) const override {
        if (const Species& was = *before.back().as<Species>(); !was.trunkFile.empty()) {
            if (auto& now = edit<Species>(project, was.id); now.trunkScale != was.trunkScale) {
                scaleWithTrunk(now, now.trunkScale / was.trunkScale);
            }
        }
        return {};
    }
};

} // namespace

const ItemRules& speciesRules() {
    static const SpeciesRules rules(schemaOf<Species>());
    return rules;
}

Result<Id> addSpecies(Project& project, std::string_view preset) {
    return addItem(project, project.id, "species").map([&](const Id& id) {
        Species species = presetSpecies(preset.empty() ? presetNames.front() : preset, id);
        if (preset.empty()) {
            const auto seasons = species.leafGroups[0].seasons;
            species = {{id, "Drawn tree"}};
            species.branches.add(withIdAndName(
                {newId(), "Trunk"}, Branch{.elevation = 90, .length = 7, .radius = 0.25, .leafWeight = 0.3}));
            LeafGroup& leaves = species.leafGroups.add({{newId(), "Leaves"}});
            leaves.perMetre = 8;
            leaves.seasons = seasons;
        }
        edit<Species>(project, id).name.clear();
        species.name = unusedName(project.species, species.name);
        edit<Species>(project, id) = species;
        return id;
    });
}

} // namespace grandstand
