#include "app/cli/ProjectOrPackInput.h"

#include "app/cli/ProgressMeter.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/export/Exports.h"
#include "core/export/PackBudgets.h"
#include "core/formats/pack/PackFiles.h"

#include <CLI/Error.hpp>

#include <iostream>

namespace grandstand {

Result<Bake> bakeProject(const Project& project, const std::string& path, const BakeOptions& options) {
    // Made when sprites are first drawn, so that Ctrl+C ends any other bake at once.
    std::optional<ProgressMeter> meter;
    BakeOptions metered = options;
    metered.progress = [&](double share) {
        const bool goesOn = (meter ? *meter : meter.emplace("Baking sprites"))(share);
        if (goesOn && share >= 1) {
            meter.reset();
        }
        return goesOn;
    };
    return Baker().bake(project, metered).map_error(errorIn(path));
}

Result<Bake> bakeAgainstBudgets(const Project& project, const std::string& path) {
    return bakeProject(project, path, {}).map([&](Bake bake) {
        const Pack exported = packToExport(project, *bake.pack);
        std::ranges::move(checkBudgets(*project.budgets, exported, heaviestFrameOf(exported)),
                          std::back_inserter(bake.problems));
        return bake;
    });
}

Result<Bake> openInput(const std::string& path, const BakeOptions& options) {
    if (isPackPath(path)) {
        return loadPack(path, options.pictures).map([](Pack pack) { return Bake{share(std::move(pack))}; });
    }
    return loadProject(path).and_then([&](const Project& project) { return bakeProject(project, path, options); });
}

std::string_view severityName(Problem::Severity severity) {
    return severity == Problem::Severity::Error ? "error" : "warning";
}

void printProblems(std::span<const Problem> problems, Problem::Severity least) {
    for (const Problem& problem : problems) {
        if (problem.severity >= least || !problem.missing.empty()) {
            std::cerr << severityName(problem.severity) << ": " << problem.message << '\n';
        }
    }
}

std::optional<glm::vec3> pointOf(const std::vector<double>& numbers, const std::string& option) {
    if (numbers.empty()) {
        return std::nullopt;
    }
    if (numbers.size() != 3) {
        throw CLI::ValidationError(option, "must be three numbers, as X,Y,Z");
    }
    return glm::vec3(numbers[0], numbers[1], numbers[2]);
}

} // namespace grandstand
