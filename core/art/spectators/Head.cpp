#include "core/art/spectators/BodyParts.h"
#include "core/art/spectators/Face.h"
#include "core/art/spectators/Skull.h"

namespace grandstand::figures {
namespace {

/// The face reaches this many columns from the middle of the head's sheet, and over these rows.
constexpr int faceColumns = 5;
constexpr int chinRow = 1;
constexpr int foreheadRow = 10;

struct HeadRow {
    float y;
    /// How far the features stand forward, from the middle outwards.
    std::array<float, faceColumns> relief{};
};

Sheet headSheetOf(const Figure& figure, const Skull& skull, std::span<const float> yaws, const Binding& binding) {
    const Features& features = figure.features;
    const float nose = (figure.isSlight() ? 0.019F : 0.023F) + 0.003F * figure.trait("nose length");
    const auto rows = std::to_array<HeadRow>({{-0.121F},
                                              {-0.116F},
                                              {-0.103F, {0.002F, 0.002F, 0.002F}},
                                              {-0.086F},
                                              {features.mouthY, {0.003F, 0.003F, 0.002F}},
                                              {features.noseY - 0.005F, {0.005F, 0.004F, 0.001F}},
                                              {features.noseY + 0.005F, {nose, 0.82F * nose, 0.005F, 0, 0.002F}},
                                              {-0.018F, {0.6F * nose, 0.38F * nose, 0, -0.001F, 0.001F}},
                                              {0, {0.004F, 0.001F, -0.004F, -0.005F, -0.003F}},
                                              {0.02F},
                                              {0.045F},
                                              {0.07F},
                                              {0.094F},
                                              {0.106F},
                                              {HeadFrame::skullTop}});
    const float beard = figure.person.head.beard == Beard::Full ? 0.012F : 0;
    return sheetOf(yaws.size(), rows.size(), [&](int column, int row) {
        glm::vec3 point = skull.pointAt(yaws[column], rows[row].y);
        const int fromMiddle = std::abs(column - static_cast<int>(yaws.size() / 2));
        point.z += fromMiddle < faceColumns ? rows[row].relief[fromMiddle] : 0;
        // The jaw rises from the chin towards the ears.
        point.y += ramp(-0.07F, -0.116F, point.y) * (0.018F * ramp(0.06F, -0.01F, point.z) - beard);
        return Knot{figure.head.toBody(point), binding};
    });
}

/// Cropped hair, the roots of longer hair, and the shade that hair and hats cast.
Paint withScalp(const Figure& figure, const Skull& skull, glm::vec3 point, const Paint& skin) {
    if (point.z > 0.07F && point.y < -0.02F) {
        return skin;
    }
    const Grooming& grooming = figure.person.head;
    const float yaw = Skull::yawAt(point);
    const Hat hat = figure.person.outfit.hat;
    const float reach = (hat == Hat::Cap || hat == Hat::FlatCap) && point.z > 0.03F ? 0.05F : 0.014F;
    const float shade = hat == Hat::None ? 1 : 1 - 0.25F * ramp(-reach, 0, point.y - skull.brim(yaw));
    if (grooming.style == Hairstyle::Bald) {
        return skin * shade;
    }
    const float above = point.y - skull.hairline(yaw);
    if (above < -0.02F) {
        return skin * shade;
    }
    const float tufts = grain(yaw * 22, point.y * 110);
    float cover = eased(-0.009F, 0.005F, above + 0.001F * tufts);
    if (!skull.hasThickHair()) {
        cover *= 0.68F + 0.24F * ramp(-0.04F, 0.06F, point.y);
    }
    if (grooming.style == Hairstyle::Horseshoe) {
        cover *= ramp(0.06F, 0.042F, point.y + 0.004F * tufts) * ramp(0.055F, 0.04F, point.z);
    }
    const float cast = skull.hasThickHair() ? 1 - 0.14F * ramp(-0.02F, 0, above) : 1;
    return mix(skin * cast, grooming.hair * (0.88F + 0.08F * tufts), cover) * shade;
}

Painter headPainterOf(const Figure& figure, const Skull& skull, Expression expression) {
    return [figure, skull, grimace = grimaceOf(figure, expression)](const Fragment& at) {
        const glm::vec3 point = figure.head.toLocal(at.position);
        const float underJaw = 1 - 0.14F * ramp(-0.095F, -0.12F, point.y - 0.03F * ramp(0.07F, 0, point.z));
        return withEyewear(figure, point, withScalp(figure, skull, point, paintFace(figure, grimace, point))) *
               underJaw;
    };
}

void addEars(FigureMesh& mesh, const Figure& figure, const Binding& binding) {
    const auto ring = [&](glm::vec3 center, glm::vec2 radii) {
        return Ring{figure.head.toBody(center), radii, binding};
    };
    const std::array rings{ring({0.072F, -0.043F, -0.002F}, {0, 0}), ring({0.074F, -0.034F, -0.004F}, {0.006F, 0.01F}),
                           ring({0.078F, -0.012F, -0.01F}, {0.007F, 0.017F}),
                           ring({0.08F, 0.006F, -0.012F}, {0.006F, 0.014F}), ring({0.079F, 0.014F, -0.012F}, {0, 0})};
    mesh.addPair(
        tubeThrough(rings, 5, {0.85F, 0, 0.5F}), {16, 16}, [skin = figure.person.body.skin](const Fragment& at) {
            return skin * glm::vec3(0.98F, 0.91F, 0.89F) * (1 - 0.32F * spot(at.uv, {0.48F, 0.52F}, {0.2F, 0.32F}));
        });
}

} // namespace

glm::ivec2 addHead(FigureMesh& mesh, const Figure& figure) {
    const Skull skull(figure);
    const Binding binding = mesh.skeleton[HumanoidBone::Head];
    const std::vector<float> yaws = yawsRound({0, 6, 14, 25, 38, 54, 72, 94, 120, 150, 180});
    const Sheet head = headSheetOf(figure, skull, yaws, binding);
    const int middle = head.columns / 2;
    const glm::ivec2 faceStep =
        mesh.addFace(head.part({middle - faceColumns, chinRow}, {middle + faceColumns, foreheadRow}),
                     [&](Expression expression) { return headPainterOf(figure, skull, expression); });

    const auto isCovered = [&](int column, int row) {
        const float yaw = yaws[column];
        const float edge = std::min(skull.hasThickHair() ? skull.hairline(yaw) : 1, skull.brim(yaw));
        // The cheeks and the jaw show between the sides of loose hair.
        const float lowest = figure.hasLooseHair() && std::abs(yaw) < 1.7F ? 0 : -0.06F;
        return figure.head.toLocal(head.at(column, row).position).y > std::max(edge + 0.012F, lowest);
    };
    mesh.add(head, {96, 64}, headPainterOf(figure, skull, Expression::Calm), [&](int column, int row) {
        const bool isFace =
            column >= middle - faceColumns && column < middle + faceColumns && row >= chinRow && row < foreheadRow;
        return !isFace && !(isCovered(column, row) && isCovered(column + 1, row));
    });
    if (!figure.hasLooseHair()) {
        addEars(mesh, figure, binding);
    }
    return faceStep;
}

} // namespace grandstand::figures
