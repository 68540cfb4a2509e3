#include "core/runtime/match/Lighting.h"
#include "packaging/engines/c/Player.h"

#include <cstring>

using namespace grandstand;

namespace {

static_assert(GS_BEAT + 1 == eventNames.size() && GS_NEITHER + 1 == teamSideNames.size() &&
              GS_WINTER + 1 == seasonNames.size() && GS_RAIN + 1 == weatherNames.size());

constexpr const char* scoreIsFull = "the score has changed too often; gs_begin clears it";

/// C may pass any number as an enumeration, which C++ must not read as one.
template <class Enum>
bool isUpTo(const Enum& value, Enum last) {
    std::underlying_type_t<Enum> number = 0;
    std::memcpy(&number, &value, sizeof(number));
    return isWithin(number, 0, last);
}

char inLowerAscii(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool requireTime(gs_player& player, double time) {
    return player.require(isWithin(time, 0, 1e7), "the time must be from 0 to 10^7 seconds");
}

void describeFrame(gs_player& player) {
    const CrowdFrame& crowd = player.tables.crowd();
    for (std::size_t index = 0; gs_region & region : player.regions) {
        const RegionFrame& now = crowd.regions[index];
        region.excitement = excitementOf(player.pack.crowd, crowd, index++);
        region.fill = now.fill;
        region.mode = static_cast<std::uint32_t>(now.latestMode());
    }
    const Lighting& light = player.light;
    gs_frame& frame =
        player.frame = {.regions = player.regions.data(), .crest = crowd.crest, .floodlit = light.floodlit};
    store(crowd.focus, frame.focus);
    store(light.sunDirection, frame.sun_direction);
    store(light.sunColor, frame.sun_color);
    store(light.ambient, frame.ambient);
    store(light.zenith, frame.zenith);
    store(light.horizon, frame.horizon);
    store(player.tables.wind().force, frame.wind_force);
}

bool postEvent(gs_player& player, MatchEvent event, const gs_side& side) {
    if (!requireTime(player, event.time) || !player.require(isUpTo(side, GS_NEITHER), "there is no such side")) {
        return false;
    }
    event.team = static_cast<TeamSide>(side);
    return player.require(player.match.postEvent(event), scoreIsFull);
}

const gs_frame* update(gs_player& player, double time, glm::vec3 eye) {
    player.tables.update({.inputs = player.match.inputs(), .conditions = player.conditions, .time = time, .eye = eye});
    player.time = time;
    player.light = lightingOf(player.conditions, player.pack.field());
    player.hasCulled = false;
    // The wind has moved them.
    player.treesPlacedFor = 0;
    describeFrame(player);
    return &player.frame;
}

} // namespace

bool gs_begin(gs_player* player, uint32_t scenario, bool recorded) {
    if (!player->require(scenario < player->pack.scenarios.size(), "there is no such scenario")) {
        return false;
    }
    const Pack::Scenario& chosen = player->pack.scenarios[scenario];
    player->conditions = chosen.conditions;
    recorded ? player->match.load(*chosen.match.events, *chosen.match.ball) : player->match.load({}, {});
    return true;
}

bool gs_post_event(gs_player* player, double time, gs_event event, gs_side side) {
    return player->require(isUpTo(event, GS_BEAT), "there is no such event") &&
           postEvent(*player, {.time = time, .kind = static_cast<EventKind>(event)}, side);
}

bool gs_post_named_event(gs_player* player, double time, const char* name, gs_side side, const float place[2]) {
    const std::vector<std::string>& events = player->pack.crowd.events;
    const auto found = std::ranges::find_if(events, [&](const std::string& each) {
        return name != nullptr && std::ranges::equal(each, std::string_view(name), {}, inLowerAscii, inLowerAscii);
    });
    return player->require(found != events.end(), "the pack has no event of that name") &&
           player->require(place == nullptr || isPlace(place, 2), "the place must be within 1,000 km") &&
           postEvent(
               *player,
               {.time = time,
                .place = place != nullptr ? player->pack.field().toField(glm::vec2(place[0], place[1])) : glm::vec2(0),
                .kind = static_cast<EventKind>(found - events.begin()),
                .placed = place != nullptr},
               side);
}

bool gs_post_score(gs_player* player, double time, uint32_t home, uint32_t away) {
    return requireTime(*player, time) &&
           player->require(std::max(home, away) < 10000, "a score must be under 10,000") &&
           player->require(player->match.postScore(time, static_cast<int>(home), static_cast<int>(away)), scoreIsFull);
}

bool gs_post_ball(gs_player* player, double time, const float position[3], const float carrier[2], bool in_play) {
    if (!requireTime(*player, time) ||
        !player->require(isPlace(position, 3) && (carrier == nullptr || isPlace(carrier, 2)),
                         "the ball and its carrier must be within 1,000 km")) {
        return false;
    }
    const FieldFrame& field = player->pack.field();
    const glm::vec3 ball = field.toField(pointAt(position));
    player->match.postBall(
        {.time = static_cast<float>(time),
         .position = ball,
         .carrier = carrier != nullptr ? field.toField(glm::vec2(carrier[0], carrier[1])) : inPlan(ball),
         .arc = 0,
         .inPlay = in_play});
    return true;
}

gs_conditions gs_get_conditions(const gs_player* player) {
    const Conditions& now = player->conditions;
    return {.home_team = now.homeTeam,
            .away_team = now.awayTeam,
            .attendance = static_cast<float>(now.attendance),
            .hour = static_cast<float>(now.hour),
            .season = static_cast<gs_season>(now.season),
            .weather = static_cast<gs_weather>(now.weather),
            .wind_strength = static_cast<float>(now.windStrength),
            .wind_direction = static_cast<float>(now.windDirection),
            .wind_gusts = static_cast<float>(now.windGusts)};
}

bool gs_set_conditions(gs_player* player, const gs_conditions* conditions) {
    if (!player->require(conditions != nullptr, "there are no conditions")) {
        return false;
    }
    const gs_conditions& given = *conditions;
    const double lastTeam = static_cast<double>(player->pack.teams.size()) - 1;
    if (!player->require(isWithin(given.home_team, -1, lastTeam) && isWithin(given.away_team, -1, lastTeam),
                         "there is no such team") ||
        !player->require(isWithin(given.attendance, 0, 1), "the attendance must be from 0 to 1") ||
        !player->require(isWithin(given.hour, 0, 24), "the hour must be from 0 to 24") ||
        !player->require(isUpTo(given.season, GS_WINTER) && isUpTo(given.weather, GS_RAIN),
                         "there is no such season or weather") ||
        !player->require(isWithin(given.wind_strength, 0, 1) && std::isfinite(given.wind_direction) &&
                             isWithin(given.wind_gusts, 0, 1),
                         "the wind's strength and gusts must be from 0 to 1, and its direction a number")) {
        return false;
    }
    Conditions& now = player->conditions;
    now = {.kits = std::move(now.kits),
           .homeTeam = given.home_team,
           .awayTeam = given.away_team,
           .attendance = given.attendance,
           .hour = given.hour,
           .season = static_cast<Season>(given.season),
           .weather = static_cast<Weather>(given.weather),
           .windStrength = given.wind_strength,
           .windDirection = given.wind_direction,
           .windGusts = given.wind_gusts,
           .indoors = now.indoors};
    return true;
}

bool gs_set_kit(gs_player* player, uint32_t team, uint32_t primary, uint32_t secondary) {
    if (!player->require(team < player->conditions.kits.size(), "there is no such team")) {
        return false;
    }
    player->conditions.kits[team] = {rgb(primary), rgb(secondary)};
    return true;
}

const gs_frame* gs_evaluate(gs_player* player, double time) {
    return requireTime(*player, time) ? update(*player, time, atHeight(player->pack.field().center, 0)) : nullptr;
}

const gs_frame* gs_update(gs_player* player, double time, const gs_camera* camera) {
    const std::optional<CullingView> sound = requireTime(*player, time) ? player->cullingViewOf(camera) : std::nullopt;
    if (!sound) {
        return nullptr;
    }
    player->ownView.camera = *sound;
    player->hasOwnCamera = true;
    return update(*player, time, sound->view.eye);
}
