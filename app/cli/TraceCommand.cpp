#include "app/cli/Commands.h"
#include "app/cli/ProjectOrPackInput.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/formats/pack/PackFiles.h"
#include "core/formats/tables/Csv.h"
#include "core/runtime/batches/MeshChoice.h"
#include "core/runtime/crowd/BillboardLayout.h"
#include "core/runtime/crowd/CrowdRules.h"
#include "core/runtime/crowd/Spectator.h"
#include "core/runtime/drawing/View.h"
#include "core/runtime/pack/DefaultCamera.h"
#include "core/runtime/plants/LeafOrientation.h"
#include "preview/CaptureRange.h"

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
    double fov = View().fov;
    std::vector<int> size{1280, 720};
    std::optional<int> seed;
};

void printRow(std::initializer_list<std::string> cells) {
    std::cout << csvLine(cells);
}

std::string metres(double value) {
    return formatFixed(value, 4);
}

/// With no target, it sees in every direction.
CullingView cullingViewOf(glm::vec3 eye, const TraceOptions& options) {
    const auto target = pointOf(options.target, "--target");
    if (target == eye) {
        throw CLI::ValidationError("--eye", "is at the point that it looks at; give another --target");
    }
    const View view{eye, target.value_or(eye), static_cast<float>(options.fov)};
    const glm::mat4 seesAll(glm::vec4(0), glm::vec4(0), glm::vec4(0), {0, 0, 0, 1});
    const float aspect = static_cast<float>(options.size[0]) / static_cast<float>(options.size[1]);
    return {
        .view = view, .viewProjection = target ? view.viewProjection(aspect) : seesAll, .pixelsHigh = options.size[1]};
}

/// For each seat, as `render` draws it at its best quality.
std::vector<const char*> formsOf(const Pack::Crowd& crowd, const CrowdFrame& frame, const CullingView& view) {
    std::vector<const char*> forms;
    for (const BlockBillboards& block : layOutBillboards(crowd).blocks) {
        forms.insert(forms.end(), block.seats.count,
                     chooseForm(block, view.view.eye, view.pixelsPerMetre(1)) == BillboardForm::Single ? "card"
                                                                                                       : "bench");
    }
    MeshChoice meshes(crowd);
    meshes.choose(view);
    const CrowdRules rules(crowd, frame);
    for (const auto [seat, block] : meshes.seats()) {
        ShaderLibrary::GsSpectator spectator = rules.see(block, seat, view.view.eye).spectator;
        // An empty seat has the form that somebody on it would.
        spectator.occupied = true;
        forms[seat] = rules.gsIsMesh(spectator, view.view.eye, meshes.range().y) ? "mesh" : forms[seat];
    }
    return forms;
}

const std::string& clipNameOf(const Pack::Crowd& crowd, const Pack::Person& person, int pose) {
    if (!person.isCharacter()) {
        return crowd.poses[pose];
    }
    const PackCharacter& character = crowd.characters.all[person.character];
    return character.clips[character.poseClips[pose]].name;
}

std::string inDegrees(float radians) {
    return formatFixed(glm::degrees(radians), 3);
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
    const auto forms = eye ? formsOf(crowd, frame, cullingViewOf(*eye, options)) : std::vector<const char*>();
    std::cout << "seat,block,row,region,x,y,z,occupied,mode,phase,height,yaw,sprite,person,clip,facing"
              << (eye ? ",form,view\n" : "\n");
    std::size_t index = 0;
    forEachSpectator(crowd, frame, eye,
                     [&](const Pack::Block& block, int row, const SeatRecord& seat, const Spectator& each) {
                         const Pack::Person& person = crowd.persons[seat.person()];
                         std::vector cells{std::to_string(index),
                                           std::to_string(block.number),
                                           std::to_string(row),
                                           guardText(crowd.regions[seat.region].name),
                                           metres(each.position.x),
                                           metres(each.position.y),
                                           metres(each.position.z),
                                           std::string(each.occupied ? "1" : "0"),
                                           guardText(crowd.modes[each.mode].name),
                                           formatFixed(each.phase, 6),
                                           formatFixed(each.height, 5),
                                           inDegrees(each.yaw),
                                           std::to_string(each.sprite),
                                           guardText(person.name),
                                           guardText(clipNameOf(crowd, person, each.pose)),
                                           inDegrees(each.facing)};
                         if (eye) {
                             cells.insert(cells.end(), {forms[index], inDegrees(each.viewYaw)});
                         }
                         std::cout << csvLine(cells);
                         ++index;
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
    if (options.size.size() != 2) {
        throw CLI::ValidationError("--size", "must be a width and a height, as 1280x720");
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
    addPoint(command, "--eye", options->eye, "Where the crowd or the tree is seen from");
    addPoint(command, "--target", options->target,
             "What the eye looks at; by default the origin for leaves, and every direction for the crowd");
    command.add_option("--fov", options->fov, "crowd: the vertical field of view in degrees; 40 by default")
        ->check(between(0.1, 170));
    command.add_option("--size", options->size, "crowd: the picture's size in pixels; 1280x720 by default")
        ->delimiter('x')
        ->allow_extra_args(false)
        ->check(between(1, maxCaptureSide))
        ->option_text("WxH");
    command.add_option("--seed", options->seed, "match: play this seed")->check(between(0, 2147483647));
    onChosen(command, action, options, trace);
}

} // namespace grandstand
