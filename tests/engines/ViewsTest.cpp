#include "core/templates/Templates.h"
#include "tests/engines/Players.h"
#include "tests/support/ExpectError.h"
#include "tests/support/FlatArtPerson.h"
#include "tests/support/SampleProject.h"

#include <thread>

// One update serves any number of views and threads.

using namespace grandstand;

namespace {

using Tables = std::vector<std::string>;

Tables frameTablesOf(const Player& player, const void* gs_table::* texels = &gs_table::texels) {
    Tables tables;
    for (const gs_table& table : std::span(gs_get_contents(player.get())->tables, GS_FRAME_TABLE_COUNT)) {
        tables.emplace_back(static_cast<const char*>(table.*texels), sizeof(glm::vec4) * table.width * table.height);
    }
    return tables;
}

/// The kinds of batch that are seen, with the number of each block.
QString namesOf(const Player& player, const gs_visible& visible) {
    QStringList names;
    for (const gs_visible_batch& draw : std::span(visible.batches, visible.batch_count)) {
        const gs_batch& batch = gs_get_contents(player.get())->batches[draw.batch];
        names += batch.kind == GS_SPECTATORS ? QString("block-%1").arg(batch.source)
                                             : std::array{"", "reeds", "leaves", "impostors", "bark"}[batch.kind];
    }
    return names.join(' ');
}

bool areSame(const gs_spectator& one, const gs_spectator& other) {
    const auto valuesOf = [](const gs_spectator& each) {
        return std::tuple(vectorOf(each.position), each.height, each.yaw, each.region, each.mode, each.pose,
                          each.sprite, each.occupied);
    };
    return valuesOf(one) == valuesOf(other);
}

} // namespace

class ViewsTest : public QObject {
    Q_OBJECT

    const Shared<Pack> m_pack = Baker().bake(sampleProject())->pack;
    const Files m_files = encodePack(*m_pack);
    const gs_camera m_north = cameraAt({0, 3, -10}, {0, 2, -40});
    const gs_camera m_south = cameraAt({0, 3, 10}, {0, 2, 40});

    Player playing() const {
        Player player = openPack(m_files);
        gs_begin(player.get(), 0, true);
        return player;
    }

private slots:
    void theTablesAreTheSameWhateverTheCamera() {
        const Player player = playing();
        QVERIFY(gs_evaluate(player.get(), 22) != nullptr);
        const Tables expected = frameTablesOf(player);
        for (const gs_camera& camera : {m_north, m_south}) {
            const Player other = playing();
            QVERIFY(gs_update(other.get(), 22, &camera) != nullptr && frameTablesOf(other) == expected);
            QVERIFY(gs_cull(viewOf(player).get(), &camera) != nullptr && frameTablesOf(player) == expected);
        }
    }

    void thePreviousTexelsAreTheLastUpdates() {
        const Player player = playing();
        gs_evaluate(player.get(), 20.2);
        Tables last = frameTablesOf(player);
        QVERIFY(frameTablesOf(player, &gs_table::previous_texels) == last);
        for (const double time : {20.3, 45.0, 3.0}) {
            gs_evaluate(player.get(), time);
            QVERIFY(gs_evaluate(player.get(), -1) == nullptr);
            QVERIFY(frameTablesOf(player, &gs_table::previous_texels) == last);
            const Tables now = frameTablesOf(player);
            QVERIFY(std::ranges::equal(now, std::exchange(last, now), std::not_equal_to()));
        }
    }

    void meshesAreReadAndDrawnOnlyForAGameThatAsks() {
        Files files = m_files;
        const std::string bones = std::exchange(files.at("crowd-characters-bones.bin"), "");
        const Player player = openPack(files);
        const gs_contents& contents = *gs_get_contents(player.get());
        const gs_contents before = contents;
        const OwnedView view = viewOf(player);
        const gs_camera camera = cameraAt({0, 2, -32}, {0, 2, -40});
        const auto meshesDrawn = [&] {
            DrawCounter counter;
            gs_cull(view.get(), &camera);
            return counter.draw(player, view, {GS_PASS_STATES, GS_PASS_CROWD}) ? counter.meshes : 1000;
        };
        gs_evaluate(player.get(), 1);
        QCOMPARE(gs_cull(view.get(), &camera)->mesh_range[1], 0);
        QVERIFY(!gs_set_character_drawing(player.get(), DrawCounter::drawCharacters));
        QVERIFY(gs_load_characters(player.get()) == nullptr);
        QVERIFY(gs_load_characters_with(player.get(), readFromFiles, &files) == nullptr);
        QVERIFY(QString(gs_last_error(player.get())).startsWith("crowd-characters-bones.bin"));

        files.at("crowd-characters-bones.bin") = bones;
        const gs_characters* characters = gs_load_characters_with(player.get(), readFromFiles, &files);
        QVERIFY(characters != nullptr && characters->character_count == 1 && characters->batch.kind == GS_CHARACTERS);
        QVERIFY(contents.textures == before.textures && contents.programs == before.programs &&
                contents.tables == before.tables);
        const gs_table& table = contents.tables[characters->batch.tables[characters->batch.table_count - 1]];
        QVERIFY(table.name == std::string("gs_bones") &&
                std::string(static_cast<const char*>(table.texels), bones.size()) == bones);
        QVERIFY(std::string(reinterpret_cast<const char*>(characters->vertices),
                            sizeof(gs_character_vertex) * characters->vertex_count) ==
                files.at("crowd-characters-vertices.bin"));

        // All of the north block is near enough: a metre is 360 / tan 20° pixels high from a metre away.
        const gs_visible& visible = *gs_cull(view.get(), &camera);
        QCOMPARE(visible.mesh_seat_count, 24U);
        VERIFY_WITHIN(visible.mesh_range[1], 989.09 / m_pack->crowd.characters.meshPixelsPerMetre, 0.01);
        QCOMPARE(meshesDrawn(), 0U);
        QVERIFY(gs_set_character_drawing(player.get(), DrawCounter::drawCharacters));
        QCOMPARE(meshesDrawn(), 24U);
        gs_limit_meshes(player.get(), 5);
        QCOMPARE(meshesDrawn(), 5U);
        gs_hide_chunk(player.get(), 0, true);
        QCOMPARE(meshesDrawn(), 0U);
    }

    void aCrowdThatWatchesTheCameraFacesEachEye() {
        Pack pack = *Baker().bake(withFlatArt(sampleProject()))->pack;
        pack.crowd.gazeTarget = GazeTarget::Camera;
        pack.crowd.turnLimit = 180;
        const Player player = playerOf(pack);
        QVERIFY(gs_evaluate(player.get(), 1) != nullptr);
        const glm::vec3 seat = pack.crowd.blocks[0].positionOf(pack.crowd.seats[0]);
        for (const auto& [x, z, yaw] : {std::tuple(30.0F, 30.0F, 45), {-30, 0, -90}, {30, -30, 135}}) {
            gs_spectator spectator{};
            QVERIFY(gs_get_spectators(player.get(), 0, 1, Point{seat.x + x, 9, seat.z + z}.data(), &spectator));
            VERIFY_WITHIN(spectator.yaw, yaw, 0.01);
        }
    }

    void twoViewsAreCulledFromOneUpdate() {
        const Player player = playing();
        const OwnedView one = viewOf(player);
        const OwnedView other = viewOf(player);
        gs_evaluate(player.get(), 1);
        const gs_visible& north = *gs_cull(one.get(), &m_north);
        const gs_visible& south = *gs_cull(other.get(), &m_south);
        QCOMPARE(namesOf(player, north), "block-0 leaves bark");
        QCOMPARE(namesOf(player, south), "block-1");
        QVERIFY(north.tree_count == 1 && north.batches[1].tree_count == 1 && south.tree_count == 0);
        // The first row is 30 m off, and a block's bounds reach from 2 m to 3 m further.
        VERIFY_WITHIN(north.batches[0].distance, 27.5, 0.5);
        DrawCounter counter;
        QVERIFY(counter.draw(player, one, {GS_PASS_BARK}) && counter.draw(player, other, {GS_PASS_BARK}));
        QCOMPARE(counter.barkInstances, 1U);

        const gs_camera far = cameraAt({0, 40, 400}, {0, 2, 0});
        const gs_visible& all = *gs_cull(other.get(), &far);
        QCOMPARE(namesOf(player, all), "block-1 block-0 impostors");
        QCOMPARE(all.batches[2].level, 3U);
        QCOMPARE(namesOf(player, north), "block-0 leaves bark");
    }

    void aPassDrawsItsOwnViewAsLastCulledInTheLastUpdatesWind() {
        const Player player = playing();
        const OwnedView one = viewOf(player);
        const OwnedView other = viewOf(player);
        // The quads of the crowd, and the first tree as the bark's shader gets it.
        const auto drawn = [](const Player& owner, const OwnedView& view) {
            DrawCounter crowd;
            crowd.draw(owner, view, {GS_PASS_CROWD, GS_PASS_BARK});
            const gs_contents& contents = *gs_get_contents(owner.get());
            std::string texels;
            for (const gs_texture& texture : std::span(contents.textures, contents.texture_count)) {
                if (texture.use == GS_EVERY_FRAME && texels.empty()) {
                    texels.assign(static_cast<const char*>(texture.texels), 3 * sizeof(glm::vec4));
                }
            }
            return std::pair(crowd.quads, texels);
        };
        const auto drawnAfresh = [&](double time) {
            const Player fresh = playing();
            const OwnedView view = viewOf(fresh);
            gs_evaluate(fresh.get(), time);
            gs_cull(view.get(), &m_north);
            return drawn(fresh, view);
        };
        QVERIFY(drawnAfresh(1).first > 0 && drawnAfresh(1).second != drawnAfresh(2).second);

        const gs_camera sky = cameraAt({0, 50, 0}, {0, 100, 1});
        gs_evaluate(player.get(), 1);
        gs_cull(one.get(), &m_north);
        gs_cull(other.get(), &sky);
        QVERIFY(drawn(player, one) == drawnAfresh(1));
        QCOMPARE(drawn(player, other).first, 0U);
        QVERIFY(drawn(player, one) == drawnAfresh(1));
        gs_evaluate(player.get(), 2);
        QVERIFY(drawn(player, one) == drawnAfresh(2));
        gs_cull(one.get(), &sky);
        QCOMPARE(drawn(player, one).first, 0U);
    }

    void threadsSeeWhatOneThreadDoes() {
        const Player player = playing();
        gs_evaluate(player.get(), 20.6);
        std::vector<gs_spectator> expected(48);
        for (std::uint32_t seat = 0; seat < 48; ++seat) {
            QVERIFY(gs_get_spectators(player.get(), seat, 1, m_north.eye, &expected[seat]));
        }
        std::array<int, 4> agreements{};
        std::vector<std::jthread> threads;
        for (std::uint32_t first = 0; int& agreed : agreements) {
            threads.emplace_back([&, first] {
                const OwnedView view = viewOf(player);
                std::vector<gs_spectator> actual(48 - first);
                for (int round = 0; round < 500; ++round) {
                    agreed += gs_get_spectators(player.get(), first, 48 - first, m_north.eye, actual.data()) &&
                              std::ranges::equal(actual, std::span(expected).subspan(first), areSame) &&
                              gs_cull(view.get(), first % 2 == 0 ? &m_north : &m_south)->batches[0].batch == first % 2;
                }
            });
            first += 7;
        }
        threads.clear();
        QCOMPARE(std::ranges::count(agreements, 500), 4);
    }

    void badCallsSayWhy() {
        const Player player = playing();
        const OwnedView view = viewOf(player);
        std::vector<gs_spectator> spectators(48);
        gs_shadow shadow{};
        const auto get = [&](std::uint32_t first, std::uint32_t count, const float* eye, gs_spectator* written) {
            return refusal(player, gs_get_spectators(player.get(), first, count, eye, written));
        };
        const auto cull = [&](const gs_camera* camera) {
            return refusal(player, gs_cull(view.get(), camera) != nullptr);
        };
        VERIFY_SAYS(get(0, 1, nullptr, spectators.data()), "must come first");
        VERIFY_SAYS(cull(&m_north), "must come first");
        VERIFY_SAYS(refusal(player, gs_cull_shadows(view.get(), nullptr, &shadow)), "must come first");
        VERIFY_SAYS(refusal(player, gs_evaluate(player.get(), NAN) != nullptr), "time");

        gs_evaluate(player.get(), 1);
        QCOMPARE(get(48, 0, nullptr, nullptr), "");
        VERIFY_SAYS(get(1, 48, nullptr, spectators.data()), "no such seat");
        VERIFY_SAYS(get(UINT32_MAX, 2, nullptr, spectators.data()), "no such seat");
        VERIFY_SAYS(get(0, 1, nullptr, nullptr), "nowhere");
        VERIFY_SAYS(get(0, 1, Point{0, NAN, 0}.data(), spectators.data()), "eye");
        VERIFY_SAYS(refusal(player, gs_cull_shadows(view.get(), nullptr, nullptr)), "nowhere");
        const gs_bounds endless{.high = {INFINITY, 0, 0}};
        VERIFY_SAYS(refusal(player, gs_cull_shadows(view.get(), &endless, &shadow)), "scenery");
        gs_quads quads{};
        VERIFY_SAYS(refusal(player, gs_write_spectators(player.get(), 0, &quads)), "gs_update must come first");

        const gs_visible& seen = *gs_cull(view.get(), &m_north);
        gs_camera blind = m_south;
        blind.fov = 0;
        VERIFY_SAYS(cull(&blind), "field of view");
        VERIFY_SAYS(cull(nullptr), "camera");
        QCOMPARE(namesOf(player, seen), "block-0 leaves bark");

        const Player other = playing();
        VERIFY_SAYS(refusal(player, DrawCounter().draw(player, viewOf(other), {GS_PASS_CROWD})),
                    "not one of this player's");
        VERIFY_SAYS(refusal(player, DrawCounter().draw(player, view, {static_cast<gs_pass>(7)})), "no such pass");
        VERIFY_SAYS(refusal(player, gs_draw_view(player.get(), view.get(), GS_PASS_CROWD, nullptr, nullptr)),
                    "callback");
    }

    void treesOfOneSpeciesAndLevelShareTheirDraws() {
        Project project = findTemplate("league-ground")->build();
        project.stands = {};
        project.reeds = {};
        project.people.ownItems().resize(1);
        Pack pack = *Baker().bake(project)->pack;
        QVERIFY(pack.trees.size() >= 24);
        std::size_t mostDraws = 0;
        for (const Pack::Species& species : pack.species) {
            // Leaves and bark at each of three levels, and the impostor.
            mostDraws += 3 * (species.groups.size() + 1) + 1;
        }
        const Player player = playerOf(pack);
        std::vector<TreeRecord> twice = *pack.trees;
        twice.insert(twice.end(), pack.trees.begin(), pack.trees.end());
        pack.trees = Records(twice);
        const Player doubled = playerOf(pack);
        const auto drawn = [](const Player& each, const gs_camera& camera) {
            const OwnedView view = viewOf(each);
            DrawCounter counter;
            gs_evaluate(each.get(), 1);
            gs_cull(view.get(), &camera);
            counter.draw(each, view, {GS_PASS_FOLIAGE, GS_PASS_BARK});
            return counter;
        };
        for (const Point eye : {Point{0, 20, 60}, {-110, 12, 90}, {-150, 235, 215}}) {
            const DrawCounter single = drawn(player, cameraAt(eye, {0, 0, 0}));
            const DrawCounter both = drawn(doubled, cameraAt(eye, {0, 0, 0}));
            QVERIFY(single.draws > 0 && single.draws <= mostDraws);
            QCOMPARE(both.draws, single.draws);
            QCOMPARE(both.quads, 2 * single.quads);
            QCOMPARE(both.barkInstances, 2 * single.barkInstances);
        }
    }
};

QTEST_GUILESS_MAIN(ViewsTest)
#include "ViewsTest.moc"
