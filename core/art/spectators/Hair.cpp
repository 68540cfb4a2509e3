#include "core/art/spectators/BodyParts.h"
#include "core/art/spectators/Skull.h"
#include "core/art/spectators/Trunk.h"

namespace grandstand::figures {
namespace {

/// How far the hair stands off a point of the scalp, in head space.
float thicknessAt(const Figure& figure, glm::vec3 point) {
    const float onTop = ramp(0.03F, 0.1F, point.y);
    const float tousle = grain(point.x * 45 + static_cast<float>(figure.id), point.z * 35 + point.y * 30);
    const float sides = 0.003F + 0.004F * ramp(-0.04F, 0.03F, point.y);
    switch (figure.person.head.style) {
    case Hairstyle::Quiff:
        return sides + onTop * (0.007F + 0.018F * ramp(-0.03F, 0.06F, point.z) + 0.003F * tousle);
    case Hairstyle::Fringe:
        return 1.5F * sides + onTop * (0.007F + 0.004F * tousle);
    case Hairstyle::Curly:
        return (figure.isFemale() ? 0.04F : 0.011F + 0.012F * onTop) +
               0.007F * grain(point.x * 90 + point.y * 70, point.z * 90);
    case Hairstyle::Bob:
    case Hairstyle::Long:
        return 0.015F - 0.004F * onTop;
    case Hairstyle::Ponytail:
    case Hairstyle::Bun:
        return 0.006F + 0.003F * onTop;
    default:
        return sides + onTop * (0.008F + 0.005F * tousle);
    }
}

/// `strand` counts across the hair, and `along` is in metres.
Paint paintStrands(const Figure& figure, float strand, float along) {
    const auto seed = static_cast<float>(figure.id);
    const float length = figure.isFemale() ? 7 : 26;
    const float streaks =
        0.15F * grain(strand + seed, along * length) + 0.09F * grain(0.35F * strand, along * 9 + seed);
    return figure.person.head.hair * (1 + streaks) *
           (1 + ramp(0.3F, 0.1F, figure.person.head.hair.color.r) * (0.15F + streaks));
}

Paint paintHair(const Figure& figure, const Fragment& fragment) {
    const glm::vec3 at = figure.head.toLocal(fragment.position);
    if (figure.person.head.style == Hairstyle::Curly) {
        const float curls =
            0.6F * (grain(at.x * 90, at.y * 90 + at.z * 30) + grain(at.z * 90 + 7, at.y * 90 - at.x * 30));
        return figure.person.head.hair * (1.25F + 0.55F * curls);
    }
    const float sheen = 0.12F * line(at.y - 0.085F, 0.03F) - 0.14F * ramp(0.02F, -0.1F, at.y);
    const float parting = figure.hasLooseHair() ? line(at.x - std::copysign(0.02F, figure.trait("parting")), 0.006F) *
                                                      ramp(-0.02F, 0.02F, at.z) * ramp(0.06F, 0.07F, at.y)
                                                : 0;
    const Paint hair =
        paintStrands(figure, fragment.uv.x * 52, 0.2F * fragment.uv.y) * (0.97F + sheen - 0.3F * parting);
    // Short hair thins out towards the nape and the sideburns.
    return mix(hair, figure.person.body.skin * 0.8F,
               figure.isFemale() ? 0 : 0.3F * ramp(0.22F, 0, fragment.uv.y) * ramp(0.03F, 0, at.y));
}

/// Below the skull's widest part loose hair falls straight, and lies on the back.
glm::vec3 looseHairAt(const Figure& figure, const Skull& skull, const Trunk& trunk, float yaw, float y, float lift) {
    const glm::vec3 falling = skull.pointAt(yaw, std::max(y, -0.02F), lift);
    const float framesFace = ramp(1.4F, 1.0F, std::abs(yaw));
    glm::vec3 point = glm::mix(falling, skull.pointAt(yaw, std::max(y, -0.07F), 0.6F * lift), framesFace);
    point = figure.head.toBody({point.x, y, point.z});
    if (std::abs(yaw) > 2 && figure.person.head.style == Hairstyle::Long) {
        const float clearance = 0.014F + (figure.person.outfit.neckScarf ? 0.02F : 0.01F) * ramp(1.35F, 1.45F, point.y);
        const float back = trunk.backAt(point.x, std::min(point.y, 1.45F)).z - clearance;
        point.z = glm::mix(point.z, std::min(point.z, back), ramp(1.62F, 1.48F, point.y));
    }
    return point;
}

Binding hairBindingAt(const Skeleton& skeleton, float y) {
    return mix(skeleton[HumanoidBone::Head], skeleton[HumanoidBone::Chest], ramp(1.56F, 1.42F, y));
}

void addScalp(FigureMesh& mesh, const Figure& figure, const Skull& skull) {
    const std::vector<float> yaws = yawsRound({0, 12, 25, 38, 50, 62, 72, 82, 92, 106, 122, 140, 160, 180});
    const Trunk trunk(figure);
    const bool isLoose = figure.hasLooseHair();
    const bool hasHat = figure.person.outfit.hat != Hat::None;
    // From the hairline up to the crown, or to the hat.
    const std::vector<float> shares = hasHat    ? std::vector<float>{0, 0.1F, 0.4F, 0.7F, 1}
                                      : isLoose ? std::vector<float>{0, 0.06F, 0.3F, 0.52F, 0.7F, 0.85F, 0.96F, 1}
                                                : std::vector<float>{0, 0.1F, 0.36F, 0.62F, 0.83F, 0.96F, 1};
    const Sheet sheet = sheetOf(yaws.size(), shares.size(), [&](int column, int row) {
        const float yaw = yaws[column];
        const float top = std::min(HeadFrame::skullTop, skull.brim(yaw) + 0.008F);
        const float edge = std::min(skull.hairline(yaw), top);
        // Rows crowd towards the crown, where long columns would otherwise cut its corner.
        const float share =
            hasHat ? shares[row] : glm::mix(shares[row], 1 - squared(1 - shares[row]), ramp(0, -0.25F, edge));
        const float y = glm::mix(edge, top, share);
        const float thickness = thicknessAt(figure, skull.pointAt(yaw, y));
        const float lift =
            row == 0 ? -0.001F
                     : glm::mix(thickness, 0.004F, hasHat ? ramp(top - 0.04F, top, y) : 0) * (row == 1 ? 0.75F : 1);
        const glm::vec3 point =
            isLoose ? looseHairAt(figure, skull, trunk, yaw, y, lift) : figure.head.toBody(skull.pointAt(yaw, y, lift));
        return Knot{point, hairBindingAt(mesh.skeleton, isLoose ? point.y : 2)};
    });
    mesh.add(sheet, {96, 56}, [figure](const Fragment& at) { return paintHair(figure, at); });
}

Painter tressPainterOf(const Figure& figure) {
    return [figure](const Fragment& at) { return paintStrands(figure, at.uv.x * 12, at.position.y) * 0.9F; };
}

/// They fall in front of the shoulders.
void addLocks(FigureMesh& mesh, const Figure& figure) {
    const Trunk trunk(figure);
    const float clearance = figure.person.outfit.neckScarf ? 0.026F : 0.014F;
    const auto ring = [&](glm::vec3 center, glm::vec2 radii) {
        return Ring{center, radii, hairBindingAt(mesh.skeleton, center.y)};
    };
    const glm::vec3 ahead(0, 0, clearance);
    const std::array rings{ring(trunk.frontAt(0.092F, 1.33F) + 0.5F * ahead, {0, 0}),
                           ring(trunk.frontAt(0.098F, 1.39F) + ahead, {0.01F, 0.022F}),
                           ring(trunk.frontAt(0.096F, 1.455F) + 1.5F * ahead, {0.016F, 0.029F}),
                           ring(figure.head.toBody({0.077F, -0.09F, 0.03F}), {0.022F, 0.02F}),
                           ring(figure.head.toBody({0.072F, 0, 0.022F}), {0.015F, 0.008F})};
    mesh.addPair(tubeThrough(rings, 6, {0, 0, 1}), {24, 24}, tressPainterOf(figure));
}

void addPonytail(FigureMesh& mesh, const Figure& figure) {
    const auto ring = [&](float y, float z, float radius) {
        return Ring{figure.head.toBody({0, y, z}), glm::vec2(radius), mesh.skeleton[HumanoidBone::Head]};
    };
    const std::array rings{ring(-0.19F, -0.15F, 0),      ring(-0.13F, -0.152F, 0.018F), ring(-0.06F, -0.156F, 0.029F),
                           ring(0, -0.152F, 0.027F),     ring(0.028F, -0.132F, 0.018F), ring(0.03F, -0.114F, 0.013F),
                           ring(0.028F, -0.098F, 0.022F)};
    mesh.add(tubeThrough(rings, 6, {1, 0, 0}), {24, 40}, [figure, hair = tressPainterOf(figure)](const Fragment& at) {
        const glm::vec3 point = figure.head.toLocal(at.position);
        return point.y > 0 && std::abs(point.z + 0.117F) < 0.007F ? secondColor : hair(at);
    });
}

} // namespace

void addHair(FigureMesh& mesh, const Figure& figure) {
    const Skull skull(figure);
    if (skull.hasThickHair()) {
        addScalp(mesh, figure, skull);
    }
    const Hairstyle style = figure.person.head.style;
    if (style == Hairstyle::Long) {
        addLocks(mesh, figure);
    } else if (style == Hairstyle::Ponytail) {
        addPonytail(mesh, figure);
    } else if (style == Hairstyle::Bun) {
        mesh.add(ballAt(figure.head.toBody({0, 0.098F, -0.088F}), {0.042F, 0.038F, 0.042F},
                        mesh.skeleton[HumanoidBone::Head]),
                 {24, 24}, tressPainterOf(figure));
    }
}

} // namespace grandstand::figures
