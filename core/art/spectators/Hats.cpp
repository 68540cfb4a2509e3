#include "core/art/spectators/BodyParts.h"
#include "core/art/spectators/Skull.h"

namespace grandstand::figures {
namespace {

struct CrownRow {
    float share;   ///< From the brim to the top of the skull.
    float lift;    ///< Off the skull.
    float jut = 0; ///< How far its front is drawn forward.
};

void addCrown(FigureMesh& mesh, const Figure& figure, std::initializer_list<CrownRow> rows, Painter painter) {
    const Skull skull(figure);
    const std::vector<float> yaws = yawsRound({0, 20, 42, 65, 90, 112, 135, 158, 180});
    const Sheet sheet = sheetOf(yaws.size(), rows.size(), [&](int column, int index) {
        const CrownRow& row = rows.begin()[index];
        const float yaw = yaws[column];
        glm::vec3 point = skull.pointAt(yaw, glm::mix(skull.brim(yaw), HeadFrame::skullTop, row.share), row.lift);
        point += row.jut * std::max(std::cos(yaw), 0.0F) * glm::vec3(0, -0.3F, 1);
        return Knot{figure.head.toBody(point), mesh.skeleton[HumanoidBone::Head]};
    });
    mesh.add(sheet, {96, 40}, std::move(painter));
}

/// Its rows run out along the underside, and back along the top.
void addPeak(FigureMesh& mesh, const Figure& figure, float length, const Paint& cloth) {
    const Skull skull(figure);
    const std::vector<float> yaws = yawsRound({0, 22, 45, 68});
    const Sheet sheet = sheetOf(yaws.size(), 4, [&](int column, int row) {
        const float yaw = yaws[column];
        const float reach = row == 1 || row == 2 ? std::sqrt(saturate(1 - squared(yaw / yaws.back()))) : 0;
        const glm::vec3 root = skull.pointAt(yaw, skull.brim(yaw), 0.008F);
        const float y = (row < 2 ? 0 : row == 2 ? 0.004F : 0.012F) - reach * (0.004F + 0.012F * yaw * yaw);
        return Knot{figure.head.toBody(root + glm::vec3(0, y, length * reach)), mesh.skeleton[HumanoidBone::Head]};
    });
    mesh.add(sheet, {16, 16},
             [cloth](const Fragment& at) { return cloth * (0.6F + 0.4F * ramp(0.4F, 0.5F, at.uv.y)); });
}

void addKnittedHat(FigureMesh& mesh, const Figure& figure) {
    const bool bobble = figure.person.outfit.hat == Hat::Bobble;
    addCrown(mesh, figure,
             {{0, 0},
              {0.01F, 0.015F},
              {0.36F, 0.017F},
              {0.39F, 0.012F},
              {0.66F, 0.015F},
              {0.86F, 0.019F},
              {0.96F, 0.022F},
              {1, 0.023F}},
             [bobble](const Fragment& at) {
                 const float band = bobble ? ramp(0.1F, 0.075F, std::abs(at.uv.y - 0.52F)) : 0;
                 const float ribs = (at.uv.y < 0.33F ? 0.06F : 0.03F) * zigzag(at.uv.x * 20);
                 return mix(firstColor, secondColor, band) * (0.92F + ribs - 0.25F * line(at.uv.y - 0.34F, 0.045F));
             });
    if (bobble) {
        mesh.add(
            ballAt(figure.head.toBody({0, 0.152F, -0.01F}), {0.03F, 0.026F, 0.03F}, mesh.skeleton[HumanoidBone::Head]),
            {16, 16},
            [](const Fragment& at) { return secondColor * (0.9F + 0.14F * grain(at.uv.x * 9, at.uv.y * 7)); });
    }
}

void addCap(FigureMesh& mesh, const Figure& figure) {
    addCrown(
        mesh, figure,
        {{0, 0}, {0.01F, 0.01F}, {0.4F, 0.012F, 0.003F}, {0.72F, 0.014F, 0.008F}, {0.93F, 0.014F, 0.004F}, {1, 0.014F}},
        [head = figure.head](const Fragment& fragment) {
            const glm::vec3 at = head.toLocal(fragment.position);
            const Paint cloth = firstColor * (0.97F - 0.14F * ramp(0.7F, 1, zigzag(fragment.uv.x * 6 + 0.5F)));
            return at.z < 0 ? mix(cloth, paintOf(0x2b2522), saturate(4 * spot(at, {0, 0.026F}, {0.032F, 0.022F})))
                            : mix(cloth, secondColor, saturate(4 * spot(at, {0, 0.086F}, {0.023F, 0.02F})));
        });
    addPeak(mesh, figure, 0.072F, secondColor * 0.88F);
}

void addFlatCap(FigureMesh& mesh, const Figure& figure) {
    constexpr Paint tweed = paintOf(0x6a6256);
    addCrown(
        mesh, figure,
        {{0, 0}, {0.01F, 0.01F}, {0.28F, 0.019F, 0.03F}, {0.62F, 0.019F, 0.03F}, {0.92F, 0.012F, 0.02F}, {1, 0.009F}},
        [tweed](const Fragment& at) { return tweed * (1 + 0.1F * grain(at.uv.x * 50, at.uv.y * 30)); });
    addPeak(mesh, figure, 0.046F, tweed);
}

} // namespace

void addHat(FigureMesh& mesh, const Figure& figure) {
    switch (figure.person.outfit.hat) {
    case Hat::Cap:
        addCap(mesh, figure);
        break;
    case Hat::FlatCap:
        addFlatCap(mesh, figure);
        break;
    case Hat::Beanie:
    case Hat::Bobble:
        addKnittedHat(mesh, figure);
        break;
    case Hat::None:
        break;
    }
}

} // namespace grandstand::figures
