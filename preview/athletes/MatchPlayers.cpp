#include "preview/athletes/MatchPlayers.h"

#include "core/base/Hash.h"
#include "preview/athletes/AthleteMesh.h"

namespace grandstand {
namespace {

constexpr std::array<Kit, 2> keeperKits{{{rgb(0x39c46a), rgb(0x16301f)}, {rgb(0xf08a24), rgb(0x202020)}}};
/// Players who look smaller get simpler meshes.
constexpr float detailedPixelsPerMetre = 24;
/// In metres a second.
constexpr float fullEffortSpeed = 7;

/// A soft, dark ellipse from `foot` along `cast`.
void addShadow(Mesh& mesh, glm::vec3 foot, glm::vec3 cast, float width, float darkness) {
    constexpr std::uint32_t corners = 10;
    constexpr float overGround = 0.04F;
    const glm::vec3 along = unitOr(cast, {1, 0, 0});
    const glm::vec3 center = foot + cast / 2.0F + worldUp * overGround;
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.push_back({center, worldUp, {}, {0, 0, 0, toByte(darkness)}});
    for (std::uint32_t corner = 0; corner < corners; ++corner) {
        const glm::vec3 round = facing(fullTurn * static_cast<float>(corner) / corners);
        constexpr float centerToRimDarkness = 6;
        mesh.vertices.push_back(
            {center + (cast / 2.0F + along * width) * round.x + glm::cross(along, worldUp) * (width * round.z),
             worldUp,
             {},
             {0, 0, 0, toByte(darkness / centerToRimDarkness)}});
        mesh.indices.insert(mesh.indices.end(), {first, first + 1 + corner, first + 1 + (corner + 1) % corners});
    }
}

/// One long shadow under the sun, four faint ones under floodlights, and a pool under cloud.
void addShadows(Mesh& mesh, glm::vec3 foot, const Lighting& light) {
    constexpr float floodlitWidth = 0.24F;
    constexpr float floodlitDarkness = 0.2F;
    constexpr float playerHeight = 1.7F;
    constexpr float lowestSun = 0.3F;
    constexpr float sunWidth = 0.3F;
    constexpr float sunDarkness = 0.5F;
    constexpr float poolWidth = 0.42F;
    constexpr float poolDarkness = 0.35F;
    if (light.floodlit > 0.5F) {
        for (const glm::vec2 way : {glm::vec2(1.2F, 0.9F), {1.2F, -0.9F}, {-1.2F, 0.9F}, {-1.2F, -0.9F}}) {
            addShadow(mesh, foot, atHeight(way, 0), floodlitWidth, floodlitDarkness);
        }
    } else if (light.cloud < 1) {
        addShadow(mesh, foot,
                  atHeight(-inPlan(light.sunDirection), 0) * (playerHeight / std::max(light.sunDirection.y, lowestSun)),
                  sunWidth, sunDarkness);
    }
    addShadow(mesh, foot, {}, poolWidth, poolDarkness);
}

/// How far into celebrating its last goal each side is.
std::array<float, 2> celebrationAt(const MatchRecording& match, double time) {
    constexpr double seconds = 7;
    constexpr double easeFromSeconds = 0.2;
    constexpr double easeToSeconds = 0.8;
    std::array<float, 2> celebration{};
    for (auto event = std::ranges::upper_bound(*match.events, time - seconds, {}, &MatchEvent::time);
         event != match.events.end() && event->time <= time; ++event) {
        if (const double age = time - event->time; event->kind == EventKind::Goal && event->team != TeamSide::None) {
            celebration[static_cast<std::size_t>(event->team)] =
                static_cast<float>(glm::smoothstep(easeFromSeconds, easeToSeconds, std::min(age, seconds - age)));
        }
    }
    return celebration;
}

} // namespace

PlayerMeshes posePlayers(const Pack& pack, const FrameContext& context) {
    const Pack::Scenario& scenario = context.scenario;
    // How strongly these turn a player, as speeds that are added to their own.
    constexpr float audiencePull = 3;
    constexpr float opponentPull = 30.0F;
    constexpr double stridePairsPerSecond = 0.75;
    constexpr int celebrationSalt = 2;
    constexpr int oneCalmPlayerIn = 3;
    const double time = context.frame.time;
    PlayerMeshes meshes;
    const auto& keys = *scenario.match.players;
    if (keys.empty()) {
        return meshes;
    }
    const Sport sport = pack.venue.sport;
    const SportLook look = lookOf(sport);
    const auto level = static_cast<float>(pack.fieldLevel);
    const glm::vec3 ball = ballAt(*scenario.match.ball, time).position + worldUp * level;
    const std::array<float, 2> celebration = celebrationAt(scenario.match, time);
    const glm::vec3 eye = pack.field().toField(context.view.eye);
    Lighting light = context.light;
    light.sunDirection = pack.field().rotation().toField(light.sunDirection);
    for (int player = 0; player < playerCount; ++player) {
        const int side = player / playersPerSide;
        if (player % playersPerSide >= look.players[side]) {
            continue;
        }
        const glm::vec3 foot = atHeight(playerAt(keys, player, time), level + look.deck);
        // Over half a second.
        const glm::vec3 velocity =
            atHeight(playerAt(keys, player, time + 0.25) - playerAt(keys, player, time - 0.25), 0) * 2.0F;
        const glm::vec3 attention = sport == Sport::Stage
                                        ? glm::vec3(0, 0, audiencePull)
                                        : unitOr(ball - foot, {0, 0, 1}) * (sport == Sport::Ring ? opponentPull : 1.0F);
        const bool keepsGoal = sport == Sport::Football && player % playersPerSide == 0;
        addAthlete(
            meshes.bodies,
            {.sport = sport,
             .number = player,
             .kit = keepsGoal ? keeperKits[side] : scenario.conditions.kitOf(static_cast<TeamSide>(side)),
             .foot = foot,
             .yaw = yawOf(velocity + attention),
             .effort = std::min(1.0F, std::sqrt(glm::length(velocity) / fullEffortSpeed)),
             .stride = static_cast<float>(glm::fract(stridePairsPerSecond * time + chance(player))) * 2 * fullTurn,
             .celebration = hashOf(player, celebrationSalt) % oneCalmPlayerIn == 0 ? 0 : celebration[side],
             .isSmall =
                 context.simplifies && context.pixelsPerMetre(glm::distance(eye, foot)) < detailedPixelsPerMetre});
        addShadows(meshes.shadows, foot, light);
    }
    if (look.ballRadius > 0) {
        addSphere(meshes.bodies, {ball.x, std::max(ball.y, level + look.ballRadius), ball.z}, look.ballRadius,
                  look.ballColor);
        constexpr float shadowInRadii = 1.5F;
        constexpr float ballShadowDarkness = 0.55F;
        addShadow(meshes.shadows, atHeight(inPlan(ball), level), {}, shadowInRadii * look.ballRadius,
                  ballShadowDarkness);
    }
    return meshes;
}

} // namespace grandstand
