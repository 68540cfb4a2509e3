#include "core/characters/surface/TextureMerging.h"

#include "core/characters/surface/PatchLayout.h"
#include "core/characters/surface/RecoloredTexture.h"
#include "core/characters/surface/Swatches.h"

namespace grandstand {

Character characterWithOneTexture(RiggedModel model, const HumanoidMap& humanoid, const Person& person) {
    PatchedModel patched = cutIntoPatches(model, humanoid);
    findSwatches(patched.patches);
    const glm::ivec2 size = layOutPatches(patched.patches);
    for (std::size_t part = 0; part < model.parts.size(); ++part) {
        for (std::size_t index = 0; RiggedVertex & vertex : model.parts[part].vertices) {
            const TexturePatch& patch = patched.patches[patched.patchOfVertex[part][index++]];
            const glm::vec2 texel = patch.texture ? patch.placeOf(vertex.uv)
                                                  : glm::vec2(patch.cellPlace) + glm::vec2(patch.cellSize) / 2.0F;
            vertex.uv = texel / float{characterTextureSide};
        }
    }
    const auto texture = share(RecoloredTexture(paintPatches(std::move(patched.patches), size), model.materials,
                                                person.recolorings, seedOf(person.id)));
    for (RiggedMaterial& material : model.materials) {
        material.isCutout =
            material.isCutout && material.texture &&
            std::ranges::any_of(material.texture->texels, [](glm::u8vec4 texel) { return texel.a < alphaCutoff; });
        material.texture.reset();
    }
    return {.model = std::move(model),
            .humanoid = humanoid,
            .lookCount = texture->varies() ? std::max(person.looks, 1) : 1,
            .drawTexture = [texture](int look) { return texture->draw(look); }};
}

} // namespace grandstand
