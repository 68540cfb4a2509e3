#include "core/project/checks/ReferenceChecks.h"

#include "core/project/ItemPath.h"

namespace grandstand {

void checkReferences(const Project& project, Problems& problems) {
    forEachItem(project, [&](const Path& path) {
        const Node& node = path.back();
        if (node.schema->isDerived(*node.item)) {
            return;
        }
        for (const Parameter& parameter : node.schema->parameters) {
            if (!parameter.holdsId(*node.item)) {
                continue;
            }
            const Id target = std::get<std::string>(parameter.get(*node.item));
            const bool optional = !parameter.noneLabel.empty();
            if ((optional && target.empty()) || targetsOf(path, parameter).indexOf(target) >= 0) {
                continue;
            }
            Problem& problem = problems.emplace_back(
                Problem{.severity = Problem::Severity::Error,
                        .message = "The " + std::string(parameter.key) + " of " + mention(path) + " does not exist.",
                        .item = node.item->id});
            if (optional) {
                problem.fixLabel = "Clear it";
                problem.fix = [&parameter, id = node.item->id](Project& fixed) {
                    parameter.set(editItem(fixed, id), Id());
                };
            }
        }
    });
}

} // namespace grandstand
