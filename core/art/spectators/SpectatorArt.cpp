#include "core/art/spectators/SpectatorArt.h"

#include "core/art/spectators/BodyParts.h"

namespace grandstand {

int figureCount() {
    return static_cast<int>(figures::people().size());
}

Character builtInCharacter(int figure) {
    using namespace figures;
    const Figure body(figure);
    FigureMesh mesh(body);
    const glm::ivec2 faceStep = addHead(mesh, body);
    addArms(mesh, body, addTorso(mesh, body));
    addLegs(mesh, body);
    addHair(mesh, body);
    std::vector<int> clothJoints = addProp(mesh, body);
    addHat(mesh, body);
    addNeckwear(mesh, body);
    addHands(mesh, body);
    // The vibration table puts every head at one height, so nobody may be far from it, hat and all.
    const float scale = glm::mix(1.72F, 1.76F, ramp(1.58F, 1.75F, body.person.body.height)) / mesh.top();

    const Pattern pattern = body.person.outfit.pattern;
    const Prop prop = body.person.prop;
    return {.model = {.joints = mesh.skeleton.joints(scale), .parts = {mesh.part(scale)}, .materials = {{"body"}}},
            .humanoid = mesh.skeleton.humanoid(),
            .mannerisms = {.seed = static_cast<std::uint32_t>(figure),
                           .idlePose = body.person.idlePose,
                           .prop = prop,
                           .leadsWithLeft = body.leadsWithLeft(),
                           .clothJoints = std::move(clothJoints)},
            .faceStep = glm::vec2(faceStep) / float{characterTextureSide},
            .looksSymmetric = pattern != Pattern::Halves && pattern != Pattern::Sash &&
                              (prop == Prop::None || (prop == Prop::Scarf && !body.hasWordOnScarf())),
            .drawTexture = [texture = share(std::move(mesh.texture))](int /*look*/) { return texture->draw(); }};
}

} // namespace grandstand
