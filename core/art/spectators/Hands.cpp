#include "core/art/spectators/BodyParts.h"

namespace grandstand::figures {

void addHands(FigureMesh& mesh, const Figure& figure) {
    constexpr float wrist = ArmFrame::toWrist;
    constexpr float knuckles = ArmFrame::toKnuckles;
    const ArmFrame& arm = figure.arm;
    const float size = (figure.isSlight() ? 0.9F : 1) + 0.08F * figure.person.body.girth;
    const Binding hand = mesh.skeleton[HumanoidBone::LeftHand];
    const Binding fingers = mesh.skeleton.fingers(0);
    const Binding tips = mesh.skeleton.fingers(1);
    const Binding atKnuckles = mix(hand, fingers, 0.4F);

    // Palms are paler than the backs of dark hands.
    const Paint skin = figure.person.body.skin * glm::vec3(0.97F, 0.94F, 0.93F);
    const Painter painter = [skin, palm = mix(skin, paintOf(0xdba48c), 0.4F)](const Fragment& at) {
        return mix(skin, palm, ramp(0.25F, 0.4F, std::abs(at.uv.x - 0.5F)));
    };
    const Painter fingerPainter = [painter](const Fragment& at) {
        return painter(at) * (1 - 0.2F * line(std::abs(at.uv.x - 0.5F) - 0.25F, 0.16F) * ramp(1, 0.6F, at.uv.y));
    };

    const auto ring = [&](float along, float outward, float forward, glm::vec2 radii, const Binding& binding) {
        return Ring{arm.at(along, outward * size, forward * size), radii * size, binding};
    };
    const std::array palm{
        ring(wrist - 0.008F, 0, 0, {0.014F, 0.02F}, mix(mesh.skeleton[HumanoidBone::LeftForearm], hand, 0.5F)),
        ring(wrist + 0.028F, -0.001F, 0.002F, {0.02F, 0.038F}, hand),
        ring(knuckles - 0.022F, 0, 0, {0.017F, 0.045F}, hand),
        ring(knuckles + 0.004F, 0, 0, {0.013F, 0.043F}, atKnuckles), ring(knuckles + 0.012F, 0, 0, {0, 0}, atKnuckles)};
    mesh.addPair(tubeThrough(palm, 8, ArmFrame::out), {16, 16}, painter);

    // From the little finger to the first.
    constexpr std::array lengths{0.068F, 0.084F, 0.09F, 0.082F};
    for (std::size_t finger = 0; finger < lengths.size(); ++finger) {
        const float forward = (static_cast<float>(finger) - 1.5F) * 0.02F;
        const float tip = knuckles + lengths[finger] * size;
        const std::array rings{
            ring(knuckles - 0.006F, 0, forward, {0.012F, 0.012F}, mix(hand, fingers, 0.25F)),
            ring(ArmFrame::toMidFingers, 0, 1.14F * forward, {0.012F, 0.0115F}, mix(fingers, tips, 0.5F)),
            ring(tip - 0.007F, -0.003F, 1.28F * forward, {0.009F, 0.0095F}, tips),
            ring(tip, -0.004F, 1.3F * forward, {0, 0}, tips)};
        mesh.addPair(tubeThrough(rings, 4, ArmFrame::out), {16, 8}, fingerPainter);
    }
    const Binding thumbTip = mesh.skeleton.thumbTip();
    const std::array thumb{ring(wrist + 0.014F, -0.004F, 0.012F, {0.015F, 0.016F}, hand),
                           ring(wrist + 0.052F, -0.012F, 0.046F, {0.014F, 0.014F}, mix(hand, thumbTip, 0.5F)),
                           ring(wrist + 0.092F, -0.02F, 0.066F, {0.01F, 0.011F}, thumbTip),
                           ring(wrist + 0.101F, -0.022F, 0.069F, {0, 0}, thumbTip)};
    mesh.addPair(tubeThrough(thumb, 5, ArmFrame::out), {16, 8}, painter);
}

} // namespace grandstand::figures
