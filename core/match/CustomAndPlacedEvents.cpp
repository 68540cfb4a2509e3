#include "core/match/CustomAndPlacedEvents.h"

#include <algorithm>

namespace grandstand {
namespace {

void setPlace(MatchEvent& event, const ScriptedEvent& scripted) {
    event.place = scripted.place;
    event.placed = 1;
}

/// The event that the play has made of `scripted`, unless that has its place already; or null.
MatchEvent* playedAs(std::span<MatchEvent> events, const ScriptedEvent& scripted, double time) {
    constexpr double slackSeconds = 1e-3;
    for (auto event = std::ranges::lower_bound(events, time - slackSeconds, {}, &MatchEvent::time);
         event != events.end() && event->time <= time + slackSeconds; ++event) {
        // The play gives a goal for nobody to the home side.
        const bool sameSide = event->team == scripted.team || (isGoal(*event) && scripted.team == TeamSide::None);
        if (event->kind == scripted.event.kind() && sameSide && event->placed == 0) {
            return &*event;
        }
    }
    return nullptr;
}

std::uint8_t periodAt(std::span<const MatchEvent> events, double time) {
    const auto next = std::ranges::lower_bound(events, time, {}, &MatchEvent::time);
    return next != events.end() ? next->period : events.empty() ? 1 : events.back().period;
}

} // namespace

List<ScriptedEvent> withoutCustomEvents(List<ScriptedEvent> script) {
    std::erase_if(script.ownItems(),
                  [](const Shared<Item>& item) { return static_cast<const ScriptedEvent&>(*item).event.isCustom(); });
    return script;
}

void addCustomEventsAndPlaces(MatchRecording& match, const List<ScriptedEvent>& script,
                              const List<CustomEvent>& customEvents, double latest) {
    std::vector<MatchEvent> events(match.events.begin(), match.events.end());
    std::vector<MatchEvent> added;
    for (const ScriptedEvent& scripted : script) {
        const double time = std::min(scripted.time, latest);
        MatchEvent* event = nullptr;
        if (!scripted.event.isCustom()) {
            event = scripted.hasPlace ? playedAs(events, scripted, time) : nullptr;
        } else if (const auto kind = scripted.event.kindAmong(customEvents)) {
            event = &added.emplace_back(MatchEvent{
                .time = time,
                .place =
                    scripted.placed ? glm::vec2(scripted.x, scripted.z) : inPlan(ballAt(*match.ball, time).position),
                .kind = *kind,
                .team = scripted.team,
                .period = scripted.period > 0 ? static_cast<std::uint8_t>(scripted.period) : periodAt(events, time)});
        }
        if (event != nullptr && scripted.hasPlace) {
            setPlace(*event, scripted);
        }
    }
    std::ranges::stable_sort(added, {}, &MatchEvent::time);
    const auto firstAdded = events.insert(events.end(), added.begin(), added.end());
    std::ranges::inplace_merge(events, firstAdded, {}, &MatchEvent::time);
    match.events = Records(std::move(events));
}

} // namespace grandstand
