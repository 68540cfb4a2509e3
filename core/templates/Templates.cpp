#include "core/templates/Templates.h"

#include "core/base/Hash.h"
#include "core/edit/cameras/MatchCameras.h"
#include "core/edit/field/SportChange.h"
#include "core/edit/items/TemplateIds.h"
#include "core/edit/items/WithIdAndName.h"
#include "core/edit/match/ScenarioPresets.h"
#include "core/edit/stands/SeatPainting.h"
#include "core/foliage/SpeciesPresets.h"
#include "core/stands/bowl/BlocksOfTier.h"
#include "core/templates/StarterProject.h"

namespace grandstand {
namespace {

void addCamera(Project& project, const std::string& name, const Camera& camera) {
    project.cameras.add(withIdAndName({templateId("camera", name), name}, camera));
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

/// In metres.
struct RoofSize {
    double depth = 0;
    double height = 0;
};

void addRoof(Stand& stand, RoofSize size) {
    stand.roof = true;
    stand.roofDepth = size.depth;
    stand.roofHeight = size.height;
}

void addSpecies(Project& project) {
    for (const char* name : {"oak", "poplar", "birch", "pine"}) {
        project.species.add(presetSpecies(name, templateId("species", name)));
    }
}

void plant(Project& project, glm::dvec2 place, const char* species) {
    const auto index = static_cast<std::uint32_t>(project.trees.size());
    enum Purpose { ShiftX = 1, ShiftZ, Turn, Size };
    constexpr double mostShift = 2.5;
    constexpr double stepsPerMetre = 2;
    constexpr double mostPercentLarger = 22;
    const auto varied = [&](int purpose, double reach, double steps) {
        return std::round(reach * jitter(index, purpose) * steps) / steps;
    };
    const Tree tree{.species = templateId("species", species),
                    .position = {std::round(place.x) + varied(ShiftX, mostShift, stepsPerMetre), 0,
                                 std::round(place.y) + varied(ShiftZ, mostShift, stepsPerMetre)},
                    .yaw = varied(Turn, 180, 1),
                    .scale = std::round(100 + varied(Size, mostPercentLarger, 1)) / 100};
    project.trees.add(withIdAndName({templateId("tree", std::to_string(index))}, tree));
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
    addCamera(project, "broadcast", {.eye = {0, 18, 62}, .target = {0, 2, -6}, .fov = 36, .follow = 0.6});
    addCamera(project, "aerial", {.eye = {-110, 130, 160}, .target = {0, 0, 0}, .fov = 36});
    addMatchCameras(project);
    return project;
}

Project leagueGround() {
    Project project = starterProject();
    project.name = "League ground";
    const auto tierOf = [](int rows, double rise) {
        const Block pattern{.width = 14.4, .rows = rows, .rise = rise, .entrances = 1, .entranceRow = rows / 2};
        return TierPlan{.reach = {60, 41}, .cornerRadius = 10, .blocksPerCorner = 0, .pattern = pattern};
    };
    addRoof(addStand(project, tierOf(21, 0.44), Quarter::North, "", {"home"}), {.depth = 9, .height = 4.2});
    addStand(project, tierOf(28, 0.46), Quarter::East, "", {"away"}).seatColor = rgb(0x8f98a3);
    addRoof(addStand(project, tierOf(31, 0.5), Quarter::South, "", {"home", "neutral", "home"}),
            {.depth = 19, .height = 7});
    addStand(project, tierOf(28, 0.46), Quarter::West, "", {"home end"});
    for (const std::size_t stand : {0, 2, 3}) {
        project.stands.edit(stand).seatColor = rgb(0xb02a30);
    }
    paintSeats(project, {.from = {46, -40}, .to = {49, -58}, .radius = 9}, templateId("region", "neutral"));
    addSpecies(project);
    plantRing(project, {104, 80}, 44);
    for (const glm::dvec2 corner : {glm::dvec2(1, 1), {1, -1}, {-1, 1}, {-1, -1}}) {
        plant(project, corner * glm::dvec2(96, 78), "oak");
        plant(project, corner * glm::dvec2(108, 66), "poplar");
    }
    addCamera(project, "broadcast", {.eye = {0, 16.5, 54}, .target = {0, 3, -10}, .fov = 38, .follow = 0.6});
    addCamera(project, "aerial", {.eye = {-120, 125, 165}, .target = {0, -6, 0}, .fov = 34});
    addCamera(project, "close-up", {.eye = {-3, 3.6, -36.5}, .target = {-4, 3.4, -44}, .fov = 40});
    addCamera(project, "home end", {.eye = {-40, 5, 14}, .target = {-70, 6.5, -2}, .fov = 40});
    addCamera(project, "away end", {.eye = {40, 5, -14}, .target = {70, 6.5, 2}, .fov = 40});
    equipForMatches(project);
    return project;
}

Project nationalStadium() {
    Project project = starterProject();
    project.name = "National stadium";
    const TierPlan lower{
        .reach = {63.5, 44.5},
        .cornerRadius = 15,
        .blocksPerCorner = 5,
        .pattern = {
            .position = {0, 0.6, 0}, .width = 14.4, .rows = 40, .rise = 0.42, .entrances = 1, .entranceRow = 24}};
    const TierPlan upper{.reach = {93.5, 74.5},
                         .cornerRadius = 45,
                         .blocksPerCorner = 8,
                         .pattern = {.position = {0, 19.7, 0},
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
        addRoof(stand, {.depth = 22, .height = 5});
    }
    addSpecies(project);
    plantRing(project, {145, 125}, 72);
    plantRing(project, {163, 143}, 88);
    addCamera(project, "broadcast", {.eye = {0, 22.5, 67}, .target = {0, 4.5, -10}, .fov = 38, .follow = 0.6});
    addCamera(project, "aerial", {.eye = {-150, 235, 215}, .target = {0, 0, 0}, .fov = 40});
    addCamera(project, "close-up", {.eye = {-3, 3.6, -40}, .target = {-4, 3.1, -47.5}, .fov = 40});
    addCamera(project, "home end", {.eye = {-40, 5, 14}, .target = {-75, 9, -2}, .fov = 42});
    addCamera(project, "away end", {.eye = {40, 5, -14}, .target = {75, 9, 2}, .fov = 42});
    equipForMatches(project);
    return project;
}

Project indoorArena() {
    Project project = starterProject();
    project.name = "Indoor arena";
    project.field.edit().sport = Sport::Basketball;
    project.field.edit().hall = true;
    fitToSport(project, Field());
    const TierPlan lower{.reach = {19.5, 13},
                         .cornerRadius = 6,
                         .blocksPerCorner = 3,
                         .pattern = {.position = {0, 0.6, 0}, .width = 10, .rows = 15, .rise = 0.44}};
    const TierPlan upper{.reach = {32.5, 26},
                         .cornerRadius = 19,
                         .blocksPerCorner = 4,
                         .pattern = {.position = {0, 8.4, 0},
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
    addCamera(project, "broadcast", {.eye = {0, 8.6, 21.5}, .target = {0, 2, -2}, .fov = 44, .follow = 0.55});
    addCamera(project, "aerial", {.eye = {-25, 21, 24}, .target = {0, 4.5, 0}, .fov = 62});
    addCamera(project, "close-up", {.eye = {-2, 3.2, -8}, .target = {-3, 3.2, -16}, .fov = 40});
    addCamera(project, "home end", {.eye = {-4, 3, 4}, .target = {-26, 5, -1}, .fov = 46});
    addCamera(project, "away end", {.eye = {4, 3, -4}, .target = {26, 5, 1}, .fov = 46});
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
    ReedBed grass = withIdAndName({templateId("bed", "long grass"), "long grass"},
                                  ReedBed{.kind = ReedKind::Grass, .density = 5, .length = 1});
    for (int step = 0; step < 6; ++step) {
        const std::string number = std::to_string(step);
        reeds.patches.add(withIdAndName({templateId("reeds", number)},
                                        Patch{.position = {30.0 + 3 * step, 0, -60.0 - step % 2}, .radius = 3}));
        grass.patches.add(withIdAndName({templateId("grass", number)},
                                        Patch{.position = {-46.0 + 4 * step, 0, -51.0 - step % 3}, .radius = 3.5}));
    }
    project.reeds.add(reeds);
    project.reeds.add(grass);
    addCamera(project, "trees", {.eye = {0, 4, 12}, .target = {0, 9, -52}, .fov = 56});
    return project;
}

constexpr std::array<Template, 5> templates{{
    {.name = "league-ground",
     .title = "League ground",
     .description = "About 15,000 seats in four stands, with open corners and trees behind.",
     .build = leagueGround},
    {.name = "national-stadium",
     .title = "National stadium",
     .description = "Over 80,000 seats in a roofed two-tier bowl, ringed by 160 trees.",
     .build = nationalStadium},
    {.name = "indoor-arena",
     .title = "Indoor arena",
     .description = "Two tiers round a basketball court, in a hall.",
     .build = indoorArena},
    {.name = "park-pitch",
     .title = "Park pitch",
     .description = "A pitch with no stands, beside all eight kinds of tree, reeds and long grass.",
     .build = parkPitch},
    {.name = "empty",
     .title = "Empty ground",
     .description = "A pitch and the default tables, for your own stands or model.",
     .build = emptyGround},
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
