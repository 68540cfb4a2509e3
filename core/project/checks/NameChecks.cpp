#include "core/project/checks/NameChecks.h"

#include "core/base/NameKey.h"
#include "core/base/Text.h"

#include <set>

namespace grandstand {
namespace {

void checkNamesIn(const ItemList& list, const std::string& noun, Result<> (*checkName)(const std::string&),
                  Problems& problems) {
    std::set<std::string> keys;
    for (const Shared<Item>& item : list.items()) {
        Result<> allowed = checkName(item->name);
        if (sameName(item->name, "")) {
            allowed = fail("a name cannot be empty");
        } else if (!keys.insert(nameKeyOf(item->name)).second) {
            allowed = fail("another " + noun + " has that name");
        }
        if (!allowed) {
            problems.push_back(
                {.severity = Problem::Severity::Error,
                 .message = "Rename the " + noun + " " + inQuotes(item->name) + ": " + allowed.error().message + ".",
                 .item = item->id});
        }
    }
}

} // namespace

Result<> checkPoseName(const std::string& name) {
    for (const Parameter& column : schemaOf<Address>().parameters) {
        if (sameName(name, column.key) || sameName(name, column.label)) {
            return fail("the texture address table already has a column called " + inQuotes(name));
        }
    }
    return {};
}

Result<> checkCustomEventName(const std::string& name) {
    if (std::ranges::any_of(eventNames, [&](std::string_view standard) { return sameName(name, standard); })) {
        return fail("a standard event is already called " + inQuotes(name));
    }
    return {};
}

void checkPoseAndEventNames(const Project& project, Problems& problems) {
    checkNamesIn(project.poses, "pose", checkPoseName, problems);
    checkNamesIn(project.customEvents, "custom event", checkCustomEventName, problems);
}

} // namespace grandstand
