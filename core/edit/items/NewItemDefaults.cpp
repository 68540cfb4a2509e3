#include "core/edit/items/NewItemDefaults.h"

#include "core/edit/items/Items.h"
#include "core/foliage/SpeciesPresets.h"
#include "core/stands/seats/FieldSpace.h"

namespace grandstand {
namespace {

/// Of some common kits, the one whose shirt is least like any of `teams`.
Kit distinctKit(const List<Team>& teams) {
    constexpr Color white = rgb(0xffffff);
    constexpr Color black = rgb(0x1c1c20);
    constexpr std::array<Kit, 8> kits{{{rgb(0xd21f2d), white},
                                       {rgb(0x1f5fd0), white},
                                       {rgb(0x1e9e4a), white},
                                       {rgb(0xffd634), black},
                                       {rgb(0xf07c1e), black},
                                       {rgb(0x6b2fa0), white},
                                       {rgb(0x7cc4ee), white},
                                       {rgb(0xf29ac0), black}}};
    return std::ranges::max(kits, {}, [&](const Kit& kit) {
        float nearest = 2;
        for (const Team& team : teams) {
            nearest = std::min(nearest, glm::distance(unitColor(kit.primary), unitColor(team.primary)));
        }
        return nearest;
    });
}

} // namespace

void applyNewItemDefaults(Project& project, const Node& node, Item& item) {
    if (node.as<Block>() != nullptr) {
        auto& block = static_cast<Block&>(item);
        block.number = unusedBlockNumber(project);
        block.position.z = -project.field->width / 2 - 7;
        block.position.y += project.field->level;
        block = toWorld(block, project.field->frame());
    } else if (node.as<Tree>() != nullptr) {
        static_cast<Tree&>(item).position =
            rounded(project.field->frame().toWorld(glm::dvec3(project.field->length / 2 + 10, project.field->level,
                                                              -project.field->width / 2 - 10)),
                    1000);
    } else if (node.as<Camera>() != nullptr) {
        auto& camera = static_cast<Camera&>(item);
        for (glm::dvec3* point : {&camera.eye, &camera.target}) {
            *point = rounded(project.field->frame().toWorld(*point + glm::dvec3(0, project.field->level, 0)), 1000);
        }
    } else if (node.as<Species>() != nullptr) {
        static_cast<Species&>(item) = presetSpecies("oak", item.id);
        item.name = unusedName(project.species, item.name);
    } else if (node.as<GrowthLevel>() != nullptr && node.index == 0) {
        static_cast<GrowthLevel&>(item) = {{item.id, "Trunk"}, 1, 1, 0, 1, 2, 2, 0, 0.8};
    } else if (node.as<Region>() != nullptr) {
        constexpr std::array colors{rgb(0x5fb878), rgb(0xa879d8), rgb(0x4cc3c9),
                                    rgb(0xe08a3c), rgb(0xe078b0), rgb(0xb5c452)};
        static_cast<Region&>(item).color = colors[project.regions.size() % colors.size()];
    } else if (node.as<Team>() != nullptr) {
        static_cast<Kit&>(static_cast<Team&>(item)) = distinctKit(project.teams);
    } else if (node.as<Mode>() != nullptr) {
        project.addresses.add({{newId()}, {{1}}, item.id});
    } else if (node.as<Scenario>() != nullptr && project.teams.size() >= 2) {
        static_cast<Scenario&>(item).homeTeam = project.teams[0].id;
        static_cast<Scenario&>(item).awayTeam = project.teams[1].id;
    }
}

} // namespace grandstand
