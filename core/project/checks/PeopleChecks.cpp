#include "core/project/checks/PeopleChecks.h"

#include "core/base/Text.h"
#include "core/project/ItemPath.h"

#include <utility>

namespace grandstand {
namespace {

/// How far, in metres, a mode may lift somebody's feet before the jump looks wrong.
constexpr double highestJump = 0.4;

} // namespace

void checkJumps(const Project& project, Problems& problems) {
    const Person* shortest = nullptr;
    for (const Person& person : project.people) {
        if (project.isSeated(person) && (shortest == nullptr || person.headLine() < shortest->headLine())) {
            shortest = &person;
        }
    }
    if (shortest == nullptr) {
        problems.push_back({.message = "Nobody has a share of the seats, so one built-in figure fills them all.",
                            .item = project.crowd->id});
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
        problems.push_back({.message = "Mode " + inQuotes(mode.name) + " lifts " + who + " " + formatFixed(jump, 2) +
                                       " m off the tread; a jump over " + formatNumber(highestJump) +
                                       " m is too high for the sprite." + advice,
                            .item = shortest->pictures.empty() ? mode.id : shortest->id,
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
            if (picture.hasPoseARow() && std::cmp_greater(picture.rows, project.poses.size())) {
                problems.push_back({.message = "A sheet of person " + inQuotes(person.name) + " has a pose a row and " +
                                               std::to_string(picture.rows) + " rows. The project has " +
                                               counted(project.poses.size(), "pose") +
                                               ", so the rows after those are left out.",
                                    .item = picture.id});
            }
        }
    }
}

} // namespace grandstand
