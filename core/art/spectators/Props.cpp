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
    constexpr glm::vec2 size{0.41F, 0.28F};
    constexpr float poleLength = 0.49F;
    constexpr int strips = 3;
    const glm::vec3 grip = gripOf(figure);
    addHeld(mesh, figure, grip,
            {{-0.08F, 0, 0}, {-0.08F, 0.012F, 0.012F}, {poleLength, 0.011F, 0.011F}, {poleLength, 0, 0}}, 4,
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
    const glm::vec3 front = glm::cross(mirror * ArmFrame::down, glm::vec3(0, 0, 1));
    mesh.addCloth(cloth, 0.005F * front, {48, 32}, [isChequered = figure.id % 4 == 0](const Fragment& at) {
        const float chequer = zigzag(at.uv.x * 2.5F + 0.25F) * zigzag(at.uv.y * 1.5F + 0.25F);
        const float second = isChequered ? ramp(0.03F, -0.03F, chequer) : ramp(0.1F, -0.1F, zigzag(3 * at.uv.y));
        return mix(firstColor, secondColor, second) * (0.96F + 0.05F * zigzag(3 * at.uv.x + at.uv.y));
    });
    return joints;
}

/// It runs from fist to fist. The clips only pitch the hands, so that it stays flat between them, and they turn it
/// upside down as they raise it.
void addHeldScarf(FigureMesh& mesh, const Figure& figure) {
    // It is tipped so as to face forward both when lowered and when raised.
    constexpr glm::vec3 up{0, -0.985F, -0.17F};
    constexpr glm::vec3 front{0, 0.17F, -0.985F};
    struct Station {
        float across; ///< From 0 in the middle to 1 at a fist.
        glm::vec3 offset;
        float halfWidth;
        float looseness = 0; ///< 1 at the tips.
    };
    constexpr std::array<Station, 6> half{{{0, {0, -0.012F, -0.045F}, 0.072F},
                                           {0.42F, {0, -0.013F, -0.037F}, 0.072F},
                                           {0.8F, {0, -0.016F, -0.018F}, 0.064F},
                                           {1, {0, -0.01F, 0}, 0.028F},
                                           {1, {0.04F, -0.005F, -0.025F}, 0.034F, 0.7F},
                                           {1, {-0.03F, -0.09F, -0.11F}, 0.05F, 1}}};
    const glm::vec3 grip = gripOf(figure);
    const Sheet cloth = sheetOf(2 * half.size() - 1, 2, [&](int column, int row) {
        const int step = column - static_cast<int>(half.size() - 1);
        const Station& station = half[std::abs(step)];
        // The loose ends turn downwards.
        const glm::vec3 edge = glm::mix(up, glm::vec3(1, 0, 0), station.looseness);
        const glm::vec3 point = glm::vec3(station.across * grip.x, grip.y, grip.z) + station.offset +
                                edge * (row == 0 ? -station.halfWidth : station.halfWidth);
        const Binding hands = mix(mesh.skeleton[HumanoidBone::RightHand], mesh.skeleton[HumanoidBone::LeftHand],
                                  0.5F + 0.5F * station.across);
        // The tips lag behind the rising hands, and so hang from them.
        const Knot left{point,
                        mix(hands, mesh.skeleton[HumanoidBone::Chest], 0.26F * ramp(0.7F, 1, station.looseness))};
        return step < 0 ? mesh.skeleton.mirrored(left) : left;
    });
    const Painter bars = [](const Fragment& fragment) { return scarfBars(3.4F * (2 * fragment.uv.x - 1)); };
    const Painter lettered = [bars](const Fragment& fragment) {
        const glm::vec2 at = 2.0F * fragment.uv - 1.0F;
        const float word = lettering("ALLEZ", at * glm::vec2(0.39F, 0.072F), {0.18F, 0.038F}, 0.009F);
        return std::abs(at.x) > 0.52F
                   ? bars(fragment)
                   : mix(firstColor, secondColor, std::max(word, ramp(0.74F, 0.84F, std::abs(at.y))));
    };
    // Its back has no word, since that faces forward, upside down, when it is lowered.
    mesh.addCloth(cloth, 0.004F * front, {96, 24}, figure.hasWordOnScarf() ? lettered : bars, bars);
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
