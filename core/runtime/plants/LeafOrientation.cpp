#include "core/runtime/plants/LeafOrientation.h"

#include "core/base/Hash.h"
#include "core/runtime/crowd/Gaze.h"

namespace grandstand {
namespace {

float signOf(float value) {
    return value < 0 ? -1 : 1;
}

constexpr int mostRedraws = 8;

bool followsView(const Pack::LeafGroup& group) {
    return group.facing == Pack::Facing::Eye || group.facing == Pack::Facing::Screen;
}

glm::vec3 fromSpreadAxis(const Pack::LeafGroup& group, const LeafView& view, glm::vec3 direction) {
    if (group.facing != Pack::Facing::ScreenRandom) {
        return direction;
    }
    const glm::vec3 right = unitOr(glm::cross(worldUp, view.back), {1, 0, 0});
    return right * direction.x + glm::cross(view.back, right) * direction.y + view.back * direction.z;
}

glm::vec3 toBandEdge(glm::vec3 normal, glm::vec3 stem, glm::vec3 toEye, float least) {
    constexpr float leastAcrossStem = 1e-3F;
    const float seen = glm::dot(normal, toEye);
    const glm::vec3 acrossStem = toEye - stem * glm::dot(toEye, stem);
    const float most = glm::length(acrossStem);
    if (most > leastAcrossStem) {
        const glm::vec3 towards = acrossStem / most;
        const glm::vec3 aside = glm::cross(stem, towards);
        const float cosine = std::min(least / most, 1.0F);
        normal = towards * (signOf(seen) * cosine) +
                 aside * (signOf(glm::dot(normal, aside)) * std::sqrt(1 - cosine * cosine));
    }
    // Where turning about the stem was enough, this last turn in 3D changes nothing.
    const glm::vec3 edgeOn = unitOr(normal - toEye * glm::dot(normal, toEye), anyPerpendicular(toEye));
    return toEye * (signOf(seen) * least) + edgeOn * std::sqrt(1 - least * least);
}

} // namespace

glm::vec3 spreadDirection(const LeafTurning& turning, std::uint32_t seed) {
    const glm::vec2 chances(chance(seed, 0), chance(seed, 1));
    const glm::vec2 angles = glm::radians(glm::dvec2(turning.spreadAcross, turning.spreadUp));
    if (turning.spread == LeafSpread::Pyramid) {
        return glm::normalize(glm::vec3((2.0F * chances - 1.0F) * glm::tan(angles), 1));
    }
    const float z = glm::mix(1.0F, turning.spread == LeafSpread::Cone ? std::cos(angles.x) : -1, chances.x);
    return {glm::vec2(std::cos(fullTurn * chances.y), std::sin(fullTurn * chances.y)) * std::sqrt(1 - z * z), z};
}

glm::vec3 leafNormal(const Pack::LeafGroup& group, std::size_t leaf, const LeafView& view) {
    const LeafRecord& record = group.leaves[leaf];
    const glm::vec3 toEye = unitOr(view.eye - record.anchor, {0, 0, 1});
    const float least = std::sin(guardBand(group.guardAngle));
    const auto fails = [&](glm::vec3 normal) { return std::abs(glm::dot(normal, toEye)) < least; };

    glm::vec3 normal = fromSpreadAxis(group, view, unpackDirection(record.normal));
    if (followsView(group) && (!group.onlyFailing || fails(normal))) {
        const glm::vec3 aim = group.facing == Pack::Facing::Eye ? toEye : view.back;
        normal = group.upright ? unitOr(atHeight(inPlan(aim), 0), normal) : aim;
    }
    if (!fails(normal)) {
        return normal;
    }
    if (group.reaim == Reaim::Eye) {
        return toEye;
    }
    for (int attempt = 0; group.reaim == Reaim::Redraw && attempt < mostRedraws; ++attempt) {
        if (const glm::vec3 drawn = fromSpreadAxis(group, view, spreadDirection(group, hashOf(leaf, attempt)));
            !fails(drawn)) {
            return drawn;
        }
    }
    return toBandEdge(normal, unpackDirection(record.stem), toEye, least);
}

std::array<glm::vec3, 4> leafCorners(const Pack::LeafGroup& group, std::size_t leaf, glm::vec3 normal, float scale) {
    const LeafRecord& record = group.leaves[leaf];
    const glm::vec3 stem =
        followsView(group) && group.upright && !group.onlyFailing ? worldUp : unpackDirection(record.stem);
    const glm::vec3 up = unitOr(stem - normal * glm::dot(stem, normal), anyPerpendicular(normal));
    const glm::vec2 half = glm::vec2(group.size) * (static_cast<float>(record.size) / 255 / 2);
    const glm::vec3 middle = record.anchor + up * half.y;
    const glm::vec3 toRight = glm::cross(up, normal) * (half.x * scale);
    const glm::vec3 toTop = up * (half.y * scale);
    return {middle - toRight - toTop, middle + toRight - toTop, middle + toRight + toTop, middle - toRight + toTop};
}

bool isInSeason(std::size_t leaf, double share) {
    constexpr unsigned goldenRatioBits = 0x9e3779b9U;
    constexpr float twoToThe24 = 16777216.0F;
    return static_cast<float>((static_cast<std::uint32_t>(leaf) * goldenRatioBits) >> 8) / twoToThe24 <
           static_cast<float>(share);
}

glm::vec3 seasonalColor(glm::vec3 texel, glm::vec3 tint, float blend, const SeasonLook& look) {
    constexpr glm::vec3 lumaWeights(0.3F, 0.6F, 0.1F);
    constexpr float mostBrightness = 0.3F;
    constexpr glm::vec3 yellower(0.95F, 1.2F, 1);
    constexpr glm::vec3 redder(1.05F, 0.7F, 0.8F);
    constexpr float usualBrightness = 0.2F;
    constexpr float leastTurnRate = 0.75F;
    constexpr float turnRateRange = 0.6F;
    const float brightness = std::min(glm::dot(texel, lumaWeights), mostBrightness);
    const glm::vec3 turned =
        unitColor(look.color) * unitColor(look.color) * glm::mix(yellower, redder, blend) / usualBrightness;
    return glm::mix(texel * tint, brightness * turned,
                    std::min(1.0F, static_cast<float>(look.turn) * (leastTurnRate + turnRateRange * blend)));
}

glm::vec3 leafTint(const Pack::LeafGroup& group, std::size_t leaf, int corner) {
    glm::vec3 tint = glm::mix(unitColor(group.color), unitColor(group.secondColor),
                              static_cast<float>(group.leaves[leaf].tint) / 255);
    if (group.corners.size() > 0) {
        tint *= unitColor(group.corners[leaf].colors[corner]);
    }
    return tint * tint;
}

} // namespace grandstand
