#include "core/art/spectators/SpectatorArt.h"

#include "core/art/spectators/Appearances.h"

namespace grandstand {

int figureCount() {
    return static_cast<int>(figures::people().size());
}

Character builtInCharacter(int figure) {
    using enum HumanoidBone;
    Character character{.model = {.joints = {{.name = "root"}}, .parts = {{"body"}}, .materials = {{"body"}}}};
    RiggedModel& model = character.model;
    const auto add = [&](HumanoidBone bone, int parent, glm::vec3 from, glm::vec3 to, float radius, float u) {
        const auto joint = character.humanoid[bone] = static_cast<int>(model.joints.size());
        model.joints.push_back({std::string(humanoidBoneNames[static_cast<int>(bone)]),
                                parent,
                                {from + glm::vec3(model.joints[parent].inverseBind[3])},
                                placement(-from, 0)});
        Mesh rod;
        rod.addRod(from, to, radius, radius, 8, glm::u8vec4(255));
        for (const std::uint32_t index : rod.indices) {
            model.parts[0].indices.push_back(index + model.parts[0].vertices.size());
        }
        for (Vertex vertex : rod.vertices) {
            vertex.uv = {u / 32, 0.01F};
            model.parts[0].vertices.push_back({vertex, glm::u16vec4(joint, 0, 0, 0)});
        }
        return joint;
    };
    const int hips = add(Hips, 0, {0, 0.95F, 0}, {0, 1.05F, 0}, 0.15F, 2.5F);
    const int chest = add(Chest, add(Spine, hips, {0, 1.05F, 0}, {0, 1.25F, 0}, 0.14F, 0.5F), {0, 1.25F, 0},
                          {0, 1.45F, 0}, 0.16F, 0.5F);
    add(Head, add(Neck, chest, {0, 1.45F, 0}, {0, 1.53F, 0}, 0.05F, 1.5F), {0, 1.53F, 0.02F}, {0, 1.74F, 0.02F}, 0.09F,
        1.5F);
    for (const int side : {0, 1}) {
        const glm::vec3 m(side == 0 ? 1 : -1, 1, 1);
        const auto arm = [&](HumanoidBone bone) {
            return static_cast<HumanoidBone>(static_cast<int>(bone) + 4 * side);
        };
        const auto leg = [&](HumanoidBone bone) {
            return static_cast<HumanoidBone>(static_cast<int>(bone) + 3 * side);
        };
        int joint =
            add(arm(LeftUpperArm), chest, m * glm::vec3(0.19F, 1.4F, 0), m * glm::vec3(0.25F, 1.12F, 0), 0.045F, 0.5F);
        joint =
            add(arm(LeftForearm), joint, m * glm::vec3(0.25F, 1.12F, 0), m * glm::vec3(0.3F, 0.87F, 0), 0.04F, 1.5F);
        add(arm(LeftHand), joint, m * glm::vec3(0.3F, 0.87F, 0), m * glm::vec3(0.32F, 0.74F, 0), 0.035F, 1.5F);
        joint = add(leg(LeftThigh), hips, m * glm::vec3(0.09F, 0.92F, 0), m * glm::vec3(0.09F, 0.5F, 0), 0.075F, 2.5F);
        joint = add(leg(LeftShin), joint, m * glm::vec3(0.09F, 0.5F, 0), m * glm::vec3(0.09F, 0.08F, 0), 0.055F, 2.5F);
        add(leg(LeftFoot), joint, m * glm::vec3(0.09F, 0.04F, -0.04F), m * glm::vec3(0.09F, 0.04F, 0.19F), 0.04F, 2.5F);
    }
    character.looksSymmetric = true;
    character.mannerisms.seed = figure;
    character.drawTexture = [figure](int) {
        MaskedImage texture{{48, 16}, {48, 16}};
        const figures::Person& person = figures::people()[figure];
        for (std::size_t index = 0; index < texture.color.texels.size(); ++index) {
            const figures::Paint paint =
                std::array{figures::firstColor, person.body.skin, person.outfit.trousers}[index % 48 / 16];
            texture.color.texels[index] = toTexel(paint.color);
            texture.mask.texels[index] = {paint.team * 255.0F, 0, 0};
        }
        return texture;
    };
    return character;
}

} // namespace grandstand
