#include "core/project/Project.h"

#include "core/project/schema/SchemaBuilder.h"
#include "core/runtime/pack/PackLimits.h"

namespace grandstand {

const Address* Project::addressOf(const Id& mode, Density density) const {
    for (const Address& address : addresses) {
        if (address.mode == mode && address.density == density) {
            return &address;
        }
    }
    return nullptr;
}

template <>
const Schema& schemaOf<Project>() {
    static const Schema schema =
        SchemaBuilder<Project>("project")
            .named()
            .reference("defaultScenario", "Default scenario", &Project::defaultScenario, "scenarios", "First scenario",
                       "The one that plays unless another is asked for.")
            .reference("profile", "Export profile", &Project::profile, "profiles", "None",
                       "The detail that the preview shows and an export keeps. With none, nothing is reduced.")
            .flag("exportMatches", "Export matches", &Project::exportMatches,
                  "Off, a pack holds no events or tracks, for a game that brings its own.")
            .list("field", "Field", &Project::field)
            .list("crowd", "Crowd", &Project::crowd)
            .list("stands", "Stands", &Project::stands, 10000)
            .list("regions", "Regions", &Project::regions, maxRegions - 1)
            .list("teams", "Teams", &Project::teams, 255)
            .list("modes", "Modes", &Project::modes, maxModes)
            .list("addresses", "Texture addresses", &Project::addresses, 2 * std::size_t{maxModes})
            .withExtraParameters([](const Project& project) { return weightParameters(project.poses); })
            .list("poses", "Poses", &Project::poses, maxPoses)
            .list("rules", "Rules", &Project::rules, 1000)
            .list("customEvents", "Custom events", &Project::customEvents, maxCustomEvents)
            .list("people", "People", &Project::people, maxPersons)
            .list("zones", "Gaze zones", &Project::zones, 256)
            .list("species", "Species", &Project::species, 256)
            .list("trees", "Trees", &Project::trees, 100000)
            .list("reeds", "Reed beds", &Project::reeds, 1000)
            .list("models", "Models", &Project::models, 10000)
            .list("cameras", "Cameras", &Project::cameras, 1000)
            .list("scenarios", "Scenarios", &Project::scenarios, 100)
            .list("profiles", "Export profiles", &Project::profiles, 100)
            .list("budgets", "Budgets", &Project::budgets)
            .list("cardDisplays", "Card displays", &Project::cardDisplays, 10000)
            .build();
    return schema;
}

} // namespace grandstand
