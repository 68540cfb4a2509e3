#include "app/cli/Commands.h"
#include "app/cli/ProjectOrPackInput.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/formats/pack/PackFiles.h"
#include "core/formats/tables/Csv.h"
#include "core/runtime/crowd/Spectator.h"
#include "core/runtime/drawing/View.h"
#include "core/runtime/pack/DefaultCamera.h"
#include "core/runtime/plants/LeafOrientation.h"

#include <iostream>

namespace grandstand {
namespace {

struct TraceOptions {
    std::string input;
    std::string subject;
    std::string scenario;
    std::string mode;
    std::string species;
    double time = 0;
    std::vector<double> eye;
    std::vector<double> target;
    std::optional<int> seed;
};

void printRow(std::initializer_list<std::string> cells) {
    std::cout << csvLine(cells);
}

std::string metres(double value) {
    return formatFixed(value, 4);
}

Result<> traceCrowd(const Pack& pack, const Pack::Scenario& scenario, const TraceOptions& options) {
    const Pack::Crowd& crowd = pack.crowd;
    const auto mode = indexCalled(crowd.modes, options.mode, "mode");
    if (!mode) {
        return tl::unexpected(mode.error());
    }
    const auto eye = pointOf(options.eye, "--eye");
    const std::vector<MatchEvent> goals = goalsAmong(*scenario.match.events);
    CrowdPlayer player(crowd);
    const CrowdFrame& frame =
        player.evaluate({.inputs = {*scenario.match.events, goals, *scenario.match.ball},
                         .conditions = scenario.conditions,
                         .time = options.time,
                         .eye = eye.value_or(defaultCamera(pack).eye),
                         .heldMode = options.mode.empty() ? std::nullopt : std::optional(static_cast<int>(*mode))});
    std::cout << "seat,block,row,region,x,y,z,occupied,mode,phase,height,yaw,sprite\n";
    std::size_t index = 0;
    forEachSpectator(
        crowd, frame, eye, [&](const Pack::Block& block, int row, const SeatRecord& seat, const Spectator& each) {
            printRow({std::to_string(index++), std::to_string(block.number), std::to_string(row),
                      guardText(crowd.regions[seat.region].name), metres(each.position.x), metres(each.position.y),
                      metres(each.position.z), each.occupied ? "1" : "0", guardText(crowd.modes[each.mode].name),
                      formatFixed(each.phase, 6), formatFixed(each.height, 5), formatFixed(glm::degrees(each.yaw), 3),
                      std::to_string(each.sprite)});
        });
    return {};
}

Result<> traceLeaves(const Pack& pack, const TraceOptions& options) {
    const View view{*pointOf(options.eye, "--eye"), pointOf(options.target, "--target").value_or(glm::vec3(0))};
    return indexCalled(pack.species, options.species, "species").map([&](std::size_t species) {
        std::cout << "leaf,branch,x,y,z,nx,ny,nz\n";
        std::size_t index = 0;
        for (const Pack::LeafGroup& group : pack.species[species].groups) {
            for (std::size_t inGroup = 0; const LeafRecord& leaf : group.leaves) {
                const glm::vec3 normal = leafNormal(group, inGroup++, {view.eye, view.axes()[2]});
                printRow({std::to_string(index++), std::to_string(leaf.branch == noBranch ? -1 : leaf.branch),
                          metres(leaf.anchor.x), metres(leaf.anchor.y), metres(leaf.anchor.z), formatFixed(normal.x, 6),
                          formatFixed(normal.y, 6), formatFixed(normal.z, 6)});
            }
        }
    });
}

void traceMatch(const Pack::Crowd& crowd, const Pack::Scenario& scenario) {
    const bool anyPlaced = std::ranges::any_of(scenario.match.events, &MatchEvent::placed);
    std::cout << "time,period,event,team,x,z" << (anyPlaced ? ",placed\n" : "\n");
    for (const MatchEvent& event : scenario.match.events) {
        std::vector<std::string> cells{
            formatFixed(event.time, 3),
            std::to_string(event.period),
            guardText(crowd.events[static_cast<std::size_t>(event.kind)]),
            event.team == TeamSide::None ? "" : std::string(teamSideNames[static_cast<std::size_t>(event.team)]),
            formatFixed(event.place.x, 2),
            formatFixed(event.place.y, 2)};
        if (anyPlaced) {
            cells.emplace_back(event.placed != 0 ? "1" : "0");
        }
        std::cout << csvLine(cells);
    }
}

Result<Bake> openWithSeed(const std::string& path, int seed) {
    if (isPackPath(path)) {
        return fail(path + ": a pack holds its matches already played, so --seed needs the project");
    }
    return loadProject(path).and_then([&](Project project) {
        if (project.scenarios.empty()) {
            project.scenarios.add({{newId(), "match"}});
        }
        for (std::size_t index = 0; index < project.scenarios.size(); ++index) {
            project.scenarios.edit(index).seed = seed;
        }
        // A match needs neither stands nor scenery.
        project.stands = {};
        project.models = {};
        return bakeProject(project, path, {.pictures = false});
    });
}

Result<> trace(const TraceOptions& options) {
    if (options.subject == "leaves" && (options.species.empty() || options.eye.empty())) {
        throw CLI::ValidationError("trace leaves needs --species and --eye");
    }
    if (options.seed && options.subject != "match") {
        throw CLI::ValidationError("--seed is for trace match");
    }
    return (options.seed ? openWithSeed(options.input, *options.seed) : openInput(options.input, {.pictures = false}))
        .and_then([&](const Bake& bake) {
            printProblems(bake.problems, Problem::Severity::Error);
            const Pack& pack = *bake.pack;
            return indexCalled(pack.scenarios, options.scenario, "scenario")
                .and_then([&](std::size_t scenario) -> Result<> {
                    if (options.subject == "match") {
                        traceMatch(pack.crowd, pack.scenarios[scenario]);
                        return {};
                    }
                    return options.subject == "crowd" ? traceCrowd(pack, pack.scenarios[scenario], options)
                                                      : traceLeaves(pack, options);
                })
                .map_error(errorIn(options.input));
        });
}

} // namespace

void addTraceCommand(CLI::App& app, Action& action) {
    const auto options = std::make_shared<TraceOptions>();
    CLI::App& command = *app.add_subcommand("trace", "Print the runtime's own values as CSV");
    command.add_option("INPUT", options->input, "A project or a pack")->required();
    command.add_option("WHAT", options->subject)->required()->check(CLI::IsMember({"crowd", "leaves", "match"}));
    command.add_option("--scenario", options->scenario, "In place of the default one");
    addTime(command, options->time);
    command.add_option("--mode", options->mode, "crowd: hold every region in this mode");
    command.add_option("--species", options->species, "leaves: whose leaves");
    addPoint(command, "--eye", options->eye, "Where the edge-on guard looks from");
    addPoint(command, "--target", options->target, "What the eye looks at; the origin by default");
    command.add_option("--seed", options->seed, "match: play this seed")->check(between(0, 2147483647));
    onChosen(command, action, options, trace);
}

} // namespace grandstand
