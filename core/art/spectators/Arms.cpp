#include "core/art/spectators/BodyParts.h"
#include "core/art/spectators/Tops.h"

namespace grandstand::figures {

void addArms(FigureMesh& mesh, const Figure& figure, std::span<const Knot> armhole) {
    using enum HumanoidBone;
    const Skeleton& bones = mesh.skeleton;
    const Top top = figure.person.outfit.top;
    const float size = (figure.isSlight() ? 0.85F : 0.95F) + 0.22F * figure.person.body.girth;
    const float ease = top == Top::Puffer ? 0.016F : top == Top::Hoodie || top == Top::OpenJacket ? 0.01F : 0.005F;
    const float cuff = sleeveLengthOf(figure);
    constexpr float elbow = ArmFrame::toElbow;
    constexpr float wrist = ArmFrame::toWrist;

    std::vector<float> stations{0,     0.036F, 0.095F,        elbow - 0.05F, elbow, elbow + 0.05F,
                                0.44F, cuff,   cuff + 0.004F, wrist + 0.012F};
    std::ranges::sort(stations);
    std::vector<Ring> rings;
    for (const float along : stations) {
        const float bare = size * curveAt({{0.036F, 0.05F},
                                           {0.095F, 0.054F},
                                           {0.18F, 0.049F},
                                           {elbow, 0.038F},
                                           {elbow + 0.05F, 0.041F},
                                           {0.44F, 0.033F},
                                           {wrist - 0.02F, 0.025F}},
                                          along);
        const float radius =
            bare + (along <= cuff ? ease * curveAt({{0, 0.5F}, {0.2F, 1}, {0.44F, 1.1F}, {wrist, 0.7F}}, along) +
                                        0.002F * ramp(0.1F, 0.2F, along)
                                  : 0);
        const float flatness = along > cuff ? 0.28F * ramp(0.4F, wrist, along) : 0;
        Binding binding = mix(bones[LeftUpperArm], bones[LeftForearm], eased(elbow - 0.06F, elbow + 0.06F, along));
        binding = mix(binding, bones[LeftHand],
                      curveAt({{0.44F, 0}, {wrist - 0.014F, 0.35F}, {wrist + 0.012F, 0.9F}}, along));
        rings.push_back({figure.arm.at(along), {radius * (1 - flatness), radius}, binding});
    }
    Sheet sheet = tubeThrough(rings, static_cast<int>(armhole.size()) - 1, ArmFrame::out);
    for (int column = 0; column < sheet.columns; ++column) {
        sheet.at(column, 0) = armhole[column];
        // The first rings fan out from the armpit. Their outsides turn with the arm, since a raised arm would wring
        // them thin.
        for (const int row : {1, 2}) {
            Knot& knot = sheet.at(column, row);
            const float outward = figure.arm.toLocal(knot.position).y / rings[row].radii.x;
            knot.position -= ArmFrame::down * outward * (row == 1 ? 0.026F : 0.016F);
            knot.binding =
                mix(knot.binding, armhole[column].binding, (row == 1 ? 0.4F : 0.05F) * ramp(0.7F, -1, outward));
        }
    }
    mesh.addPair(sheet, {48, 88}, [figure](const Fragment& at) { return paintArm(figure, at.position); });
}

} // namespace grandstand::figures
