#include "tests/support/SampleProject.h"

#include "core/edit/items/TemplateIds.h"
#include "core/templates/StarterProject.h"

namespace grandstand {

Project sampleProject() {
    Project project = starterProject();
    project.name = "Sample";
    project.people.ownItems().resize(1);
    project.crowd.edit().spriteWidth = 48;
    project.crowd.edit().characterMemory = 8;

    Stand& stand = project.stands.add({{"main", "Main"}});
    Block& north = stand.blocks.add({{"north", "North"}, 2, {0, 1, -40}, 0, 5.2, 0, 3});
    north.region = templateId("region", "home");
    Block& south = stand.blocks.add({{"south", "South"}, 5, {0, 1, 40}, 180, 5.2, 0, 3});
    south.region = templateId("region", "away");

    Species& species = project.species.add({{"sapling", "sapling"}});
    species.branches.add({{"trunk", "Trunk"}, {}, 1, {}, 0, 90, 3, 0.2, 0, 0});
    species.branches.add({{"limb", "Limb"}, "trunk", 1, {}, 90, 0, 2});
    species.branches.add({{"twig", "Twig"}, "limb", 0.5, {}, 0, 0, 1});
    species.leafGroups.add({{"leaves", "Leaves"}, 30});
    project.trees.add({{"tree"}, "sapling", {10, 0, -44}});

    project.cameras.add({{"broadcast", "broadcast"}, {0, 12, 30}, {0, 2, -40}, 30});
    project.cameras.add({{"close", "close"}, {0, 3, -34}, {0, 2.5, -41}, 40});
    return project;
}

} // namespace grandstand
