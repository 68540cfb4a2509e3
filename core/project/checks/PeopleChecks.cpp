#include "core/project/checks/PeopleChecks.h"

#include "core/base/Text.h"
#include "core/project/ItemPath.h"

#include <algorithm>
#include <utility>

namespace grandstand {
namespace {

/// How far, in metres, a mode may lift somebody's feet before the jump looks wrong.
constexpr double highestJump = 0.4;

} // namespace

void checkJumps(const Project& project, Problems& problems) {
    // A small character may be a cartoon, which stands on its chair.
    const auto headOf = [](const Person& person) {
        return person.hasModel() && person.height < builtInHeadLine
                   ? std::min<double>(person.height + chairPanHeight, builtInHeadLine)
                   : person.headLine();
    };
    const Person* shortest = nullptr;
    for (const Person& person : project.people) {
        if (project.isSeated(person) && (shortest == nullptr || headOf(person) < headOf(*shortest))) {
            shortest = &person;
        }
    }
    if (shortest == nullptr) {
        problems.push_back({.message = "Nobody has a share of the seats, so one built-in figure fills them all.",
                            .item = project.crowd->id});
        return;
    }
    for (const Mode& mode : project.modes) {
        const double jump = mode.center + mode.amplitude - headOf(*shortest);
        if (jump <= highestJump + 1e-9) {
            continue;
        }
        const double top = headOf(*shortest) + highestJump;
        const std::string who = shortest->isBuiltIn() ? "the built-in people" : inQuotes(shortest->name);
        const std::string advice =
            shortest->isBuiltIn() ? "" : " Check that person's height first: the whole crowd shares the mode.";
        problems.push_back({.message = "Mode " + inQuotes(mode.name) + " lifts " + who + " " + formatFixed(jump, 2) +
                                       " m off the tread; a jump over " + formatNumber(highestJump) +
                                       " m is too high for the sprite." + advice,
                            .item = shortest->isBuiltIn() ? mode.id : shortest->id,
                            .fixLabel = "Lower everybody's jump",
                            .fix = [top, id = mode.id](Project& fixed) {
                                auto& row = edit<Mode>(fixed, id);
                                row.amplitude = std::min(row.amplitude, highestJump);
                                row.center = std::min(row.center, std::floor((top - row.amplitude) * 100 + 1e-6) / 100);
                            }});
    }
}

void checkPoseRows(const Project& project, Problems& problems) {
    for (const Person& person : project.people) {
        for (const Picture& picture : person.pictures) {
            const auto given = std::ranges::count_if(
                picture.rowPoses, [&](const Id& pose) { return pose.empty() || project.poses.indexOf(pose) >= 0; });
            if (!picture.hasPoseARow() || given >= picture.rows) {
                continue;
            }
            Problem problem{.message = "A sheet of person " + inQuotes(person.name) + " has a pose a row and " +
                                       std::to_string(picture.rows) + " rows, but only " +
                                       counted(static_cast<std::size_t>(given), "pose") +
                                       ", so the other rows are left out.",
                            .item = picture.id};
            Picture filled = picture;
            filled.assignRowPoses(project.poses);
            if (filled.rowPoses.size() > picture.rowPoses.size()) {
                problem.fixLabel = "Give them the unused poses";
                problem.fix = [id = picture.id](Project& fixed) {
                    edit<Picture>(fixed, id).assignRowPoses(fixed.poses);
                };
            }
            problems.push_back(std::move(problem));
        }
    }
}

} // namespace grandstand
