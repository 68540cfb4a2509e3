#include "core/edit/match/ScriptedEvents.h"

#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/TurnAndShift.h"
#include "core/edit/items/WithIdAndName.h"

namespace grandstand {

Result<Id> addEvent(Project& project, const Id& scenario, double time, const EventReference& event, TeamSide team,
                    const std::optional<glm::dvec2>& place) {
    return checkRoom(*schemaOf<Scenario>().list("events"), *project.scenarios.find(scenario)).map([&] {
        Scenario& owner = project.scenarios.edit(project.scenarios.indexOf(scenario));
        const ScriptedEvent scripted{
            .time = std::min(rounded(time, 10), longestMatch),
            .event = event,
            .team = team,
            .hasPlace = place.has_value(),
            .place =
                place ? clampedFor<ScriptedEvent>("place", glm::dvec2(tidy(place->x), tidy(place->y))) : glm::dvec2(0)};
        Id id = owner.events.add(withIdAndName({newId()}, scripted)).id;
        sortEvents(owner);
        return id;
    });
}

bool startsWave(const Project& project, const EventReference& event) {
    for (const Rule& rule : project.rules) {
        if (rule.event == event && rule.mode == project.crowd->waveMode) {
            return true;
        }
    }
    return false;
}

void moveEvent(Project& project, const Id& event, double time) {
    auto& moved = edit<ScriptedEvent>(project, event);
    moved.time = std::clamp(rounded(time, 10), 0.0, longestMatch);
    moved.period = 0;
    sortEvents(edit<Scenario>(project, Id(pathTo(project, event)[1].item->id)));
}

void sortEvents(Scenario& scenario) {
    std::ranges::stable_sort(scenario.events.ownItems(), {},
                             [](const Shared<Item>& item) { return static_cast<const ScriptedEvent&>(*item).time; });
}

} // namespace grandstand
