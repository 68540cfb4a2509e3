#include "tests/support/SimpleCrowd.h"

#include "core/bake/Baker.h"

#include <QtGlobal>

namespace grandstand {
namespace {

Item called(const std::string& name) {
    return {name, name};
}

void addMode(Project& project, const std::string& name, double center, double amplitude, double period,
             const Id& pose) {
    const int priority = 10 * static_cast<int>(project.modes.size());
    project.modes.add({called(name), {amplitude, period, center, 10, 0, 0, Shape::Cosine, priority, 0}});
    Address& address = project.addresses.add({{name + " poses"}, {}, name});
    address.setWeight(pose, 1);
}

} // namespace

Project simpleCrowdProject() {
    Project project;
    project.field.edit().pitch = false;
    project.field.edit().grounds = false;
    for (const std::string name : {"home", "away", "third"}) {
        project.teams.add({called("team " + name)});
        project.regions.add({called(name), {1, Stance::Seated, 1}, "team " + name});
    }
    project.regions.add({called("neutral"), {1, Stance::Seated, 1}});

    addMode(project, "watching", 1.3, 0, 4, "watching");
    addMode(project, "wave", 1.55, 0.25, 8, "arms-spread");
    addMode(project, "attack", 1.6, 0, 1, "clapping");
    addMode(project, "goal", 1.78, 0.15, 0.5, "fists-up");
    addMode(project, "dismay", 1.1, 0, 4, "head-in-hands");
    project.rules.add({{"wave rule"}, {Relation::Any}, EventKind::Wave, "wave"});
    project.rules.add({{"attack rule"}, {Relation::For}, EventKind::Attack, "attack"});
    project.rules.add({{"goal rule"}, {Relation::For}, EventKind::Goal, "goal"});
    project.rules.add({{"dismay rule"}, {Relation::Against}, EventKind::Goal, "dismay"});

    CrowdSettings& crowd = project.crowd.edit();
    crowd.waveMode = "wave";
    crowd.personalDelay = 0;
    crowd.waveInterval = 0;
    crowd.arrivingShare = 0;
    crowd.turnLimit = 0;
    project.people.add({called("figure")});
    project.scenarios.add({called("match"), 1, "team home", "team away"});
    return project;
}

Block& addSimpleBlock(Project& project, int seatsInRow, int rows, const Id& region) {
    const auto number = static_cast<int>(project.stands.size());
    Block block{called("block " + std::to_string(number)), number, {0, 0, -39.6}};
    block.width = 0.5 * seatsInRow;
    block.rows = rows;
    block.aisle = 0;
    block.structure = Structure::None;
    block.region = region;
    return project.stands.add({called("stand " + std::to_string(number))}).blocks.add(block);
}

Shared<Pack> packOf(const Project& project, bool pictures) {
    const auto bake = Baker().bake(project, {.pictures = pictures});
    if (!bake) {
        qFatal("%s", bake.error().message.c_str());
    }
    return bake->pack;
}

int modeCalled(const Pack& pack, std::string_view name) {
    const auto found = std::ranges::find(pack.crowd.modes, name, &Pack::Mode::name);
    if (found == pack.crowd.modes.end()) {
        qFatal("There is no mode %s", std::string(name).c_str());
    }
    return static_cast<int>(found - pack.crowd.modes.begin());
}

TracedSeats traceSeats(const Pack& pack, const CrowdQuery& query) {
    const Pack::Crowd& crowd = pack.crowd;
    const std::vector<MatchEvent> goals = goalsAmong(query.events);
    CrowdPlayer player(crowd);
    const CrowdFrame& frame =
        player.evaluate({{query.events, goals, query.ball},
                         pack.scenarios.front().conditions,
                         query.time,
                         query.eye.value_or(glm::vec3(0)),
                         query.held.empty() ? std::nullopt : std::optional(modeCalled(pack, query.held))});
    TracedSeats seats;
    seats.reserve(crowd.seats.size());
    forEachSpectator(crowd, frame, query.eye,
                     [&](const Pack::Block& block, int row, const SeatRecord& seat, const Spectator& spectator) {
                         seats.push_back({spectator, seat, block.number, row, crowd.regions[seat.region].name,
                                          crowd.modes[spectator.mode].name});
                     });
    return seats;
}

} // namespace grandstand
