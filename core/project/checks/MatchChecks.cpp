#include "core/project/checks/MatchChecks.h"

#include "core/base/Text.h"
#include "core/project/ItemPath.h"

namespace grandstand {

void checkScenariosHaveTeams(const Project& project, Problems& problems) {
    for (const Scenario& scenario : project.scenarios) {
        for (const auto& [side, own, opponent] : {std::tuple("home", &Scenario::homeTeam, scenario.awayTeam),
                                                  std::tuple("away", &Scenario::awayTeam, scenario.homeTeam)}) {
            if (!(scenario.*own).empty()) {
                continue;
            }
            Problem& problem =
                problems.emplace_back(Problem{.message = "Scenario " + inQuotes(scenario.name) + " has no " + side +
                                                         " team, so that side and its fans have no kit.",
                                              .item = scenario.id});
            const auto& teams = project.teams.items();
            if (const auto idle =
                    std::ranges::find_if(teams, [id = opponent](const auto& team) { return team->id != id; });
                idle != teams.end()) {
                problem.fixLabel = "Give it a team";
                problem.fix = [member = own, team = (*idle)->id, id = scenario.id](Project& fixed) {
                    edit<Scenario>(fixed, id).*member = team;
                };
            }
        }
    }
}

void checkSidesHaveFans(const Project& project, Problems& problems) {
    for (const Scenario& scenario : project.scenarios) {
        for (const auto& [side, team] :
             {std::pair(TeamSide::Home, scenario.homeTeam), std::pair(TeamSide::Away, scenario.awayTeam)}) {
            const Region* idle = nullptr;
            bool hasFans = team.empty();
            for (const Region& region : project.regions) {
                hasFans = hasFans || region.followedSide() == side || region.team == team;
                if (!region.team.empty() && region.team != scenario.homeTeam && region.team != scenario.awayTeam) {
                    idle = &region;
                }
            }
            if (hasFans || idle == nullptr) {
                continue;
            }
            const std::string sideName(teamSideNames[static_cast<std::size_t>(side)]);
            problems.push_back({.message = "The " + sideName + " side has no fans in scenario " +
                                           inQuotes(scenario.name) + ", because region " + inQuotes(idle->name) +
                                           " keeps to a team that does not play.",
                                .item = idle->id,
                                .fixLabel = "Follow the " + sideName + " side",
                                .fix = [followed = side, left = idle->team](Project& fixed) {
                                    for (std::size_t index = 0; index < fixed.regions.size(); ++index) {
                                        if (fixed.regions[index].team == left) {
                                            Region& region = fixed.regions.edit(index);
                                            region.team.clear();
                                            region.side = followed;
                                        }
                                    }
                                }});
        }
    }
}

void checkPitchSize(const Project& project, Problems& problems) {
    const Field& field = *project.field;
    if (field.sport == Sport::Football && (field.length < smallestPitch.x || field.width < smallestPitch.y)) {
        problems.push_back({.message = "Football needs a field of at least " + formatNumber(smallestPitch.x) + " x " +
                                       formatNumber(smallestPitch.y) +
                                       " m, so the play is shrunk to fit. Enlarge it, or choose another sport.",
                            .item = field.id});
    }
}

} // namespace grandstand
