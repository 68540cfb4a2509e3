#include "core/bake/Baker.h"

#include "core/art/Adverts.h"
#include "core/art/SurfaceTextures.h"
#include "core/atlas/AtlasCompression.h"
#include "core/atlas/AtlasPacking.h"
#include "core/bake/crowd/CrowdTableBaker.h"
#include "core/match/Simulation.h"
#include "core/performance/CacheKey.h"
#include "core/performance/ParallelFor.h"
#include "core/project/ItemLookup.h"
#include "core/project/checks/LimitChecks.h"
#include "core/project/checks/ProjectChecks.h"
#include "core/runtime/pack/SpriteCell.h"
#include "core/seatfinding/SeatFinder.h"
#include "core/seatfinding/model/SearchableModel.h"
#include "core/venue/PavingAndParkland.h"
#include "core/venue/Pitch.h"

namespace grandstand {
namespace {

Shared<Model> placeholderBox() {
    static const Shared<Model> box = [] {
        Mesh mesh;
        mesh.addBox({{-2, 0, -2}, {2, 4, 2}}, vertexColor(rgb(0xff50c8)));
        return share(Model{{{mesh, share(drawPlaceholder())}}});
    }();
    return box;
}

/// The pack format asks for a crowd's atlas, so a pack without seats has one of a single clear cell.
Shared<Atlas> atlasOfNobody() {
    constexpr int cellWidth = 12;
    constexpr int cellHeight = cellHeightFor(cellWidth);
    static const Shared<Atlas> atlas = share(packAtlas(
        {share(AtlasSprite({Image(cellWidth, cellHeight), Mask(cellWidth, cellHeight)}, SpriteTrim::Outline))}));
    return atlas;
}

Conditions conditionsOf(const Scenario& scenario, const Project& project) {
    Conditions conditions{.homeTeam = project.teams.indexOf(scenario.homeTeam),
                          .awayTeam = project.teams.indexOf(scenario.awayTeam),
                          .attendance = scenario.attendance,
                          .hour = scenario.hour,
                          .season = scenario.season,
                          .weather = scenario.weather,
                          .windStrength = scenario.windStrength,
                          .windDirection = std::fmod(scenario.windDirection + project.field->yaw, 360),
                          .windGusts = scenario.windGusts,
                          .indoors = project.field->hall};
    for (const Team& team : project.teams) {
        conditions.kits.push_back(!scenario.ownKits              ? team
                                  : team.id == scenario.homeTeam ? scenario.homeKit
                                  : team.id == scenario.awayTeam ? scenario.awayKit
                                                                 : team);
    }
    return conditions;
}

/// Of all that a match's play depends on.
std::uint64_t keyOfPlay(const Scenario& scenario, const Project& project) {
    const Field& field = *project.field;
    CacheKey key = CacheKey().add(field.sport).add(field.halfSize()).add(scenario.seed).add(scenario.chanceGoals);
    key.add(scenario.replay).add(scenario.homeStrength).add(scenario.awayStrength);
    for (const ScriptedEvent& event : scenario.events) {
        key.add(event.time)
            .add(event.event.kindAmong(project.customEvents).value_or(EventKind::Pass))
            .add(event.event.isCustom());
        key.add(event.hasPlace).add(event.place).add(event.team).add(event.period).add(event.placed);
        key.add(event.x).add(event.z).add(event.flight).add(event.toX).add(event.toZ);
    }
    return key.value();
}

} // namespace

Scene Baker::placeModels(const Project& project) {
    IdSet seated;
    for (const Stand& stand : project.stands) {
        seated.insert(stand.model);
    }
    Scene scene;
    for (const PlacedModel& placed : project.models) {
        if (const Shared<Model> model = m_assets.model(placed)) {
            scene.push_back({placed.name, placed.id, model, transformOf(placed)});
            if (seated.contains(placed.id)) {
                m_assets.checkSeatedShape(placed);
            }
        } else {
            const auto yaw = static_cast<float>(glm::radians(placed.yaw));
            // A model's origin often lies under the ground.
            const glm::dvec3 foot(placed.offset.x, std::max(placed.offset.y, project.field->level), placed.offset.z);
            scene.push_back({placed.name, placed.id, placeholderBox(), placement(foot, yaw)});
        }
    }
    return scene;
}

void Baker::addGround(const Project& project, std::span<const BuiltBlock> blocks, const Bounds& built, Pack& pack) {
    static const PitchArt art{.grass = share(drawGrass()),
                              .line = share(drawPaintedLine()),
                              .net = share(drawNet()),
                              .planks = share(drawPlanks()),
                              .paving = share(drawPaving()),
                              .meadow = share(drawMeadow())};
    static const Shared<Image> adverts = share(drawAdverts());
    const Field& field = *project.field;
    const std::uint64_t key = cacheKeyOf(field, schemaOf<Field>(), false);
    const glm::mat4 placed = field.frame().matrix();
    CacheKey withStands = CacheKey().add(key).add(built);
    if (field.grounds) {
        pack.scenery.push_back(
            {"Grounds", field.id,
             m_ground.get(withStands.value(), [&] { return buildPavingAndParkland(field, built, art); }), placed});
    }
    if (field.pitch) {
        pack.scenery.push_back({"Pitch", field.id, m_ground.get(key, [&] { return buildPitch(field, art); }), placed});
    }
    for (const BuiltBlock& each : blocks) {
        withStands.add(each.shapeKey)
            .add(each.block->structure)
            .add(each.stand->roof)
            .add(each.stand->roofDepth)
            .add(each.stand->roofHeight);
    }
    const auto lightsAndBoards =
        m_lightsAndBoards.get(withStands.value(), [&] { return buildLightsAndBoards(project, built, adverts); });
    if (!lightsAndBoards->model->parts.empty()) {
        pack.scenery.push_back({"Fittings", field.id, lightsAndBoards->model, placed});
    }
    pack.venue = lightsAndBoards->venue;
    m_ground.sweep();
    m_lightsAndBoards.sweep();
}

void Baker::addScenarios(const Project& project, Pack& pack) {
    List<Scenario> scenarios = project.scenarios;
    if (scenarios.empty()) {
        scenarios.add({{{}, "match"}});
    }
    std::vector<Shared<MatchRecording>> matches(scenarios.size());
    parallelFor(matches.size(), [&](std::size_t index) {
        const Scenario& scenario = scenarios[index];
        matches[index] = m_matches.get(keyOfPlay(scenario, project),
                                       [&] { return playScenario(scenario, *project.field, project.customEvents); });
    });
    for (std::size_t index = 0; const Scenario& scenario : scenarios) {
        pack.scenarios.insert(scenario.id == project.defaultScenario ? pack.scenarios.begin() : pack.scenarios.end(),
                              {.name = scenario.name,
                               .conditions = conditionsOf(scenario, project),
                               .viewerClock = scenario.viewerClock,
                               .match = *matches[index++]});
    }
    m_matches.sweep();
}

Result<Bake> Baker::bake(const Project& authored, const BakeOptions& options) {
    const Project project = withProfileBillboards(authored);
    const std::size_t seatCount = capacityOf(project);
    if (const auto within = checkSeatCount(seatCount).and_then([&] { return checkLimits(project); }); !within) {
        return tl::unexpected(within.error());
    }
    m_assets.begin();
    const auto catalog = m_catalog.bake(project, m_assets, seatCount, options);
    if (!catalog) {
        return tl::unexpected(catalog.error());
    }
    const Field& field = *project.field;
    Pack pack{.name = project.name, .fieldSize = {field.length, field.width}, .fieldLevel = field.level};
    for (const Team& team : project.teams) {
        pack.teams.push_back(team.name);
    }
    const Scene models = placeModels(project);
    m_modelRays.update(models, options.draft);
    std::vector<BuiltBlock> blocks = m_stands.bake(project, m_modelRays, options.draft);
    Bounds extent;
    for (BuiltBlock& built : blocks) {
        built.shown = !options.skipHidden || !isHidden(*built.stand, *built.block);
        extent.add(built.bounds);
        if (built.shown && !built.distant->parts.empty()) {
            pack.distant.push_back({built.block->name, built.block->id, built.distant});
        }
        if (built.shown && !built.model->parts.empty()) {
            pack.scenery.push_back({built.block->name, built.block->id, built.model});
        }
    }
    addGround(project, blocks, extent, pack);
    pack.scenery.insert(pack.scenery.end(), models.begin(), models.end());
    for (const PlacedModel& placed : project.models) {
        const std::vector<Pack::Panel> lamps = m_assets.floodlights(placed, field);
        pack.venue.lamps.insert(pack.venue.lamps.end(), lamps.begin(), lamps.end());
    }

    pack.crowd = bakeCrowdTables(project);
    if (seatCount > 0) {
        pack.crowd.persons = catalog->persons;
        pack.crowd.characters = catalog->characters;
        pack.crowd.atlas = catalog->atlas;
    } else if (options.pictures) {
        pack.crowd.atlas = atlasOfNobody();
    }
    const std::vector<Problem> seatProblems = m_seats.bake(project, blocks, *catalog, pack.crowd);

    for (const Camera& camera : project.cameras) {
        pack.cameras.push_back({.name = camera.name,
                                .eye = camera.eye,
                                .target = camera.target,
                                .fov = camera.fov,
                                .follow = camera.follow,
                                .followAcross = camera.followAcross,
                                .director = camera.director,
                                .changesEnds = camera.changesEnds});
    }
    addScenarios(project, pack);
    for (Pack::Region& region : pack.crowd.regions) {
        region.team = region.teamIn(pack.scenarios.front().conditions);
    }
    m_trees.bake(project, m_assets, m_modelRays, pack, options);
    m_profileApplier.apply(pack, project.profiles.find(project.profile));
    if (!options.compressesAtlases) {
        pack = decompressed(std::move(pack));
    }

    Bake result{.pack = share(std::move(pack)),
                .problems = checkProject(project),
                .files = m_assets.files(),
                .shapes = m_assets.shapes(),
                .draft = options.draft};
    result.catalog = *catalog;
    result.modelRays = m_modelRays.isCurrent() ? m_modelRays.caster() : nullptr;
    // Seats are not checked against a model that is missing, awaits a reload, or has moved since the rays were made.
    const bool modelsKnown = std::ranges::none_of(m_assets.problems(), &Problem::needsReload) &&
                             m_modelRays.isCurrent() && !models.empty() &&
                             std::ranges::count(models, placeholderBox(), &Piece::model) == 0;
    for (const auto& problems :
         {m_assets.problems(), seatProblems, m_layout.check(project, blocks, modelsKnown ? &m_modelRays : nullptr),
          m_buriedTrees.check(project, modelsKnown ? result.modelRays : nullptr)}) {
        result.problems.insert(result.problems.end(), problems.begin(), problems.end());
    }
    std::stable_partition(result.problems.begin(), result.problems.end(),
                          [](const Problem& problem) { return problem.severity == Problem::Severity::Error; });
    return result;
}

} // namespace grandstand
