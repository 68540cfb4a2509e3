#include "core/project/ProjectChecks.h"

#include "core/base/Text.h"
#include "core/project/ItemPath.h"

#include <numeric>
#include <set>

namespace grandstand {
namespace {

using Problems = std::vector<Problem>;
using enum Problem::Severity;

void checkStride(const Project& project, Problems& problems) {
    const CrowdSettings& crowd = *project.crowd;
    const int factor = std::gcd(crowd.stride, crowd.tableSize);
    if (factor == 1) {
        return;
    }
    int stride = crowd.stride;
    while (std::gcd(stride, crowd.tableSize) != 1) {
        --stride;
    }
    problems.push_back({Warning,
                        "The stride " + std::to_string(crowd.stride) + " shares the factor " + std::to_string(factor) +
                            " with the table size " + std::to_string(crowd.tableSize) + ", so some heights go unused.",
                        crowd.id, "Use " + std::to_string(stride),
                        [stride](Project& fixed) { fixed.crowd.edit().stride = stride; }});
}

void checkModesHaveSprites(const Project& project, Problems& problems) {
    if (project.modes.empty()) {
        problems.push_back({Warning, "There is no mode, so the crowd sits still.", project.crowd->id});
    }
    for (const Mode& mode : project.modes) {
        const Address* address = project.addressOf(mode.id, Density::Full);
        if (address != nullptr && std::accumulate(address->weights.begin(), address->weights.end(), 0.0) > 0) {
            continue;
        }
        const Id existing = address != nullptr ? address->id : Id();
        problems.push_back(
            {Warning, "Mode " + inQuotes(mode.name) + " has no sprites, so it shows the watching pose.",
             address != nullptr ? existing : mode.id, "Add a pose", [existing, mode = mode.id](Project& fixed) {
                 Address& cell = existing.empty() ? fixed.addresses.add({{newId()}}) : edit<Address>(fixed, existing);
                 cell.mode = mode;
                 cell.weights[0] = 1;
             }});
    }
}

void checkPoseRows(const Project& project, Problems& problems) {
    for (const Person& person : project.people) {
        for (const Picture& picture : person.pictures) {
            if (picture.rowsArePoses && !picture.rowsArePeople && picture.rows > poseCount) {
                problems.push_back({Warning,
                                    "A sheet of person " + inQuotes(person.name) + " has a pose a row and " +
                                        std::to_string(picture.rows) + " rows. There are " + std::to_string(poseCount) +
                                        " poses, so the rows after those are left out.",
                                    picture.id});
            }
        }
    }
}

void checkJumps(const Project& project, Problems& problems) {
    const Person* shortest = nullptr;
    for (const Person& person : project.people) {
        if (project.isSeated(person) && (shortest == nullptr || person.headLine() < shortest->headLine())) {
            shortest = &person;
        }
    }
    if (shortest == nullptr) {
        problems.push_back(
            {Warning, "Nobody has a share of the seats, so one built-in figure fills them all.", project.crowd->id});
        return;
    }
    for (const Mode& mode : project.modes) {
        const double jump = mode.center + mode.amplitude - shortest->headLine();
        if (jump <= highestJump + 1e-9) {
            continue;
        }
        const double top = shortest->headLine() + highestJump;
        const std::string who = shortest->pictures.empty() ? "the built-in people" : inQuotes(shortest->name);
        const std::string advice =
            shortest->pictures.empty() ? "" : " Check that person's height first: the whole crowd shares the mode.";
        problems.push_back({Warning,
                            "Mode " + inQuotes(mode.name) + " lifts " + who + " " + formatFixed(jump, 2) +
                                " m off the tread; a jump over " + formatNumber(highestJump) +
                                " m is too high for the sprite." + advice,
                            shortest->pictures.empty() ? mode.id : shortest->id, "Lower everybody's jump",
                            [top, id = mode.id](Project& fixed) {
                                auto& row = edit<Mode>(fixed, id);
                                row.amplitude = std::min(row.amplitude, highestJump);
                                row.center = std::min(row.center, std::floor((top - row.amplitude) * 100 + 1e-6) / 100);
                            }});
    }
}

/// The rule that starts another mode wherever rule `index` would answer an event of `relation`, or null.
/// `modes` holds each rule's mode.
const Rule* ruleOutranking(const Project& project, std::span<const Mode* const> modes, std::size_t index,
                           Relation relation) {
    const Rule& rule = project.rules[index];
    for (std::size_t other = 0; other < modes.size(); ++other) {
        const Rule& rival = project.rules[other];
        if (modes[other] == nullptr || modes[other] == modes[index] || rival.event != rule.event ||
            (rival.relation != relation && rival.relation != Relation::Any)) {
            continue;
        }
        const bool leavesSomeOut = rival.minimumPassion > rule.minimumPassion ||
                                   (modes[other]->cards && !modes[index]->cards) ||
                                   (rival.mode == project.crowd->waveMode && !project.crowd->waveTeam.empty());
        const int lead = modes[other]->priority - modes[index]->priority;
        if (!leavesSomeOut && (lead > 0 || (lead == 0 && other < index))) {
            return &rival;
        }
    }
    return nullptr;
}

void checkRulesCanWin(const Project& project, Problems& problems) {
    std::vector<const Mode*> modes;
    for (const Rule& rule : project.rules) {
        modes.push_back(project.modes.find(rule.mode));
    }
    const auto ranked = [&](const Rule& rule) {
        const Mode& mode = *project.modes.find(rule.mode);
        return inQuotes(mode.name) + " (priority " + std::to_string(mode.priority) + ")";
    };
    for (std::size_t index = 0; index < modes.size(); ++index) {
        const Rule& rule = project.rules[index];
        std::vector<const Rule*> winners;
        for (const Relation relation : {Relation::For, Relation::Against, Relation::Neutral}) {
            if (modes[index] != nullptr && (rule.relation == relation || rule.relation == Relation::Any)) {
                winners.push_back(ruleOutranking(project, modes, index, relation));
            }
        }
        if (!winners.empty() && std::ranges::count(winners, nullptr) == 0) {
            problems.push_back({Warning,
                                "The " + mention(pathTo(project, rule.id)) + " never starts " + ranked(rule) +
                                    ": an event starts one mode, and " + ranked(*winners.front()) +
                                    " outranks it. Change a priority, or give the other rule a higher minimum passion.",
                                rule.id});
        }
    }
}

void checkScenariosHaveTeams(const Project& project, Problems& problems) {
    for (const Scenario& scenario : project.scenarios) {
        for (const auto& [side, own, opponent] : {std::tuple("home", &Scenario::homeTeam, scenario.awayTeam),
                                                  std::tuple("away", &Scenario::awayTeam, scenario.homeTeam)}) {
            if (!(scenario.*own).empty()) {
                continue;
            }
            Problem& problem = problems.emplace_back(Problem{Warning,
                                                             "Scenario " + inQuotes(scenario.name) + " has no " + side +
                                                                 " team, so that side and its fans have no kit.",
                                                             scenario.id});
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

/// Finds the regions that were left behind when a scenario's team was changed.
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
            problems.push_back({Warning,
                                "The " + sideName + " side has no fans in scenario " + inQuotes(scenario.name) +
                                    ", because region " + inQuotes(idle->name) + " keeps to a team that does not play.",
                                idle->id, "Follow the " + sideName + " side",
                                [followed = side, left = idle->team](Project& fixed) {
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
        problems.push_back({Warning,
                            "Football needs a field of at least " + formatNumber(smallestPitch.x) + " x " +
                                formatNumber(smallestPitch.y) +
                                " m, so the play is shrunk to fit. Enlarge it, or choose another sport.",
                            field.id});
    }
}

void checkBranchLoops(const Project& project, Problems& problems) {
    for (const Species& species : project.species) {
        const std::vector<bool> inLoop = branchesInLoops(species);
        for (std::size_t index = 0; index < inLoop.size(); ++index) {
            const Branch& branch = species.branches[index];
            if (inLoop[index]) {
                problems.push_back(
                    {Error,
                     "Branch " + inQuotes(branch.name) + " of " + inQuotes(species.name) + " is its own ancestor.",
                     branch.id, "Detach it", [id = branch.id](Project& fixed) {
                         schemaOf<Branch>().parameter("parent")->set(editItem(fixed, id), Id());
                     }});
            }
        }
    }
}

void checkLeavesHaveBranches(const Project& project, Problems& problems) {
    for (const Species& species : project.species) {
        double weight = 0;
        for (const Branch& branch : species.branches) {
            weight += branch.leafWeight;
        }
        for (const LeafGroup& group : species.leafGroups) {
            if (group.rule == LeafRule::Branches && leafCountOf(species, group) > 0 && weight == 0) {
                problems.push_back({Warning,
                                    "No branch of " + inQuotes(species.name) + " takes leaves, so the " +
                                        std::to_string(group.count) + " of " + inQuotes(group.name) + " do not show.",
                                    group.id});
            }
        }
    }
}

void checkPaint(const Project& project, Problems& problems) {
    const auto isStray = [regions = project.regions](const PaintRun& run) { return regions.indexOf(run.value) < 0; };
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            if (std::ranges::any_of(block.paint, isStray)) {
                problems.push_back({Error,
                                    "Block " + inQuotes(block.name) + " is painted with a region that does not exist.",
                                    block.id, "Wipe that paint", [isStray, id = block.id](Project& fixed) {
                                        std::erase_if(edit<Block>(fixed, id).paint, isStray);
                                    }});
            }
        }
    }
}

void checkLostSeats(const Project& project, Problems& problems) {
    for (const PlacedModel& model : project.models) {
        for (const LostStand& stand : model.lostStands) {
            int seats = 0;
            for (const Block& block : stand.blocks) {
                for (const SeatRun& run : block.listed) {
                    seats += run.count;
                }
                for (const PaintRun& run : block.removed) {
                    seats -= run.count;
                }
            }
            if (seats > 0) {
                problems.push_back({Warning,
                                    "Model " + inQuotes(model.name) + " has lost " + counted(seats, "seat") + " of " +
                                        inQuotes(stand.name) +
                                        ". Their paint, names and settings are kept in case they return.",
                                    stand.id, "Discard them", [owner = model.id, id = stand.id](Project& fixed) {
                                        std::erase_if(edit<PlacedModel>(fixed, owner).lostStands.ownItems(),
                                                      [&](const Shared<Item>& each) { return each->id == id; });
                                    }});
            }
        }
    }
}

/// A merge can leave these, and a table could not tell them apart.
void checkRepeats(const Project& project, Problems& problems) {
    std::set<std::string> names;
    for (const Mode& mode : project.modes) {
        if (!names.insert(mode.name).second) {
            problems.push_back({Warning, "Another mode is also called " + inQuotes(mode.name) + ".", mode.id});
        }
    }
    for (const Address& address : project.addresses) {
        if (project.addressOf(address.mode, address.density) != &address) {
            problems.push_back(
                {Warning, "The " + mention(pathTo(project, address.id)) + " repeats an earlier one, and is unused.",
                 address.id, "Remove it", [id = address.id](Project& fixed) {
                     std::erase_if(fixed.addresses.ownItems(),
                                   [&](const Shared<Item>& each) { return each->id == id; });
                 }});
        }
    }
}

void checkReferences(const Project& project, Problems& problems) {
    forEachItem(project, [&](const Path& path) {
        const Node& node = path.back();
        if (node.as<Branch>() != nullptr && !node.as<Branch>()->isByHand()) {
            return;
        }
        for (const Parameter& parameter : node.schema->parameters) {
            if (parameter.kind != Parameter::Kind::Reference) {
                continue;
            }
            const Id target = std::get<std::string>(parameter.get(*node.item));
            const bool optional = !parameter.noneLabel.empty();
            if ((optional && target.empty()) || targetsOf(path, parameter).indexOf(target) >= 0) {
                continue;
            }
            Problem& problem = problems.emplace_back(
                Problem{Error, "The " + std::string(parameter.key) + " of " + mention(path) + " does not exist.",
                        node.item->id});
            if (optional) {
                problem.fixLabel = "Clear it";
                problem.fix = [&parameter, id = node.item->id](Project& fixed) {
                    parameter.set(editItem(fixed, id), Id());
                };
            }
        }
    });
}

} // namespace

std::vector<Problem> checkProject(const Project& project) {
    Problems problems;
    for (const auto check : {checkReferences, checkPaint, checkLostSeats, checkBranchLoops, checkLeavesHaveBranches,
                             checkRepeats, checkStride, checkModesHaveSprites, checkRulesCanWin, checkJumps,
                             checkPoseRows, checkScenariosHaveTeams, checkSidesHaveFans, checkPitchSize}) {
        check(project, problems);
    }
    return problems;
}

} // namespace grandstand
