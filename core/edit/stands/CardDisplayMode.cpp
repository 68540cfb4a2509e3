#include "core/edit/stands/CardDisplayMode.h"

#include "core/edit/items/ItemNames.h"
#include "core/edit/items/TemplateIds.h"
#include "core/project/ItemPath.h"

namespace grandstand {

Result<Id> ensureDisplayMode(Project& project) {
    const Mode* existing = nullptr;
    for (const Mode& mode : project.modes) {
        if (mode.cards && (existing == nullptr || existing->name != "display")) {
            existing = &mode;
        }
    }
    if (existing != nullptr) {
        return existing->id;
    }
    // It holds through ordinary play, and drops for a chance or a goal.
    const Vibration held{.amplitude = 0.01,
                         .period = 2.5,
                         .center = 1.72,
                         .duration = 15,
                         .spread = 0.5,
                         .shape = Shape::Noise,
                         .priority = 65,
                         .blend = 1,
                         .cards = true};
    const PoseWeights poses{{poseShowing(project.poses, BuiltInPose::ScarfOverhead).id, 1}};
    const Id mode =
        project.modes.add({{spareId(project, "mode", "display"), unusedName(project.modes, "display")}, held}).id;
    project.addresses.add({{spareId(project, "address", "display")}, {}, mode, Density::Full, poses});
    project.rules.add({{spareId(project, "rule", "display")}, {Relation::Any}, EventKind::KickOff, mode});
    for (const std::string_view key : {"modes", "addresses", "rules"}) {
        if (const ChildList& list = *schemaOf<Project>().list(key); list.in(project).size() > list.limit) {
            return fail("there is no room in the tables for a mode that raises the cards");
        }
    }
    return mode;
}

std::optional<EventKind> cueOf(const Project& project, const Id& mode) {
    std::vector<EventReference> events;
    for (const Rule& rule : project.rules) {
        if (rule.mode == mode) {
            events.push_back(rule.event);
        }
    }
    return events.size() == 1 && !events.front().isCustom() ? std::optional(events.front().kind()) : std::nullopt;
}

void setCue(Project& project, const Id& mode, EventKind event) {
    if (cueOf(project, mode) != event) {
        std::erase_if(project.rules.ownItems(),
                      [&](const Shared<Item>& rule) { return static_cast<const Rule&>(*rule).mode == mode; });
        // Nobody celebrates a goal against their own side.
        project.rules.add({{newId()}, {event == EventKind::Goal ? Relation::For : Relation::Any}, event, mode});
    }
    const auto highest = static_cast<int>(schemaOf<Mode>().parameter("priority")->range.high);
    int priority = project.modes.find(mode)->priority;
    for (const Rule& rule : project.rules) {
        if (const Mode* rival = project.modes.find(rule.mode); rival != nullptr && rule.event == event) {
            priority = std::max(priority, std::min(rival->priority + (rival->id == mode ? 0 : 1), highest));
        }
    }
    edit<Mode>(project, mode).priority = priority;
}

} // namespace grandstand
