#include "preview/Players.h"

#include "core/base/Hash.h"

namespace grandstand {
namespace {

constexpr std::array skins{rgb(0xe8b898), rgb(0xc99270), rgb(0x8d5b3c), rgb(0x5e3b28)};
constexpr std::array hairs{rgb(0x1e1814), rgb(0x3d2a1c), rgb(0x1e1814), rgb(0x9a7440)};
constexpr std::array<Kit, 2> keeperKits{{{rgb(0x39c46a), rgb(0x16301f)}, {rgb(0xf08a24), rgb(0x202020)}}};

void addSphere(Mesh& mesh, glm::vec3 center, float radius, Color lower, Color upper) {
    constexpr int bands = 4;
    for (int band = 0; band < bands; ++band) {
        const glm::vec2 angles = glm::vec2(band, band + 1) * (halfTurn / bands);
        mesh.addRod(center - worldUp * (radius * std::cos(angles.x)), center - worldUp * (radius * std::cos(angles.y)),
                    radius * std::sin(angles.x), radius * std::sin(angles.y), 7,
                    vertexColor(band < bands / 2 ? lower : upper));
    }
}

/// A soft, dark ellipse from `foot` along `cast`.
void addShadow(Mesh& mesh, glm::vec3 foot, glm::vec3 cast, float width) {
    constexpr std::uint32_t corners = 10;
    const glm::vec3 along = unitOr(cast, {1, 0, 0});
    const glm::vec3 center = foot + cast / 2.0F + worldUp * 0.04F;
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.push_back({center, worldUp, {}, {0, 0, 0, 170}});
    for (std::uint32_t corner = 0; corner < corners; ++corner) {
        const glm::vec3 round = facing(fullTurn * static_cast<float>(corner) / corners);
        mesh.vertices.push_back(
            {center + (cast / 2.0F + along * width) * round.x + glm::cross(along, worldUp) * (width * round.z),
             worldUp,
             {},
             {0, 0, 0, 30}});
        mesh.indices.insert(mesh.indices.end(), {first, first + 1 + corner, first + 1 + (corner + 1) % corners});
    }
}

/// `effort` runs from 0 standing to 1 at a sprint, and `stride` is the phase of the run in radians.
void addPlayer(Mesh& mesh, int player, const Kit& kit, glm::vec3 foot, float yaw, float effort, float stride) {
    const auto look = hashOf(player) % skins.size();
    const glm::u8vec4 skin = vertexColor(skins[look]);
    const glm::u8vec4 shirt = vertexColor(kit.primary);
    const glm::vec3 ahead = facing(yaw);
    const auto hanging = [&](float angle) { return ahead * std::sin(angle) - worldUp * std::cos(angle); };
    const glm::vec3 hips = foot + worldUp * (0.95F - 0.06F * effort);
    const glm::vec3 shoulders = hips - hanging(-0.25F * effort) * 0.54F;
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 outwards = across(yaw) * side;
        const float swing = 0.85F * effort * side * std::sin(stride);
        const glm::vec3 hip = hips + outwards * 0.1F;
        const glm::vec3 knee = hip + hanging(swing + 0.2F * effort) * 0.46F;
        mesh.addRod(hip + worldUp * 0.06F, glm::mix(hip, knee, 0.65F), 0.115F, 0.105F, 6, vertexColor(kit.secondary));
        mesh.addRod(hip, knee, 0.09F, 0.065F, 5, skin);
        mesh.addRod(knee, knee + hanging(swing - effort * (0.7F + 0.6F * side * std::cos(stride))) * 0.49F, 0.07F,
                    0.05F, 5, shirt);
        const glm::vec3 shoulder = shoulders + outwards * 0.2F - worldUp * 0.04F;
        const glm::vec3 elbow = shoulder + hanging(-swing) * 0.3F + outwards * 0.06F;
        mesh.addRod(shoulder, elbow, 0.07F, 0.05F, 5, shirt);
        mesh.addRod(elbow, elbow + hanging(0.3F + 1.3F * effort - swing) * 0.3F, 0.045F, 0.035F, 5, skin);
    }
    mesh.addRod(hips + worldUp * 0.04F, shoulders, 0.16F, 0.19F, 7, shirt);
    addSphere(mesh, shoulders + worldUp * 0.17F + ahead * 0.03F, 0.125F, skins[look], hairs[look]);
}

Kit kitOf(const Conditions& conditions, int player) {
    const int side = player / playersPerSide;
    const int team = side == 0 ? conditions.homeTeam : conditions.awayTeam;
    if (player % playersPerSide == 0) {
        return keeperKits[side];
    }
    return team >= 0 ? conditions.kits[team] : Kit{rgb(side == 0 ? 0xf0f0f0 : 0x282828), rgb(0x505050)};
}

} // namespace

PlayerMeshes posePlayers(const Pack::Scenario& scenario, double time, float fieldLevel, glm::vec3 sunDirection) {
    PlayerMeshes meshes;
    const auto& keys = *scenario.match.players;
    if (keys.empty()) {
        return meshes;
    }
    const glm::vec3 ball = ballAt(*scenario.match.ball, time).position + worldUp * fieldLevel;
    const glm::vec3 castByMetre = atHeight(-inPlan(sunDirection), 0) / std::max(sunDirection.y, 0.4F);
    for (int player = 0; player < playerCount; ++player) {
        const glm::vec3 foot = atHeight(playerAt(keys, player, time), fieldLevel);
        const glm::vec3 velocity =
            atHeight(playerAt(keys, player, time + 0.25) - playerAt(keys, player, time - 0.25), 0) * 2.0F;
        const auto stride = static_cast<float>(glm::fract(1.5 * time + chance(player))) * fullTurn;
        addPlayer(meshes.bodies, player, kitOf(scenario.conditions, player), foot,
                  yawOf(velocity + unitOr(ball - foot, {0, 0, 1})),
                  std::min(1.0F, std::sqrt(glm::length(velocity) / 7)), stride);
        addShadow(meshes.shadows, foot, castByMetre * 1.7F, 0.36F);
    }
    // Half as large again as a real ball, or it is lost from the main camera.
    addSphere(meshes.bodies, ball + worldUp * 0.06F, 0.17F, rgb(0xffffff), rgb(0xffffff));
    addShadow(meshes.shadows, atHeight(inPlan(ball), fieldLevel) + castByMetre * (ball.y - fieldLevel), {}, 0.24F);
    return meshes;
}

} // namespace grandstand
