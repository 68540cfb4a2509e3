#include "core/edit/models/StandInsertion.h"

#include "core/edit/items/ItemNames.h"
#include "core/project/checks/LimitChecks.h"
#include "core/stands/seats/SeatLayout.h"

#include <set>

namespace grandstand {
namespace {

/// Gives what is new in `stand` an id, a name and a number, and another name to what returns and finds its own taken.
void nameAndNumber(Stand& stand, const Project& project, int& number) {
    if (project.stands.indexOf(stand.id) < 0) {
        stand.id = stand.id.empty() ? newId() : stand.id;
        stand.name = unusedName(project.stands, stand.name);
    }
    std::multiset<std::string> names;
    for (const Block& block : stand.blocks) {
        names.insert(block.name);
    }
    for (std::size_t index = 0, count = 0; index < stand.blocks.size(); ++index) {
        if (!stand.blocks[index].id.empty() && names.count(stand.blocks[index].name) == 1) {
            continue;
        }
        Block& block = stand.blocks.edit(index);
        names.erase(names.find(block.name));
        if (block.id.empty()) {
            block.id = newId();
            block.number = number++;
        }
        do {
            block.name = stand.name + " " + std::to_string(++count);
        } while (names.contains(block.name));
    }
}

} // namespace

Result<SeatingReport> addStands(Project& project, std::vector<Stand> stands, int firstNumber) {
    SeatingReport report{.stands = stands.size()};
    std::size_t next = 0;
    while (!stands.empty() && next < project.stands.size() && project.stands[next].model != stands.front().model) {
        ++next;
    }
    for (Stand& stand : stands) {
        const bool isNew = stand.id.empty();
        nameAndNumber(stand, project, firstNumber);
        report.blocks += stand.blocks.size();
        report.seats += capacityOf(stand);
        if (const int index = project.stands.indexOf(stand.id); index >= 0) {
            for (const Block& drawn : project.stands[index].blocks) {
                stand.blocks.add(drawn);
            }
            project.stands.edit(index) = stand;
            next = index + 1;
        } else {
            auto& all = project.stands.ownItems();
            all.insert(isNew ? all.end() : all.begin() + static_cast<std::ptrdiff_t>(next++), share(stand));
        }
    }
    return checkSeatCount(capacityOf(project)).and_then([&] { return checkLimits(project); }).map([&] {
        return report;
    });
}

} // namespace grandstand
