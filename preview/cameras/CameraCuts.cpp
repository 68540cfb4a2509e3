#include "preview/cameras/CameraCuts.h"

#include "core/runtime/drawing/CameraFollowingBall.h"

#include <iterator>
#include <optional>

namespace grandstand {
namespace {

constexpr double goalLead = 2.5;
constexpr double goalHold = 1.5;
constexpr double celebrationEnd = 10;
constexpr double setPieceReach = 3.5;
constexpr double waveHold = 10;
/// A camera changes ends once the ball is this share of the field's length past the halfway line, and not before, so
/// that play in midfield makes no cuts.
constexpr double endReach = 1.0 / 6;

struct Fan {
    glm::vec3 place;
    float yaw;
    double passion;
};

/// Somebody low down in the middle of the side's most passionate region.
std::optional<Fan> loudestFan(const Pack::Crowd& crowd, const Conditions& conditions, TeamSide side) {
    std::vector<Fan> fans;
    for (std::size_t first = 0; const Pack::Block& block : crowd.blocks) {
        const std::size_t count = block.seatCount();
        if (count > 0) {
            const SeatRecord& lead = (*crowd.seats)[first + block.leadSeat()];
            const SeatRecord& seat = (*crowd.seats)[first + count / 4];
            const Pack::Region& region = crowd.regions[seat.region];
            const float yaw = fullTurn * unpackTurns(lead.yaw);
            const glm::vec3 place = block.positionOf(seat);
            if (region.sideIn(conditions) == side && region.occupancy > 0) {
                fans.push_back(
                    {place + across(yaw) * glm::dot(block.positionOf(lead) - place, across(yaw)), yaw, region.passion});
            }
        }
        first += count;
    }
    if (fans.empty()) {
        return std::nullopt;
    }
    std::erase_if(fans, [most = std::ranges::max(fans, {}, &Fan::passion).passion](const Fan& fan) {
        return fan.passion < most;
    });
    glm::vec2 middle(0);
    for (const Fan& fan : fans) {
        middle += inPlan(fan.place) / static_cast<float>(fans.size());
    }
    constexpr float heightWeight = 3;
    return std::ranges::min(fans, {}, [&](const Fan& fan) {
        return glm::distance(inPlan(fan.place), middle) + heightWeight * fan.place.y;
    });
}

/// Closes in slowly as `age` grows.
View viewOfFans(const Fan& fan, const FieldFrame& field, float age) {
    constexpr float farthest = 21.0F;
    constexpr float mostShareToCenter = 0.8F;
    constexpr float sharePerSecond = 0.025F;
    constexpr float startRadians = 0.35F;
    constexpr float radiansPerSecond = 0.025F;
    constexpr float overHeads = 0.8F;
    constexpr float headsOverTread = 2.0F;
    const float distance = std::min(farthest, mostShareToCenter * glm::length(field.toField(inPlan(fan.place)))) *
                           (1 - sharePerSecond * age);
    const glm::vec3 heads = fan.place + worldUp * headsOverTread;
    return {.eye = heads + facing(fan.yaw + startRadians - radiansPerSecond * age) * distance + worldUp * overHeads,
            .target = heads,
            .fov = 34};
}

View viewFromBehindGoal(const Pack& pack, const MatchRecording& match, const MatchEvent& event, double time) {
    constexpr double fullScaleLength = 60.0;
    constexpr double behindGoal = 11;
    constexpr double cameraHeight = 7.5;
    constexpr double aside = 6;
    constexpr double targetShareOfLength = 0.06;
    const float ballX = event.placed != 0 ? ballAt(*match.ball, event.time).position.x : event.place.x;
    const double end = ballX < 0 ? -1 : 1;
    // A small field has its walls closer.
    const double scale = std::min(1.0, pack.fieldSize.x / fullScaleLength);
    const Pack::Camera camera{
        .eye = pack.field().toWorld(glm::dvec3(end * (pack.fieldSize.x / 2 + behindGoal * scale),
                                               pack.fieldLevel + cameraHeight * scale, -aside * scale)),
        .target =
            pack.field().toWorld(glm::dvec3(end * targetShareOfLength * pack.fieldSize.x, pack.fieldLevel + 1, 0)),
        .fov = 42,
        .follow = 0.76,
        .followAcross = 1};
    return viewOf(camera, pack.field(), *match.ball, time);
}

/// `camera`, at the end that the ball has last been in or is now on its way to.
Pack::Camera atEndOfPlay(Pack::Camera camera, const Pack& pack, std::span<const BallKey> ball, double time) {
    auto key = std::ranges::upper_bound(ball, time, {}, &BallKey::time);
    const auto latest = std::make_reverse_iterator(key == ball.end() ? key : ++key);
    const auto inEnd = std::find_if(latest, ball.rend(), [&](const BallKey& each) {
        return std::abs(each.position.x) > endReach * pack.fieldSize.x;
    });
    if (inEnd != ball.rend() && inEnd->position.x * pack.field().toField(camera.eye).x < 0) {
        for (glm::dvec3* point : {&camera.eye, &camera.target}) {
            *point = pack.field().toWorld(pack.field().toField(*point) * glm::dvec3(-1, 1, -1));
        }
    }
    return camera;
}

/// The cut that `event` calls for at `time`, if any.
std::optional<View> cutFor(const Pack& pack, const Pack::Camera& camera, const Pack::Scenario& scenario,
                           const MatchEvent& event, double time) {
    const double age = time - event.time;
    const bool isSetPiece = event.kind == EventKind::Corner || event.kind == EventKind::Penalty;
    if (isGoal(event) && age >= goalHold && age < celebrationEnd) {
        const auto fan = loudestFan(pack.crowd, scenario.conditions, event.team);
        return fan ? std::optional(viewOfFans(*fan, pack.field(), static_cast<float>(age))) : std::nullopt;
    }
    if (pack.venue.sport == Sport::Football &&
        ((isGoal(event) && age >= -goalLead && age < goalHold) || (isSetPiece && age >= -1 && age < setPieceReach))) {
        return viewFromBehindGoal(pack, scenario.match, event, time);
    }
    if (event.kind == EventKind::Wave && age >= 1 && age < waveHold) {
        const glm::dvec3 spot = pack.field().toWorld(glm::dvec3(0, pack.fieldLevel, 0));
        constexpr double heightShare = 0.7;
        const glm::dvec3 opposite = spot + (camera.eye - spot) * glm::dvec3(-1, heightShare, -1);
        constexpr double turnShare = 0.6;
        constexpr double standHeight = 5;
        const glm::dvec3 start =
            pack.field().toWorld(glm::dvec3(event.place.x, pack.fieldLevel + standHeight, event.place.y));
        constexpr double widening = 1.35;
        constexpr double widestFov = 100.0;
        return View{.eye = camera.eye,
                    .target = event.placed != 0 ? start : glm::mix(camera.target, opposite, turnShare),
                    .fov = static_cast<float>(std::min(widening * camera.fov, widestFov))};
    }
    return std::nullopt;
}

} // namespace

View viewOf(const Pack& pack, const Pack::Camera& camera, std::size_t scenario, double time) {
    const Pack::Scenario& played = pack.scenarios[scenario];
    const auto& events = *played.match.events;
    std::optional<View> cut;
    for (auto event =
             std::ranges::upper_bound(events, time - std::max(celebrationEnd, waveHold), {}, &MatchEvent::time);
         camera.director && event != events.end() && event->time <= time + goalLead; ++event) {
        // Nothing interrupts a goal but the next one.
        if (const auto view = cutFor(pack, camera, played, *event, time);
            view && (!cut || event->kind == EventKind::Goal)) {
            cut = view;
        }
    }
    const std::span<const BallKey> ball = *played.match.ball;
    return cut ? *cut
               : viewOf(camera.changesEnds ? atEndOfPlay(camera, pack, ball, time) : camera, pack.field(), ball, time);
}

} // namespace grandstand
