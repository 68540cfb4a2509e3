#include "core/edit/match/ScriptedEvents.h"

#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/WithIdAndName.h"

namespace grandstand {

Result<Id> addEvent(Project& project, const Id& scenario, double time, EventKind kind, TeamSide team) {
    return checkRoom(*schemaOf<Scenario>().list("events"), *project.scenarios.find(scenario)).map([&] {
        Scenario& owner = project.scenarios.edit(project.scenarios.indexOf(scenario));
        const ScriptedEvent event{.time = std::min(rounded(time, 10), longestMatch), .event = kind, .team = team};
        Id id = owner.events.add(withIdAndName({newId()}, event)).id;
        sortEvents(owner);
        return id;
    });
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
