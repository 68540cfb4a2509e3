#include "core/templates/Templates.h"

#include "core/base/Hash.h"
#include "core/edit/match/Scenarios.h"
#include "core/edit/match/Venues.h"
#include "core/edit/stands/SeatPainting.h"
#include "core/foliage/SpeciesPresets.h"
#include "core/stands/bowl/TierLayout.h"
#include "core/templates/StarterProject.h"

namespace grandstand {
namespace {

void addCamera(Project& project, const std::string& name, glm::dvec3 eye, glm::dvec3 target, double fov,
               double follow = 0) {
    project.cameras.add({{templateId("camera", name), name}, eye, target, fov, follow});
}

/// Adds one quarter of a tier. `regions` are spread evenly over its blocks, in order.
Stand& addStand(Project& project, const TierPlan& tier, Quarter quarter, const std::string& suffix,
                const std::vector<const char*>& regions) {
    int number = 0;
    for (const Stand& earlier : project.stands) {
        number += static_cast<int>(earlier.blocks.size());
    }
    const std::string name = std::string(quarterNames[static_cast<std::size_t>(quarter)]) + suffix;
    Stand& stand = project.stands.add({{templateId("stand", name), name}});
    const std::vector<Block> blocks = layOutQuarter(tier, quarter);
    for (Block block : blocks) {
        block.name = name + " " + std::to_string(stand.blocks.size() + 1);
        block.id = templateId("block", block.name);
        block.number = number++;
        block.region = templateId("region", regions[stand.blocks.size() * regions.size() / blocks.size()]);
        stand.blocks.add(std::move(block));
    }
    return stand;
}

void addRoof(Stand& stand, double depth, double height) {
    stand.roof = true;
    stand.roofDepth = depth;
    stand.roofHeight = height;
}

void addSpecies(Project& project) {
    for (const char* name : {"oak", "poplar", "birch", "pine"}) {
        project.species.add(presetSpecies(name, templateId("species", name)));
    }
}

void plant(Project& project, glm::dvec2 place, const char* species) {
    const auto index = static_cast<std::uint32_t>(project.trees.size());
    const auto varied = [&](int purpose, double reach, double steps) {
        return std::round(reach * jitter(index, purpose) * steps) / steps;
    };
    project.trees.add({{templateId("tree", std::to_string(index))},
                       templateId("species", species),
                       {std::round(place.x) + varied(1, 2.5, 2), 0, std::round(place.y) + varied(2, 2.5, 2)},
                       varied(3, 180, 1),
                       std::round(100 + varied(4, 22, 1)) / 100});
}

/// Plants a ring that bulges towards its corners, as the outside of a ground does.
void plantRing(Project& project, glm::dvec2 radii, int count) {
    for (int index = 0; index < count; ++index) {
        const glm::dvec2 direction = inPlan(facing(fullTurn * static_cast<float>(index) / static_cast<float>(count)));
        const double bulge = std::cbrt(std::pow(std::abs(direction.x), 3) + std::pow(std::abs(direction.y), 3));
        constexpr std::array groves{"oak", "poplar", "oak", "birch", "oak", "pine", "poplar"};
        plant(project, radii * direction / bulge, groves[hashOf(count, index / 3) % groves.size()]);
    }
}

/// Gives a ground what a televised match needs.
void equipForMatches(Project& project) {
    Field& field = project.field.edit();
    field.boards = field.scoreboard = field.floodlights = true;
    addMatchCameras(project);
    for (const ScenarioPreset& preset :
         field.sport == Sport::Football ? scenarioPresets() : std::span<const ScenarioPreset>()) {
        addPreset(project, preset, templateId("scenario", preset.name)).value();
    }
}

Project emptyGround() {
    Project project = starterProject();
    project.name = "Empty ground";
    addCamera(project, "broadcast", {0, 18, 62}, {0, 2, -6}, 36, 0.6);
    addCamera(project, "aerial", {-110, 130, 160}, {0, 0, 0}, 36);
    addMatchCameras(project);
    return project;
}

Project leagueGround() {
    Project project = starterProject();
    project.name = "League ground";
    const auto tierOf = [](int rows, double rise) {
        const Block pattern{.width = 14.4, .rows = rows, .rise = rise, .entrances = 1, .entranceRow = rows / 2};
        return TierPlan{{60, 41}, 10, 0, pattern};
    };
    addRoof(addStand(project, tierOf(21, 0.44), Quarter::North, "", {"home"}), 9, 4.2);
    addStand(project, tierOf(28, 0.46), Quarter::East, "", {"away"}).seatColor = rgb(0x8f98a3);
    addRoof(addStand(project, tierOf(31, 0.5), Quarter::South, "", {"home", "neutral", "home"}), 19, 7);
    addStand(project, tierOf(28, 0.46), Quarter::West, "", {"home end"});
    for (const std::size_t stand : {0, 2, 3}) {
        project.stands.edit(stand).seatColor = rgb(0xb02a30);
    }
    paintSeats(project, {{46, -40}, {49, -58}, 9}, templateId("region", "neutral"));
    addSpecies(project);
    plantRing(project, {104, 80}, 44);
    for (const glm::dvec2 corner : {glm::dvec2(1, 1), {1, -1}, {-1, 1}, {-1, -1}}) {
        plant(project, corner * glm::dvec2(96, 78), "oak");
        plant(project, corner * glm::dvec2(108, 66), "poplar");
    }
    addCamera(project, "broadcast", {0, 16.5, 54}, {0, 3, -10}, 38, 0.6);
    addCamera(project, "aerial", {-120, 125, 165}, {0, -6, 0}, 34);
    addCamera(project, "close-up", {-3, 3.6, -36.5}, {-4, 3.4, -44}, 40);
    addCamera(project, "home end", {-40, 5, 14}, {-70, 6.5, -2}, 40);
    addCamera(project, "away end", {40, 5, -14}, {70, 6.5, 2}, 40);
    equipForMatches(project);
    return project;
}

Project nationalStadium() {
    Project project = starterProject();
    project.name = "National stadium";
    const TierPlan lower{
        {63.5, 44.5},
        15,
        5,
        {.position = {0, 0.6, 0}, .width = 14.4, .rows = 40, .rise = 0.42, .entrances = 1, .entranceRow = 24}};
    const TierPlan upper{{93.5, 74.5},
                         45,
                         8,
                         {.position = {0, 19.7, 0},
                          .width = 14.4,
                          .rows = 41,
                          .rise = 0.535,
                          .structure = Structure::Tier,
                          .entrances = 1,
                          .entranceRow = 9,
                          .entranceRows = 4}};
    const std::array<std::vector<const char*>, 4> lowerRegions{
        {{"home", "home", "home", "neutral"}, {"away"}, {"neutral", "home", "home"}, {"home end", "home end", "home"}}};
    const std::array<std::vector<const char*>, 4> upperRegions{
        {{"home", "home", "neutral"}, {"away", "away", "neutral"}, {"neutral", "home", "home"}, {"home"}}};
    for (std::size_t quarter = 0; quarter < 4; ++quarter) {
        addStand(project, lower, static_cast<Quarter>(quarter), " lower", lowerRegions[quarter]).seatColor =
            rgb(0x9c2a32);
    }
    for (std::size_t quarter = 0; quarter < 4; ++quarter) {
        Stand& stand = addStand(project, upper, static_cast<Quarter>(quarter), " upper", upperRegions[quarter]);
        stand.seatColor = rgb(0x9c2a32);
        addRoof(stand, 22, 5);
    }
    addSpecies(project);
    plantRing(project, {145, 125}, 72);
    plantRing(project, {163, 143}, 88);
    addCamera(project, "broadcast", {0, 22.5, 67}, {0, 4.5, -10}, 38, 0.6);
    addCamera(project, "aerial", {-150, 235, 215}, {0, 0, 0}, 40);
    addCamera(project, "close-up", {-3, 3.6, -40}, {-4, 3.1, -47.5}, 40);
    addCamera(project, "home end", {-40, 5, 14}, {-75, 9, -2}, 42);
    addCamera(project, "away end", {40, 5, -14}, {75, 9, 2}, 42);
    equipForMatches(project);
    return project;
}

Project indoorArena() {
    Project project = starterProject();
    project.name = "Indoor arena";
    project.field.edit().sport = Sport::Basketball;
    project.field.edit().hall = true;
    fitToSport(project, Field());
    const TierPlan lower{{19.5, 13}, 6, 3, {.position = {0, 0.6, 0}, .width = 10, .rows = 15, .rise = 0.44}};
    const TierPlan upper{{32.5, 26},
                         19,
                         4,
                         {.position = {0, 8.4, 0},
                          .width = 10,
                          .rows = 13,
                          .rise = 0.53,
                          .structure = Structure::Tier,
                          .entrances = 1,
                          .entranceRow = 3,
                          .entranceRows = 4}};
    const std::array<std::vector<const char*>, 4> regions{
        {{"home"}, {"away"}, {"home", "neutral", "home"}, {"home end"}}};
    for (const auto& [tier, suffix] : {std::pair(lower, " lower"), std::pair(upper, " upper")}) {
        for (std::size_t quarter = 0; quarter < 4; ++quarter) {
            addStand(project, tier, static_cast<Quarter>(quarter), suffix, regions[quarter]).seatColor = rgb(0x34405c);
        }
    }
    addCamera(project, "broadcast", {0, 8.6, 21.5}, {0, 2, -2}, 44, 0.55);
    addCamera(project, "aerial", {-25, 21, 24}, {0, 4.5, 0}, 62);
    addCamera(project, "close-up", {-2, 3.2, -8}, {-3, 3.2, -16}, 40);
    addCamera(project, "home end", {-4, 3, 4}, {-26, 5, -1}, 46);
    addCamera(project, "away end", {4, 3, -4}, {26, 5, 1}, 46);
    equipForMatches(project);
    return project;
}

Project parkPitch() {
    Project project = emptyGround();
    project.name = "Park pitch";
    project.field.edit().floodlights = true;
    for (double x = -56; const std::string_view preset : presetNames) {
        const std::string name(preset);
        project.species.add(presetSpecies(name, templateId("species", name)));
        plant(project, {x, -52}, name.c_str());
        plant(project, {-0.8 * x, -76}, name.c_str());
        x += 16;
    }
    ReedBed reeds{{templateId("bed", "reeds"), "reeds"}};
    ReedBed grass{.kind = ReedKind::Grass, .density = 5, .length = 1};
    static_cast<Item&>(grass) = {templateId("bed", "long grass"), "long grass"};
    for (int step = 0; step < 6; ++step) {
        const std::string number = std::to_string(step);
        reeds.patches.add({{templateId("reeds", number)}, {30.0 + 3 * step, 0, -60.0 - step % 2}, 3});
        grass.patches.add({{templateId("grass", number)}, {-46.0 + 4 * step, 0, -51.0 - step % 3}, 3.5});
    }
    project.reeds.add(reeds);
    project.reeds.add(grass);
    addCamera(project, "trees", {0, 4, 12}, {0, 9, -52}, 56);
    return project;
}

constexpr std::array<Template, 5> templates{{
    {"league-ground", "League ground", "About 15,000 seats in four stands, with open corners and trees behind.",
     leagueGround},
    {"national-stadium", "National stadium", "Over 80,000 seats in a roofed two-tier bowl, ringed by 160 trees.",
     nationalStadium},
    {"indoor-arena", "Indoor arena", "Two tiers round a basketball court, in a hall.", indoorArena},
    {"park-pitch", "Park pitch", "A pitch with no stands, beside all eight kinds of tree, reeds and long grass.",
     parkPitch},
    {"empty", "Empty ground", "A pitch and the default tables, for your own stands or model.", emptyGround},
}};

} // namespace

std::span<const Template> allTemplates() {
    return templates;
}

const Template* findTemplate(std::string_view name) {
    const auto found = std::ranges::find(templates, name, &Template::name);
    return found == templates.end() ? nullptr : &*found;
}

} // namespace grandstand
