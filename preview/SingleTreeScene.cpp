#include "preview/SingleTreeScene.h"

namespace grandstand {

Pack singleTreeScene(const Pack& pack, std::size_t species) {
    static const Shared<Model> lawn = [] {
        constexpr float horizon = 4000;
        Mesh mesh;
        mesh.addQuad({{{-horizon, 0, horizon}, {horizon, 0, horizon}, {horizon, 0, -horizon}, {-horizon, 0, -horizon}}},
                     vertexColor(rgb(0x8d9878)));
        return share(Model{{{mesh}}});
    }();
    Pack alone{.name = pack.name,
               .teams = pack.teams,
               .species = {pack.species[species]},
               .trees = Records<TreeRecord>({TreeRecord()}),
               .scenery = {{"Lawn", {}, lawn}},
               .scenarios = pack.scenarios};
    for (Pack::Scenario& scenario : alone.scenarios) {
        scenario.match = {};
    }
    return alone;
}

View singleTreeView(const Pack::Species& species) {
    constexpr float fov = 32;
    const TreeHull& hull = species.hull;
    const float distance =
        std::max({hull.halfHeight, 0.85F * hull.radius, 1.0F}) / std::tan(glm::radians(fov) / 2) + 0.45F * hull.radius;
    return {.eye = hull.center + (facing(0.5F) + 0.02F * worldUp) * distance, .target = hull.center, .fov = fov};
}

} // namespace grandstand
