#pragma once

#include "core/bake/Baker.h"
#include "core/base/Text.h"

namespace grandstand {

/// Bakes `project`, which came from `path`.
Result<Bake> bakeProject(const Project& project, const std::string& path, const BakeOptions& options);

/// A pack as it is, or a project baked. Without pictures it can be counted and traced, but not drawn.
Result<Bake> openInput(const std::string& path, const BakeOptions& options);

/// Bakes with pictures, and lists the budgets that the pack is over among the problems.
Result<Bake> bakeAgainstBudgets(const Project& project, const std::string& path);

/// To standard error, a line each. Missing files are printed whatever their severity.
void printProblems(std::span<const Problem> problems, Problem::Severity least);

std::string_view severityName(Problem::Severity severity);

/// The index of the one of `items` that is called `name`. An empty name is the first.
template <class Named>
Result<std::size_t> indexCalled(const std::vector<Named>& items, const std::string& name, const std::string& noun) {
    std::vector<std::string_view> names;
    for (const Named& item : items) {
        names.emplace_back(item.name);
    }
    auto found = name.empty() ? names.begin() : std::ranges::find(names, name);
    if (found == names.end()) {
        found = std::ranges::find_if(names, [&](std::string_view each) { return sameName(each, name); });
    }
    if (found == names.end()) {
        return fail("there is no " + noun + " " + inQuotes(name) +
                    (names.empty() ? "" : "; choose " + listAlternatives(names)));
    }
    return found - names.begin();
}

/// Throws a usage error unless `numbers` are three or none.
std::optional<glm::vec3> pointOf(const std::vector<double>& numbers, const std::string& option);

} // namespace grandstand
