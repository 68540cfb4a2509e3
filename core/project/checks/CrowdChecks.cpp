#include "core/project/checks/CrowdChecks.h"

#include "core/base/Text.h"
#include "core/project/ItemPath.h"

#include <numeric>
#include <set>

namespace grandstand {
namespace {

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

} // namespace

void checkRepeatedModeNames(const Project& project, Problems& problems) {
    std::set<std::string> names;
    for (const Mode& mode : project.modes) {
        if (!names.insert(mode.name).second) {
            problems.push_back(
                {.message = "Another mode is also called " + inQuotes(mode.name) + ".", .item = mode.id});
        }
    }
}

void checkRepeatedAddresses(const Project& project, Problems& problems) {
    for (const Address& address : project.addresses) {
        if (project.addressOf(address.mode, address.density) != &address) {
            problems.push_back(
                {.message = "The " + mention(pathTo(project, address.id)) + " repeats an earlier one, and is unused.",
                 .item = address.id,
                 .fixLabel = "Remove it",
                 .fix = [id = address.id](Project& fixed) {
                     std::erase_if(fixed.addresses.ownItems(),
                                   [&](const Shared<Item>& each) { return each->id == id; });
                 }});
        }
    }
}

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
    problems.push_back({.message = "The stride " + std::to_string(crowd.stride) + " shares the factor " +
                                   std::to_string(factor) + " with the table size " + std::to_string(crowd.tableSize) +
                                   ", so some heights go unused.",
                        .item = crowd.id,
                        .fixLabel = "Use " + std::to_string(stride),
                        .fix = [stride](Project& fixed) { fixed.crowd.edit().stride = stride; }});
}

void checkModesHaveSprites(const Project& project, Problems& problems) {
    if (project.modes.empty()) {
        problems.push_back({.message = "There is no mode, so the crowd sits still.", .item = project.crowd->id});
    }
    for (const Mode& mode : project.modes) {
        const Address* address = project.addressOf(mode.id, Density::Full);
        if (address != nullptr && address->totalWeight() > 0) {
            continue;
        }
        const Pose& pose = poseShowing(project.poses, BuiltInPose::Watching);
        const Id existing = address != nullptr ? address->id : Id();
        problems.push_back(
            {.message = "Mode " + inQuotes(mode.name) + " has no sprites, so it shows the " + pose.name + " pose.",
             .item = address != nullptr ? existing : mode.id,
             .fixLabel = "Add a pose",
             .fix = [existing, mode = mode.id, pose = pose.id](Project& fixed) {
                 Address& cell = existing.empty() ? fixed.addresses.add({{newId()}}) : edit<Address>(fixed, existing);
                 cell.mode = mode;
                 cell.setWeight(pose, 1);
             }});
    }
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
            problems.push_back(
                {.message = "The " + mention(pathTo(project, rule.id)) + " never starts " + ranked(rule) +
                            ": an event starts one mode, and " + ranked(*winners.front()) +
                            " outranks it. Change a priority, or give the other rule a higher minimum passion.",
                 .item = rule.id});
        }
    }
}

} // namespace grandstand
