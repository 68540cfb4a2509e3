#include "app/cli/Commands.h"
#include "app/cli/ProjectOrPackInput.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/export/Exports.h"
#include "core/export/PackSizes.h"
#include "core/formats/pack/PackFiles.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace grandstand {
namespace {

using Json = nlohmann::ordered_json;

struct ReportOptions {
    std::string input;
    bool json = false;
    bool strict = false;
};

void printJson(const Json& json) {
    std::cout << json.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

template <class Named>
Json namesOf(const std::vector<Named>& items) {
    Json names = Json::array();
    for (const Named& item : items) {
        names.push_back(item.name);
    }
    return names;
}

Json regionsOf(const Pack& pack) {
    std::vector<std::size_t> seats(pack.crowd.regions.size());
    for (const SeatRecord& seat : pack.crowd.seats) {
        ++seats[seat.region];
    }
    Json regions = Json::array();
    for (const Pack::Region& region : pack.crowd.regions) {
        regions.push_back({{"name", region.name},
                           {"team", region.team < 0 ? Json() : Json(pack.teams[region.team])},
                           {"seats", seats[regions.size()]}});
    }
    return regions;
}

Json summaryOf(const Pack& pack) {
    const Pack::Crowd& crowd = pack.crowd;
    Json species = Json::array();
    for (const Pack::Species& each : pack.species) {
        const auto weakest = std::ranges::min_element(each.groups, {}, &Pack::LeafGroup::guardAngle);
        species.push_back({{"name", each.name},
                           {"leaves", each.leafCount()},
                           {"guardDegrees", each.groups.empty() ? 0 : weakest->guardAngle}});
    }
    int sprites = 0;
    for (const Pack::Person& person : crowd.persons) {
        if (person.isCharacter()) {
            sprites = std::max(sprites, person.firstSprite + crowd.characters.all[person.character].spriteCount());
        }
        for (const Pack::Clip& clip : person.clips) {
            for (const Pack::ClipView& view : clip) {
                sprites = std::max(sprites, view.first + view.count);
            }
        }
    }
    std::size_t benches = 0;
    for (const LinkRecord& link : crowd.links) {
        benches += link.benchSeats > 0 ? 1 : 0;
    }
    return {{"name", pack.name},
            {"seats", crowd.seats.size()},
            {"blocks", crowd.blocks.size()},
            {"benchCards", benches},
            {"seatBytes", crowd.seats.size() * sizeof(SeatRecord)},
            {"textureBytes", textureBytesOf(pack)},
            {"people", crowd.persons.size()},
            {"sprites", sprites},
            {"characters", crowd.characters.all.size()},
            {"meshes", crowd.characters.all.empty() ? 0 : crowd.characters.meshCount},
            {"crowdGuardDegrees", crowd.guardAngle},
            {"trees", pack.trees.size()},
            {"species", species},
            {"regions", regionsOf(pack)},
            {"modes", namesOf(crowd.modes)},
            {"poses", crowd.poses},
            {"events", crowd.events},
            {"cameras", namesOf(pack.cameras)},
            {"scenarios", namesOf(pack.scenarios)}};
}

std::string plainText(const Json& json) {
    if (!json.is_structured()) {
        return json.is_string() ? json.get<std::string>() : json.is_null() ? "none" : formatNumber(json.get<double>());
    }
    std::string text;
    for (const auto& entry : json.items()) {
        const std::string lead = entry.value().is_object() ? "\n  " : text.empty() ? "" : ", ";
        text += lead + (json.is_object() && entry.key() != "name" ? entry.key() + " " : "") + plainText(entry.value());
    }
    return text;
}

/// A pack or, for a project, the pack that it would export.
Result<Bake> openAsExported(const std::string& path) {
    if (isPackPath(path)) {
        return openInput(path, {});
    }
    return loadProject(path).and_then([&](const Project& project) {
        return bakeProject(project, path, {.compressesAtlases = true}).map([&](Bake bake) {
            bake.pack = share(packToExport(project, *bake.pack));
            return bake;
        });
    });
}

Result<> printInfo(const ReportOptions& options) {
    return openAsExported(options.input).map([&](const Bake& bake) {
        printProblems(bake.problems, Problem::Severity::Error);
        const Json summary = summaryOf(*bake.pack);
        if (options.json) {
            printJson(summary);
            return;
        }
        for (const auto& entry : summary.items()) {
            std::cout << entry.key() << ": " << plainText(entry.value()) << '\n';
        }
    });
}

Result<> printCheck(const ReportOptions& options) {
    const auto bake = isPackPath(options.input) ? openInput(options.input, {.pictures = false})
                                                : loadProject(options.input).and_then([&](const Project& project) {
                                                      return bakeAgainstBudgets(project, options.input);
                                                  });
    const std::vector<Problem> problems =
        bake ? bake->problems : std::vector<Problem>{{Problem::Severity::Error, bake.error().message}};
    Json list = Json::array();
    for (const Problem& problem : problems) {
        list.push_back(
            {{"severity", severityName(problem.severity)}, {"message", problem.message}, {"item", problem.item}});
        if (!options.json && bake) {
            std::cout << severityName(problem.severity) << ": " << problem.message << '\n';
        }
    }
    if (options.json) {
        printJson({{"problems", list}});
    } else if (problems.empty()) {
        std::cout << "No problems.\n";
    }
    if (!bake) {
        return tl::unexpected(bake.error());
    }
    if (const auto errors = std::ranges::count(problems, Problem::Severity::Error, &Problem::severity); errors > 0) {
        return fail(options.input + ": " + counted(errors, "error"));
    }
    return options.strict && !problems.empty() ? fail(options.input + ": " + counted(problems.size(), "warning"))
                                               : Result<>();
}

} // namespace

void addInfoAndCheckCommands(CLI::App& app, Action& action) {
    const auto options = std::make_shared<ReportOptions>();
    const auto add = [&](const std::string& name, const std::string& help, Result<> (*run)(const ReportOptions&)) {
        CLI::App& command = *app.add_subcommand(name, help);
        command.add_option("INPUT", options->input, "A project or a pack")->required();
        command.add_flag("--json", options->json, "Print JSON");
        onChosen(command, action, options, run);
        return &command;
    };
    add("info", "Print counts, sizes and names", printInfo);
    add("check", "List problems, and exit 1 if one is an error", printCheck)
        ->add_flag("--strict", options->strict, "Exit 1 on warnings too");
}

} // namespace grandstand
