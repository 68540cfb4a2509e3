#include "core/art/spectators/BodyParts.h"
#include "core/art/spectators/Tops.h"

namespace grandstand::figures {
namespace {

// A prop is built for the left hand, where the thumb's way is +Z.

/// The middle of what a fist closes round.
glm::vec3 gripOf(const Figure& figure) {
    return figure.arm.at(ArmFrame::toKnuckles - 0.004F, -0.022F);
}

Sheet inLeadingHand(const Skeleton& skeleton, const Figure& figure, const Sheet& sheet) {
    if (figure.leadsWithLeft()) {
        return sheet;
    }
    return sheetOf(sheet.columns, sheet.rows(),
                   [&](int column, int row) { return skeleton.mirrored(sheet.at(sheet.columns - 1 - column, row)); });
}

/// `profile` has each ring's place along +Z from `center`, and its two radii.
void addHeld(FigureMesh& mesh, const Figure& figure, glm::vec3 center, std::initializer_list<glm::vec3> profile,
             int sides, Painter painter) {
    std::vector<Ring> rings;
    for (const glm::vec3 ring : profile) {
        rings.push_back({center + glm::vec3(0, 0, ring.x), {ring.y, ring.z}, mesh.skeleton[HumanoidBone::LeftHand]});
    }
    mesh.add(inLeadingHand(mesh.skeleton, figure, tubeThrough(rings, sides, ArmFrame::down)), {16, 24},
             std::move(painter));
}

void addCup(FigureMesh& mesh, const Figure& figure) {
    const glm::vec3 center = figure.arm.at(ArmFrame::toKnuckles - 0.008F, -0.044F);
    addHeld(
        mesh, figure, center,
        {{-0.055F, 0, 0}, {-0.055F, 0.027F, 0.027F}, {0.074F, 0.039F, 0.039F}, {0.088F, 0.041F, 0.041F}, {0.09F, 0, 0}},
        8, [center](const Fragment& at) { return paintOf(at.position.z - center.z > 0.07F ? 0xf2f0ea : 0xc9a97c); });
}

void addPhone(FigureMesh& mesh, const Figure& figure) {
    const glm::vec3 center = figure.arm.at(ArmFrame::toKnuckles - 0.012F, -0.042F);
    // Its screen faces the wrist, and so its owner.
    addHeld(mesh, figure, center, {{-0.03F, 0, 0}, {-0.03F, 0.007F, 0.036F}, {0.115F, 0.007F, 0.036F}, {0.115F, 0, 0}},
            6, [](const Fragment& at) {
                const float screen =
                    ramp(0.33F, 0.38F, std::abs(at.uv.x - 0.5F)) * ramp(0.36F, 0.32F, std::abs(at.uv.y - 0.5F));
                const Paint back = mix(paintOf(0x2a2d35), paintOf(0x8a909a), spot(at.uv, {0.4F, 0.76F}, {0.1F, 0.08F}));
                return mix(back, paintOf(0x7fa3bd), screen);
            });
}

std::vector<int> addFlag(FigureMesh& mesh, const Figure& figure) {
    constexpr glm::vec2 size{0.39F, 0.26F};
    constexpr float poleLength = 0.49F;
    constexpr int strips = 3;
    const glm::vec3 grip = gripOf(figure);
    addHeld(mesh, figure, grip,
            {{-0.08F, 0, 0}, {-0.08F, 0.008F, 0.008F}, {poleLength, 0.007F, 0.007F}, {poleLength, 0, 0}}, 4,
            [](const Fragment&) { return paintOf(0xcbb891); });

    const glm::vec3 mirror(figure.leadsWithLeft() ? 1 : -1, 1, 1);
    const auto pointAt = [&](float outwards, float up) {
        return mirror * (grip + ArmFrame::down * size.x * outwards +
                         glm::vec3(0, 0, poleLength - 0.01F - size.y * (1 - up) - 0.04F * squared(outwards)));
    };
    std::vector<int> joints;
    int parent = mesh.skeleton.humanoid()[figure.leadsWithLeft() ? HumanoidBone::LeftHand : HumanoidBone::RightHand];
    for (int strip = 0; strip < strips; ++strip) {
        glm::vec3 hinge = pointAt(static_cast<float>(strip) / strips, 0);
        hinge.z = pointAt(0, 0.5F).z;
        parent = joints.emplace_back(mesh.skeleton.add("cloth-" + std::to_string(strip + 1), parent, hinge));
    }
    const Sheet cloth = sheetOf(2 * strips + 1, 3, [&](int column, int row) {
        const Binding before = boundTo(joints[std::max(column - 1, 0) / 2]);
        return Knot{pointAt(static_cast<float>(column) / (2 * strips), static_cast<float>(row) / 2),
                    mix(before, boundTo(joints[std::min(column / 2, strips - 1)]), 0.5F)};
    });
    mesh.add(cloth, {48, 32}, [design = figure.id % 4](const Fragment& at) {
        const float chequer = zigzag(at.uv.x * 2 + 0.25F) * zigzag(at.uv.y * 1.5F + 0.25F);
        const float second = design == 0 ? ramp(0.03F, -0.03F, chequer) : ramp(0.18F, 0.16F, std::abs(at.uv.y - 0.5F));
        return mix(firstColor, secondColor, second) * (0.96F + 0.05F * zigzag(3 * at.uv.x + at.uv.y));
    });
    return joints;
}

/// It runs from fist to fist. The clips only pitch the hands, so that it stays flat between them, and they turn it
/// upside down as they raise it.
void addHeldScarf(FigureMesh& mesh, const Figure& figure) {
    const glm::vec3 grip = gripOf(figure);
    std::vector<Ring> rings;
    const auto add = [&](float across, glm::vec3 offset, float halfWidth) {
        const Binding binding =
            mix(mesh.skeleton[HumanoidBone::RightHand], mesh.skeleton[HumanoidBone::LeftHand], 0.5F + 0.5F * across);
        rings.push_back(
            {glm::vec3(across * grip.x, grip.y, grip.z) + offset, {halfWidth > 0 ? 0.007F : 0, halfWidth}, binding});
    };
    const auto addEnd = [&](float side, int step) {
        constexpr std::array<glm::vec3, 3> offsets{
            {{0.045F, 0.02F, -0.03F}, {0.075F, 0.12F, -0.11F}, {0.075F, 0.12F, -0.11F}}};
        constexpr std::array halfWidths{0.028F, 0.045F, 0.0F};
        add(side, offsets[step] * glm::vec3(side, 1, 1), halfWidths[step]);
    };
    for (const int step : {2, 1, 0}) {
        addEnd(-1, step);
    }
    for (const float across : {-1.0F, -0.8F, -0.42F, 0.0F, 0.42F, 0.8F, 1.0F}) {
        const float slack = 1 - across * across;
        add(across, glm::vec3(0, -0.02F, 0) + slack * glm::vec3(0, 0.015F, -0.06F), slack > 0 ? 0.068F : 0.026F);
    }
    for (const int step : {0, 1, 2}) {
        addEnd(1, step);
    }

    mesh.add(tubeThrough(rings, 4, {0, 0, 1}), {40, 80}, [grip, id = figure.id](const Fragment& fragment) {
        const glm::vec2 at(fragment.position.x / grip.x, 4 * std::abs(fragment.uv.x - 0.5F) - 1);
        if (id % 3 == 0 || std::abs(at.x) > 0.66F) {
            return scarfBars(2.5F * at.x + 0.5F);
        }
        // From -1 to 1 over the width of either face.
        const float up = at.y < 0 ? 4 * (fragment.uv.x - 0.5F) : std::copysign(1 - at.y, fragment.uv.x - 0.5F);
        const float word = lettering("ALLEZ", {0.3F * (at.y < 0 ? -at.x : at.x), 0.068F * up}, {0.17F, 0.036F}, 0.008F);
        return mix(firstColor, secondColor, std::max(word, ramp(0.75F, 0.85F, std::abs(up))));
    });
}

} // namespace

std::vector<int> addProp(FigureMesh& mesh, const Figure& figure) {
    switch (figure.person.prop) {
    case Prop::Cup:
        addCup(mesh, figure);
        break;
    case Prop::Phone:
        addPhone(mesh, figure);
        break;
    case Prop::Flag:
        return addFlag(mesh, figure);
    case Prop::Scarf:
        addHeldScarf(mesh, figure);
        break;
    case Prop::None:
        break;
    }
    return {};
}

} // namespace grandstand::figures
