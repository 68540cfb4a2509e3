#pragma once

#include "core/base/Error.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <functional>
#include <span>

namespace grandstand {

/// What the chosen command does once all arguments have been parsed. An error is the input's fault.
using Action = std::function<Result<>()>;

/// Each adds its commands to `app`. The one that is chosen sets `action`.
void addNewCommand(CLI::App& app, Action& action);
void addTableCommand(CLI::App& app, Action& action);
void addSchemaCommand(CLI::App& app, Action& action);
void addImportCommand(CLI::App& app, Action& action);
void addExportCommand(CLI::App& app, Action& action);
void addReloadCommand(CLI::App& app, Action& action);
void addBareSeatingCommand(CLI::App& app, Action& action);
void addPartsCommand(CLI::App& app, Action& action);
void addRelinkAndCollectCommands(CLI::App& app, Action& action);
void addInfoAndCheckCommands(CLI::App& app, Action& action);
void addTraceCommand(CLI::App& app, Action& action);
void addRenderCommand(CLI::App& app, Action& action);

/// Makes `command` run `run` on its `options`.
template <class Options>
void onChosen(CLI::App& command, Action& action, const std::shared_ptr<Options>& options,
              Result<> (*run)(const Options&)) {
    command.callback([&action, options, run] { action = [options, run] { return run(*options); }; });
}

/// Adds an option of three numbers, such as `--eye 0,20,60`.
CLI::Option* addPoint(CLI::App& command, const std::string& name, std::vector<double>& point, const std::string& help);
CLI::Option* addTime(CLI::App& command, double& time);

/// Like `CLI::Range`, which lets "nan" through.
CLI::Validator between(double low, double high);

/// For `transform`: takes any of `names`, in any letter case.
inline CLI::Validator oneOf(std::span<const std::string_view> names) {
    return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case);
}

template <class Named>
std::vector<std::string> namesIn(const Named& all) {
    std::vector<std::string> names;
    for (const auto& each : all) {
        names.emplace_back(each.name);
    }
    return names;
}

template <class Enum>
Enum enumCalled(std::span<const std::string_view> names, const std::string& name) {
    return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

} // namespace grandstand
