#include "core/edit/stands/CardDisplayMode.h"
#include "core/edit/stands/SeatPainting.h"
#include "core/export/Exports.h"
#include "core/formats/pack/PackFiles.h"
#include "core/formats/tables/NameMatching.h"
#include "core/templates/Templates.h"
#include "tests/engines/Players.h"
#include "tests/support/CombinedSteps.h"
#include "tests/support/ExpectError.h"
#include "tests/support/FlatArtPerson.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

#include <grandstand.h>

#include <atomic>
#include <nlohmann/json.hpp>

using namespace grandstand;

namespace {

std::atomic<std::size_t> allocations = 0;

const gs_frame* look(const Player& player, double time, Point eye = {0, 12, 30}, Point target = {0, 2, -40}) {
    const gs_camera camera = gs_look_at(eye.data(), target.data(), 40, 1280, 720);
    return gs_update(player.get(), time, &camera);
}

float metresApart(const float* actual, const nlohmann::json& expected) {
    return glm::distance(vectorOf(actual), vectorOf(expected.get<Point>().data()));
}

template <class Enum>
Enum enumOf(std::span<const std::string_view> names, const nlohmann::json& name) {
    return static_cast<Enum>(std::ranges::find(names, name.get<std::string>()) - names.begin());
}

/// Counts the quads of every pass.
std::size_t quadsDrawn(const Player& player, std::initializer_list<gs_pass> passes) {
    std::size_t quads = 0;
    const gs_renderer counter{&quads,
                              [](void*, std::uint32_t) {},
                              [](void*, const char*, gs_uniform_type, const void*) {},
                              [](void*, const char*, std::uint32_t) {},
                              [](void* sum, std::uint32_t count) { *static_cast<std::size_t*>(sum) += count; },
                              [](void*, std::uint32_t, std::uint32_t) {}};
    for (const gs_pass pass : passes) {
        gs_draw(player.get(), pass, &counter);
    }
    return quads;
}

void verifyMoment(const Player& player, const nlohmann::json& moment) {
    const gs_frame* frame = look(player, moment["time"], moment["eye"]);
    QVERIFY(frame != nullptr);
    for (std::size_t region = 0; const double excitement : moment["excitement"]) {
        VERIFY_WITHIN(frame->regions[region++].excitement, excitement, 0.001);
    }
    for (const nlohmann::json& expected : moment["spectators"]) {
        gs_spectator actual;
        QVERIFY(gs_get_spectator(player.get(), expected["seat"], &actual));
        VERIFY_WITHIN(metresApart(actual.position, expected["position"]), 0, 0.001);
        VERIFY_WITHIN(actual.height, expected["height"].get<double>(), 0.001);
        VERIFY_WITHIN(std::remainder(actual.yaw - expected["yaw"].get<double>(), 360), 0, 0.1);
        QCOMPARE(actual.sprite, expected["sprite"].get<std::uint32_t>());
        QCOMPARE(actual.occupied, expected["occupied"].get<bool>());
    }
    Point actual;
    for (const nlohmann::json& leaf : moment["leaves"]) {
        QVERIFY(gs_get_leaf_normal(player.get(), leaf["species"], leaf["group"], leaf["leaf"],
                                   moment["leafEye"].get<Point>().data(), actual.data()));
        VERIFY_WITHIN(glm::degrees(metresApart(actual.data(), leaf["normal"])), 0, 0.1);
    }
    for (const nlohmann::json& tree : moment["trees"]) {
        QVERIFY(gs_sway(player.get(), tree["tree"], tree["point"].get<Point>().data(), actual.data()));
        VERIFY_WITHIN(metresApart(actual.data(), tree["swayed"]), 0, 0.001);
    }
}

} // namespace

[[gnu::noinline]] void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(std::max<std::size_t>(bytes, 1));
}

[[gnu::noinline]] void* operator new(std::size_t bytes) {
    void* memory = operator new(bytes, std::nothrow);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    std::free(memory);
}

class CRuntimeTest : public QObject {
    Q_OBJECT

    Files m_sample;

private slots:
    void aPackWithoutSeatsPlays() {
        const Player player = openPack(encodePack(*Baker().bake(findTemplate("empty")->build())->pack));
        QVERIFY(player != nullptr && look(player, 22) != nullptr);
        QCOMPARE(gs_get_contents(player.get())->seat_count, 0U);
    }

    void initTestCase() {
        const TempFolder scratch;
        VERIFY_OK(exportPack(sampleProject(), Baker().bake(sampleProject()).value(), scratch.path()));
        m_sample = scratch.files();
    }

    void barkIsCutOutAndGlassIsNot() {
        const Player player = openPack(m_sample);
        QVERIFY(look(player, 0) != nullptr);
        for (const auto& [pass, cutsOut] :
             {std::pair(GS_PASS_BARK, true), {GS_PASS_SCENERY, true}, {GS_PASS_BLENDED_SCENERY, false}}) {
            std::uint32_t used = 0;
            const gs_renderer recorder{
                &used,
                [](void* last, std::uint32_t program) { *static_cast<std::uint32_t*>(last) = program; },
                [](void*, const char*, gs_uniform_type, const void*) {},
                [](void*, const char*, std::uint32_t) {},
                [](void*, std::uint32_t) {},
                [](void*, std::uint32_t, std::uint32_t) {}};
            QVERIFY(gs_draw(player.get(), pass, &recorder));
            const gs_program& program = gs_get_contents(player.get())->programs[used];
            QCOMPARE(program.name, "mesh");
            QCOMPARE(std::string_view(program.defines).find("CUTOUT") != std::string_view::npos, cutsOut);
        }
    }

    void everyTemplateMatchesItsReferenceValues() {
        for (const Template& each : allTemplates()) {
            const TempFolder scratch;
            const Project project = each.build();
            const Bake bake = Baker().bake(project).value();
            VERIFY_OK(exportPack(project, bake, scratch.path()));
            std::size_t sampledLeaves = 0;
            for (const Pack::Species& species : bake.pack->species) {
                for (const Pack::LeafGroup& group : species.groups) {
                    sampledLeaves += std::min<std::size_t>(group.leaves.size(), 4);
                }
            }
            gs_error error{};
            const Player player(gs_open(scratch.path().c_str(), &error), gs_close);
            QVERIFY2(player, error.message);
            const auto reference = nlohmann::json::parse(scratch.read("reference.json"));
            for (const nlohmann::json& event : reference["events"]) {
                QVERIFY(gs_post_event(player.get(), event["time"], enumOf<gs_event>(eventNames, event["event"]),
                                      enumOf<gs_side>(teamSideNames, event["side"])));
            }
            for (const nlohmann::json& key : reference["ball"]) {
                QVERIFY(gs_post_ball(player.get(), key["time"], key["position"].get<Point>().data(),
                                     key["carrier"].get<std::array<float, 2>>().data(), key["inPlay"]));
            }
            QCOMPARE(reference["events"].size(), 9U);
            QCOMPARE(reference["ball"].size(), 6U);
            QCOMPARE(reference["moments"].size(), 9U);
            for (const nlohmann::json& moment : reference["moments"]) {
                QCOMPARE(moment["excitement"].size(), bake.pack->crowd.regions.size());
                // The export leaves out the few samples that rounding could tip.
                VERIFY_WITHIN(moment["spectators"].size(), project.stands.empty() ? 0 : 32, 3);
                VERIFY_WITHIN(moment["leaves"].size(), sampledLeaves, 3);
                QCOMPARE(moment["trees"].size(), std::min<std::size_t>(project.trees.size(), 4));
                verifyMoment(player, moment);
            }
        }
    }

    void aGoalExcitesOnlyTheScorersFans() {
        const Player player = openPack(m_sample);
        const int home = indexByName(sampleProject().regions, "home");
        const int away = indexByName(sampleProject().regions, "away");
        QVERIFY(gs_post_event(player.get(), 10, GS_GOAL, GS_HOME));
        const gs_frame* frame = look(player, 13);
        QVERIFY(frame->regions[home].excitement > 0.7 && frame->regions[away].excitement < 0.3);
        QCOMPARE(frame->regions[home].seat_count, 24U);
        VERIFY_WITHIN(frame->regions[home].center[2], -41, 1);
        VERIFY_WITHIN(look(player, 9)->regions[home].excitement, 0, 0.001);
    }

    void aMatchAllocatesNothing() {
        const std::size_t beforeOpening = allocations;
        const Player player = openPack(m_sample);
        QVERIFY(allocations > beforeOpening);
        std::vector<gs_vertex> vertices(400);
        gs_quads quads{vertices.data(), 100};
        const std::size_t before = allocations;
        bool worked = gs_begin(player.get(), 0, true);
        // Long enough to overflow the lists of events and ball keys.
        for (int step = 0; step < 140'000; ++step) {
            const double time = 0.0625 * step;
            const Point ball{static_cast<float>(step % 50), 0, 3};
            gs_conditions conditions = gs_get_conditions(player.get());
            conditions.hour = static_cast<float>(step % 24);
            worked = worked && gs_post_event(player.get(), time, static_cast<gs_event>(step % 18), GS_AWAY) &&
                     gs_post_score(player.get(), time, step / 400, step / 500) &&
                     gs_post_ball(player.get(), time, ball.data(), nullptr, true) &&
                     gs_set_conditions(player.get(), &conditions) && gs_set_kit(player.get(), 0, step, 0);
            if (step % 2000 == 0) {
                worked = worked && look(player, time) != nullptr && gs_write_spectators(player.get(), 0, &quads) &&
                         gs_write_leaves(player.get(), 0, 0, &quads) && !gs_set_kit(player.get(), 99, 0, 0) &&
                         quadsDrawn(player, {GS_PASS_STATES, GS_PASS_CROWD, GS_PASS_FOLIAGE, GS_PASS_BARK}) > 0;
            }
        }
        const std::size_t made = allocations - before;
        QVERIFY2(worked, gs_last_error(player.get()));
        QCOMPARE(made, 0U);
    }

    void noCallOfAFrameAllocates() {
        Project project = sampleProject();
        project.reeds.add({{"bed", "bed"}}).patches.add({{"patch"}});
        Files files = encodePack(*Baker().bake(project)->pack);
        const Player player = openPack(files);
        const OwnedView view = viewOf(player);
        QVERIFY(gs_load_characters_with(player.get(), readFromFiles, &files) != nullptr &&
                gs_set_character_drawing(player.get(), DrawCounter::drawCharacters));
        const gs_camera camera = gs_look_at(Point{0, 12, 30}.data(), Point{0, 2, -40}.data(), 40, 12800, 7200);
        std::vector<gs_spectator> spectators(48);
        std::vector<gs_mesh_vertex> mesh(4 * 24);
        std::vector<gs_vertex> vertices(400);
        gs_quads quads{vertices.data(), 100};
        DrawCounter counter;
        gs_shadow shadow{};
        Point point{1, 2, 0};
        const std::size_t before = allocations;
        bool worked = gs_post_named_event(player.get(), 1, "Wave", GS_NEITHER, point.data());
        for (const double time : {2.0, 3.0, 0.0}) {
            worked = worked && gs_evaluate(player.get(), time) != nullptr &&
                     gs_cull_shadows(view.get(), nullptr, &shadow) && shadow.is_cast &&
                     counter.draw(player, view, {GS_PASS_SHADOW_CASTERS}) && gs_cull(view.get(), &camera) != nullptr &&
                     counter.draw(player, view,
                                  {GS_PASS_STATES, GS_PASS_CROWD, GS_PASS_FOLIAGE, GS_PASS_BARK, GS_PASS_SCENERY,
                                   GS_PASS_BLENDED_SCENERY}) &&
                     gs_get_spectators(player.get(), 0, 48, camera.eye, spectators.data()) &&
                     gs_write_mesh(player.get(), 0, 0, mesh.data(), mesh.size()) &&
                     gs_update(player.get(), time, &camera) != nullptr && gs_write_reeds(player.get(), 0, &quads) &&
                     gs_write_display_cards(player.get(), 0, &quads) && gs_hide_chunk(player.get(), 1, true) &&
                     gs_sway(player.get(), 0, point.data(), point.data()) &&
                     gs_get_leaf_normal(player.get(), 0, 0, 0, camera.eye, point.data());
        }
        const std::size_t made = allocations - before;
        QVERIFY2(worked && counter.draws > 0 && counter.meshes > 0, gs_last_error(player.get()));
        QCOMPARE(made, 0U);
    }

    void onlyChunksInSightAreDrawn() {
        const Player player = openPack(m_sample);
        look(player, 1, {0, 3, -36});
        QCOMPARE(quadsDrawn(player, {GS_PASS_CROWD}), 24U);
        QVERIFY(gs_hide_chunk(player.get(), 0, true));
        look(player, 1, {0, 3, -36});
        QCOMPARE(quadsDrawn(player, {GS_PASS_CROWD}), 0U);
    }

    void verticesStandOnTheSeatsAndStayInTheBuffer() {
        const Shared<Pack> pack = Baker().bake(withFlatArt(sampleProject()))->pack;
        const Player player = playerOf(*pack);
        look(player, 1);
        const Atlas& atlas = *pack->crowd.atlas;
        const auto cellWidth = static_cast<float>(atlas.cellWidth);
        std::vector<glm::vec3> taken;
        std::vector<std::uint32_t> sprites;
        for (std::uint32_t seat = 0; seat < 24; ++seat) {
            if (gs_spectator spectator; gs_get_spectator(player.get(), seat, &spectator) && spectator.occupied) {
                taken.push_back(vectorOf(spectator.position));
                sprites.push_back(spectator.sprite);
            }
        }
        std::vector<gs_vertex> vertices(4 * 11, gs_vertex{{7, 7, 7}});
        gs_quads quads{vertices.data(), 10};
        QVERIFY(taken.size() > 10 && gs_write_spectators(player.get(), 0, &quads));
        QCOMPARE(quads.count, taken.size());
        QCOMPARE(vertices[40].position[0], 7.0F);
        for (std::size_t quad = 0; quad < 10; ++quad) {
            // A quad is cropped to its sprite. The middle of the sprite's cell, which is 1 m wide, is on the seat.
            const SpriteRecord& sprite = atlas.sprites[sprites[quad]];
            const glm::vec2 left = inPlan(vectorOf(vertices[4 * quad].position));
            const glm::vec2 right = inPlan(vectorOf(vertices[4 * quad + 1].position));
            const glm::vec2 foot = glm::mix(left, right, (cellWidth / 2 - sprite.inCell.x) / sprite.size.x);
            VERIFY_WITHIN(glm::distance(foot, inPlan(taken[quad])), 0, 0.001);
            VERIFY_WITHIN(glm::distance(left, right), sprite.size.x / cellWidth, 0.001);
            VERIFY_WITHIN(vertices[4 * quad].uv[0] * atlas.pageWidth, sprite.onPage.x, 0.01);
            VERIFY_WITHIN(vertices[4 * quad + 2].uv[0] * atlas.pageWidth, sprite.onPage.x + sprite.size.x, 0.01);
            VERIFY_WITHIN(vertices[4 * quad + 2].uv[1] * atlas.pageHeight, sprite.onPage.y, 0.01);
        }
    }

    void aWaveCrestIsBrighterInPlainQuads_data() {
        QTest::addColumn<int>("shade");
        QTest::addColumn<double>("trough");
        QTest::addColumn<double>("crest");
        // The shaders light a crest 1.7 times. A hall's light is 0.88 in green.
        QTest::newRow("in shade") << 102 << 0.88 * 0.4 << 0.88 * 0.4 * 1.7;
        QTest::newRow("in the open, with no room above") << 255 << 0.88 / 1.7 << 0.88;
    }

    void aWaveCrestIsBrighterInPlainQuads() {
        QFETCH(int, shade);
        QFETCH(double, trough);
        QFETCH(double, crest);
        Pack pack = *Baker().bake(sampleProject())->pack;
        std::vector<SeatRecord> seats = *pack.crowd.seats;
        for (SeatRecord& seat : seats) {
            seat.shade = static_cast<std::uint8_t>(shade);
        }
        pack.crowd.seats = Records<SeatRecord>(std::move(seats));
        pack.crowd.waveKind = WaveKind::Ring;
        pack.crowd.modes[pack.crowd.waveMode].period = 4;
        pack.scenarios[0].conditions.indoors = true;
        const TempFolder scratch;
        VERIFY_OK(writePack(pack, scratch.path()));
        const Player player = openPack(scratch.files());
        const auto lightAt = [&](double time) {
            std::array<gs_vertex, 4> vertices{};
            gs_quads quads{vertices.data(), 1};
            look(player, time);
            gs_write_spectators(player.get(), 0, &quads);
            return std::pow(vertices[0].color[1] / 255.0, 2);
        };
        QVERIFY(gs_post_event(player.get(), 1, GS_WAVE, GS_NEITHER));
        VERIFY_WITHIN(lightAt(0), 0.88 * shade / 255, 0.01);
        std::vector<double> lap;
        for (int step = 0; step < 100; ++step) {
            lap.push_back(lightAt(5 + 0.04 * step));
        }
        VERIFY_WITHIN(std::ranges::min(lap), trough, 0.01);
        VERIFY_WITHIN(std::ranges::max(lap), crest, 0.01);
    }

    void badCallsSayWhyAndChangeNothing() {
        const Player player = openPack(m_sample);
        const auto refuses = [&](bool worked) {
            return worked ? std::string() : std::string(gs_last_error(player.get()));
        };
        gs_spectator spectator;
        VERIFY_SAYS(refuses(gs_get_spectator(player.get(), 0, &spectator)), "gs_update");
        look(player, 1);
        VERIFY_SAYS(refuses(gs_get_spectator(player.get(), 48, &spectator)), "seat");
        VERIFY_SAYS(refuses(gs_post_event(player.get(), std::nan(""), GS_GOAL, GS_HOME)), "time");
        VERIFY_SAYS(refuses(gs_begin(player.get(), 50, false)), "scenario");
        VERIFY_SAYS(refuses(gs_hide_chunk(player.get(), 2, true)), "chunk");
        gs_conditions conditions = gs_get_conditions(player.get());
        const float hour = std::exchange(conditions.hour, 3);
        conditions.attendance = 2;
        VERIFY_SAYS(refuses(gs_set_conditions(player.get(), &conditions)), "attendance");
        QCOMPARE(gs_get_conditions(player.get()).hour, hour);
    }

    void badPacksAreRefusedWithTheReason() {
        const auto refusalOf = [&](const std::string& name, const std::string& bytes) {
            Files files = m_sample;
            files[name] = bytes;
            gs_error error{};
            return openPack(files, &error) ? std::string() : std::string(error.message);
        };
        const std::string& manifest = m_sample["pack.json"];
        VERIFY_SAYS(refusalOf("crowd-seats.bin", "short"), "crowd-seats.bin", "cut short");
        VERIFY_SAYS(refusalOf("trees.bin", std::string(24, '\0')), "trees.bin", "another export");
        VERIFY_SAYS(refusalOf("pack.json", replaced(manifest, "\"version\": 2", "\"version\": 3")), "newer");
        VERIFY_SAYS(refusalOf("pack.json", replaced(manifest, ": \"trees.bin", ": \"../trees.bin")), "pack's folder");
        const TempFolder empty;
        gs_error error{};
        QVERIFY(gs_open(empty.path().c_str(), &error) == nullptr && gs_open(nullptr, nullptr) == nullptr);
        VERIFY_SAYS(error.message, "pack.json");
    }

    void reedsAndRaisedCardsAreWrittenAsQuads() {
        Project project = sampleProject();
        project.reeds.add({{"bed", "bed"}}).patches.add({{"patch"}});
        paintSeats(project,
                   {.takes = [](const Block& block, const Seat& seat) { return block.id == "north" && seat.row == 0; }},
                   displayLayer, "#ff0000");
        VERIFY_OK(ensureDisplayMode(project));
        const TempFolder scratch;
        const Bake bake = Baker().bake(project).value();
        VERIFY_OK(exportPack(project, bake, scratch.path()));
        const Player player = openPack(scratch.files());
        QVERIFY(gs_post_event(player.get(), 0, GS_KICK_OFF, GS_HOME));
        look(player, 5);
        std::vector<gs_vertex> vertices(4);
        gs_quads quads{vertices.data(), 1};
        QVERIFY(gs_write_display_cards(player.get(), 0, &quads));
        std::size_t inFrontRow = 0;
        for (std::uint32_t seat = 0; seat < 8; ++seat) {
            gs_spectator spectator;
            inFrontRow += gs_get_spectator(player.get(), seat, &spectator) && spectator.occupied ? 1 : 0;
        }
        QCOMPARE(quads.count, inFrontRow);
        QVERIFY(inFrontRow > 0 && std::abs(vertices[0].position[2] + 40) < 1);
        QVERIFY(gs_write_reeds(player.get(), 0, &quads) && quads.count > 0);
        QCOMPARE(quads.count, bake.pack->reeds[0].billboards.size());
    }
};

QTEST_GUILESS_MAIN(CRuntimeTest)
#include "CRuntimeTest.moc"
