#include "core/project/ItemPath.h"
#include "tests/engines/Players.h"
#include "tests/support/ExpectError.h"
#include "tests/support/FlatArtPerson.h"
#include "tests/support/SampleProject.h"

#include <numeric>
#include <set>

// What an engine that draws with the shader library gets at load, held against docs/shader-library.md.

using namespace grandstand;

namespace {

/// The sample, with flat art, a second tree and a reed bed.
Project plantedSample() {
    Project project = withFlatArt(sampleProject());
    Tree second = project.trees[0];
    second.id = "second";
    second.position = {-30, 1, -60};
    second.yaw = 90;
    second.scale = 2;
    project.trees.add(second);
    project.reeds.add({{"bed", "bed"}}).patches.add({{"patch"}, {70, 0, 0}});
    return project;
}

std::span<const gs_batch> batchesOf(const Player& player) {
    const gs_contents& contents = *gs_get_contents(player.get());
    return {contents.batches, contents.batch_count};
}

std::span<const glm::vec4> floatsOf(const gs_table& table) {
    return {static_cast<const glm::vec4*>(table.texels), std::size_t{table.width} * table.height};
}

bool holds(const gs_bounds& bounds, glm::vec3 point) {
    return glm::distance(glm::clamp(point, vectorOf(bounds.low), vectorOf(bounds.high)), point) < 1e-3F;
}

} // namespace

#define VERIFY_TEXEL(actual, ...) VERIFY_WITHIN(glm::distance(actual, glm::vec4(__VA_ARGS__)), 0, 1e-3)

class BatchesTest : public QObject {
    Q_OBJECT

    const Shared<Pack> m_pack = Baker().bake(plantedSample())->pack;
    const Files m_files = encodePack(*m_pack);
    const Player m_player = openPack(m_files);
    const gs_contents& m_contents = *gs_get_contents(m_player.get());

    const gs_batch& first(gs_batch_kind kind) const {
        const std::span<const gs_batch> batches = batchesOf(m_player);
        const auto found = std::ranges::find(batches, kind, &gs_batch::kind);
        return found != batches.end() ? *found : throw std::out_of_range("no such batch");
    }

    const gs_table& tableOf(gs_batch_kind kind, std::string_view name) const {
        for (const std::uint32_t index : std::span(first(kind).tables, first(kind).table_count)) {
            if (m_contents.tables[index].name == name) {
                return m_contents.tables[index];
            }
        }
        throw std::out_of_range("no such table");
    }

    std::vector<gs_mesh_vertex> meshOf(const gs_batch& batch, std::uint32_t level) const {
        std::vector<gs_mesh_vertex> mesh(std::size_t{4} * batch.quad_counts[level - batch.first_level]);
        const auto index = static_cast<std::uint32_t>(&batch - m_contents.batches);
        return gs_write_mesh(m_player.get(), index, level, mesh.data(), mesh.size()) ? mesh : decltype(mesh)();
    }

private slots:
    void eachSourceHasItsBatches() {
        std::map<gs_batch_kind, std::size_t> counts;
        for (const gs_batch& batch : batchesOf(m_player)) {
            ++counts[batch.kind];
            const bool hasMeshLevels = batch.kind == GS_LEAVES || batch.kind == GS_BARK;
            QCOMPARE(batch.first_level, batch.kind == GS_IMPOSTORS ? 3U : 0U);
            QCOMPARE(batch.level_count, hasMeshLevels ? 3U : 1U);
            QCOMPARE(batch.instance_count, hasMeshLevels || batch.kind == GS_IMPOSTORS ? 2U : 0U);
            QCOMPARE(batch.colors >= 0, batch.kind != GS_BARK);
            QCOMPARE(batch.masks >= 0, batch.kind == GS_SPECTATORS || batch.kind == GS_IMPOSTORS);
            QVERIFY(batch.colors < 0 || m_contents.textures[batch.colors].format == GS_SHEET_COLORS);
            QVERIFY(batch.masks < 0 || m_contents.textures[batch.masks].format == GS_SHEET_MASKS);
        }
        QVERIFY(counts ==
                (decltype(counts){{GS_SPECTATORS, 2}, {GS_REEDS, 1}, {GS_LEAVES, 1}, {GS_IMPOSTORS, 1}, {GS_BARK, 1}}));
        const auto quadsOf = [&](gs_batch_kind kind) {
            return QList<std::uint32_t>(first(kind).quad_counts, first(kind).quad_counts + first(kind).level_count);
        };
        QCOMPARE(quadsOf(GS_SPECTATORS), QList({24U}));
        QCOMPARE(quadsOf(GS_IMPOSTORS), QList({1U}));
        QCOMPARE(quadsOf(GS_BARK), QList({0U, 0U, 0U}));
        for (int level = 0; const LeafLevel& each : m_pack->species[0].groups[0].levels) {
            QCOMPARE(quadsOf(GS_LEAVES)[level++], std::ceil(30.0 / (1 << each.halvings)));
        }
        const gs_instance& second = first(GS_LEAVES).instances[1];
        QVERIFY(vectorOf(second.position) == glm::vec3(-30, 1, -60) && second.yaw == 90 && second.scale == 2);
        QCOMPARE(second.tree, 1U);
    }

    void idsAreUniqueAndOutlastOtherEdits() {
        const auto idsOf = [](const Player& player) {
            std::set<std::string> ids;
            for (const gs_batch& batch : batchesOf(player)) {
                ids.insert(batch.id);
            }
            return ids;
        };
        const std::set<std::string> before = idsOf(m_player);
        QCOMPARE(before.size(), m_contents.batch_count);

        Project project = plantedSample();
        std::ranges::reverse(project.stands.edit(0).blocks.ownItems());
        edit<Block>(project, "north").rows = 5;
        project.reeds.add({{"namesake", "bed"}}).patches.add({{"other patch"}, {-70, 0, 0}});
        const Player edited = playerOf(project);
        const std::set<std::string> after = idsOf(edited);
        QVERIFY(after.size() == before.size() + 1 && std::ranges::includes(after, before));
        for (const gs_batch& batch : batchesOf(edited).first(2)) {
            QCOMPARE(batch.quad_counts[0], std::string_view(batch.id) == m_contents.batches[0].id ? 40U : 24U);
        }
    }

    void boundsHoldEverySpectatorReedAndLeaf() {
        QVERIFY(gs_post_event(m_player.get(), 1, GS_GOAL, GS_HOME) && gs_evaluate(m_player.get(), 4) != nullptr);
        for (std::uint32_t seat = 0; seat < 48; ++seat) {
            gs_spectator spectator{};
            QVERIFY(gs_get_spectators(m_player.get(), seat, 1, nullptr, &spectator));
            const glm::vec3 head = vectorOf(spectator.position) + worldUp * spectator.height;
            QVERIFY(holds(m_contents.batches[seat / 24].bounds, head) &&
                    !holds(m_contents.batches[1 - seat / 24].bounds, head));
        }
        for (const ReedRecord& reed : m_pack->reeds[0].billboards) {
            QVERIFY(holds(first(GS_REEDS).bounds, reed.base));
        }
        for (const gs_batch_kind kind : {GS_LEAVES, GS_IMPOSTORS, GS_BARK}) {
            for (const LeafRecord& leaf : m_pack->species[0].groups[0].leaves) {
                const glm::vec3 turned(leaf.anchor.z, leaf.anchor.y, -leaf.anchor.x);
                QVERIFY(holds(first(kind).bounds, m_pack->trees[0].position + leaf.anchor));
                QVERIFY(holds(first(kind).bounds, glm::vec3(-30, 1, -60) + 2.0F * turned));
            }
            QVERIFY(!holds(first(kind).bounds, glm::vec3(0)));
        }
    }

    void eachKindNamesItsTables() {
        const std::map<gs_batch_kind, QString> expected{{GS_SPECTATORS, "gs_cards gs_crowd gs_seats gs_sprites"},
                                                        {GS_REEDS, "gs_reeds gs_settings gs_sprites"},
                                                        {GS_LEAVES, "gs_corners gs_leaves gs_settings gs_sprites"},
                                                        {GS_IMPOSTORS, "gs_settings gs_sprites"},
                                                        {GS_BARK, "gs_settings"}};
        for (const gs_batch& batch : batchesOf(m_player)) {
            QStringList names;
            for (const std::uint32_t index : std::span(batch.tables, batch.table_count)) {
                QVERIFY(index >= GS_FRAME_TABLE_COUNT && index < m_contents.table_count);
                QVERIFY(m_contents.tables[index].previous_texels == nullptr);
                names += m_contents.tables[index].name;
            }
            names.sort();
            QCOMPARE(names.join(' '), expected.at(batch.kind));
        }
        const auto shapeOf = [](const gs_table& table) {
            return QString("%1 %2x%3").arg(table.name).arg(table.width).arg(table.height);
        };
        QCOMPARE(shapeOf(m_contents.tables[0]), "gs_frame 512x1");
        QCOMPARE(shapeOf(m_contents.tables[1]), QString("gs_modes 19x%1").arg(m_contents.modes.count));
        QCOMPARE(shapeOf(m_contents.tables[2]), QString("gs_regions 11x%1").arg(m_contents.regions.count));
    }

    void recordsAreTheirFilesByteForByte() {
        const std::vector<std::tuple<gs_batch_kind, const char*, const char*>> tables{
            {GS_SPECTATORS, "gs_seats", "crowd-seats.bin"},
            {GS_SPECTATORS, "gs_sprites", "crowd-sheet-sprites.bin"},
            {GS_LEAVES, "gs_leaves", "species-0-groups-0-leaves.bin"},
            {GS_IMPOSTORS, "gs_sprites", "species-0-impostors-0-sheet-sprites.bin"},
            {GS_REEDS, "gs_reeds", "reeds-0-cards.bin"}};
        for (const auto& [kind, name, file] : tables) {
            const gs_table& table = tableOf(kind, name);
            std::string expected = m_files.at(file);
            QVERIFY2(table.format == GS_TABLE_RGBA8 && table.width == 2048 && !expected.empty(), file);
            QCOMPARE(table.height, (expected.size() + 8191) / 8192);
            expected.resize(std::size_t{8192} * table.height);
            QVERIFY2(std::string_view(static_cast<const char*>(table.texels), expected.size()) == expected, file);
        }
    }

    void theCrowdsTableLiesAsDocumented() {
        const Pack::Crowd& crowd = m_pack->crowd;
        const gs_table& table = tableOf(GS_SPECTATORS, "gs_crowd");
        QVERIFY(table.format == GS_TABLE_RGBA32F && table.width == 512);
        const std::span<const glm::vec4> texels = floatsOf(table);
        VERIFY_TEXEL(texels[0], crowd.restMode, crowd.waveMode, crowd.waveLap / (2 * crowd.waveWidth),
                     crowd.personalDelay);
        VERIFY_TEXEL(texels[1], glm::radians(crowd.turnLimit), glm::radians(crowd.guardAngle), 0, 0);
        VERIFY_TEXEL(texels[2], 0, 0, 0, 8);
        // Two blocks, one person with 16 clips of two views, and seven running shares.
        VERIFY_TEXEL(texels[3], 12, 13, 13 + 16 + 16 * 2 * 2, 2);
        VERIFY_TEXEL(texels[4], crowd.atlas->cellWidth, crowd.atlas->cellHeight, crowd.atlas->pageWidth,
                     crowd.atlas->pageHeight);
        VERIFY_TEXEL(texels[5], crowd.atlas->color.size() - 1, 1 << (crowd.atlas->color.size() - 1), 0, 0);
        VERIFY_TEXEL(texels[9], crowd.blocks[1].origin, crowd.blocks[1].step);
        VERIFY_TEXEL(texels[10], 1, 1, 1, crowd.blocks[1].standingStep);
        VERIFY_TEXEL(texels[11], 24 + 4, 0, 0, 0);
        VERIFY_TEXEL(texels[12], crowd.persons[0].headLine, crowd.persons[0].scale, 0, 0);
        VERIFY_TEXEL(texels[14], 33, 2, 0, 0);
        const Pack::ClipView& back = crowd.persons[0].clips[1][1];
        VERIFY_TEXEL(texels[35], std::numbers::pi, 1, 0, 1);
        VERIFY_TEXEL(texels[36], back.first, back.count, back.stagger, 0);
        const std::vector<double>& weights = crowd.modes[1].poses[0].weights;
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        VERIFY_WITHIN(texels[93 + 4].y, (weights[0] + weights[1]) / total, 1e-6);
        VERIFY_WITHIN(texels[93 + 5].z, 1 - weights[7] / total, 1e-6);
        QCOMPARE(texels[93 + 5].w, 2.0F);
    }

    void aCharactersRecordsLieAsDocumented() {
        const Shared<Pack> pack = Baker().bake(sampleProject())->pack;
        const Player player = playerOf(*pack);
        const gs_contents& contents = *gs_get_contents(player.get());
        const auto texels = floatsOf(*std::ranges::find(std::span(contents.tables, contents.table_count),
                                                        std::string_view("gs_crowd"), &gs_table::name));
        const PackCharacter& character = pack->crowd.characters.all[0];
        // Two blocks, one person with 16 clips and no views, and two texels of shares for each mode and density.
        const std::size_t clips = 13 + 16 + 4 * pack->crowd.modes.size();
        const std::size_t person = clips + 4 * character.clips.size();
        const std::size_t own = clips + std::size_t{4} * character.poseClips[3];
        const CharacterClip& clip = character.clips[character.poseClips[3]];
        VERIFY_TEXEL(texels[13 + 6], own, 0, person, clip.movesLegs);
        VERIFY_TEXEL(texels[own], clip.loop, clip.seatedLoop, clip.loopRows, clip.length);
        VERIFY_TEXEL(texels[own + 1], clip.entry, clip.entryRows, clip.faceShift);
        VERIFY_TEXEL(texels[own + 2], clip.frames, clip.raisedFrames,
                     clip.mirrored ? character.yaws / 2 + 1 : character.yaws, clip.firstSprite);
        QCOMPARE(texels[own + 3].w, -100.0F);
        VERIFY_TEXEL(texels[person], character.yaws, character.elevations.size(), 0, 0);
        VERIFY_WITHIN(texels[person + 1].y, glm::radians(character.elevations[1]), 1e-6);
        VERIFY_TEXEL(texels[person + 3], 0, 2 + 3 * character.bones, character.lowerBones, character.standingHead);
        VERIFY_TEXEL(texels[person + 4], character.stanceRows, character.lowestHead, character.headStep, 0);
    }

    void plantsSettingsLieAsDocumented() {
        const Pack::Species& species = m_pack->species[0];
        for (const gs_batch_kind kind : {GS_LEAVES, GS_IMPOSTORS, GS_BARK}) {
            const std::span<const glm::vec4> texels = floatsOf(tableOf(kind, "gs_settings"));
            VERIFY_TEXEL(texels[2], species.sway, species.bounds.high.y, species.hull.radius, species.hull.halfHeight);
            VERIFY_TEXEL(texels[3], species.hull.center, 0);
        }
        const Pack::LeafGroup& group = species.groups[0];
        const std::span<const glm::vec4> leaves = floatsOf(tableOf(GS_LEAVES, "gs_settings"));
        VERIFY_TEXEL(leaves[0], group.atlas->cellWidth, group.atlas->cellHeight, group.atlas->pageWidth,
                     group.atlas->pageHeight);
        VERIFY_TEXEL(leaves[4], static_cast<int>(group.facing), group.upright, group.onlyFailing,
                     static_cast<int>(group.reaim));
        VERIFY_WITHIN(leaves[5].w, std::sin(glm::radians(group.guardAngle)), 1e-3);
        VERIFY_TEXEL(leaves[6], group.size, 30, 0);
        VERIFY_TEXEL(leaves[8], glm::vec3(group.secondColor) / 255.0F, 0);
        VERIFY_TEXEL(leaves[11], group.levels[2].halvings, group.levels[2].scale, 0, 0);
        VERIFY_TEXEL(leaves[14], glm::vec3(group.seasons[2].color) / 255.0F, group.seasons[2].share);
        VERIFY_WITHIN(leaves[16].z, group.seasons[2].turn, 1e-6);
        const ReedBillboards& bed = m_pack->reeds[0];
        const std::span<const glm::vec4> reeds = floatsOf(tableOf(GS_REEDS, "gs_settings"));
        VERIFY_TEXEL(reeds[2], bed.size, bed.amplitude, 0);
        VERIFY_TEXEL(reeds[3], std::sin(glm::radians(bed.yaw)), 0, std::cos(glm::radians(bed.yaw)), 0);
        VERIFY_TEXEL(reeds[4], glm::vec3(bed.color) / 255.0F, 0);
    }

    void theFramesTablesLieAsDocumented() {
        gs_begin(m_player.get(), 0, false);
        gs_conditions conditions = gs_get_conditions(m_player.get());
        conditions.season = GS_AUTUMN;
        conditions.wind_strength = 0.5F;
        conditions.wind_direction = 90;
        conditions.wind_gusts = 0.25F;
        QVERIFY(gs_set_conditions(m_player.get(), &conditions) && gs_set_kit(m_player.get(), 0, 0xff0033, 0x00ff66));
        QVERIFY(gs_post_event(m_player.get(), 1, GS_GOAL, GS_HOME));
        const gs_frame& frame = *gs_evaluate(m_player.get(), 1.25);
        const std::span<const glm::vec4> texels = floatsOf(m_contents.tables[0]);
        VERIFY_TEXEL(texels[0], frame.focus[0], frame.focus[1], frame.crest, 0);
        VERIFY_TEXEL(texels[1], 0.5, 0, 0.25, 2);
        VERIFY_TEXEL(texels[3], std::fmod(1.25 / m_pack->reeds[0].period, 1), 0, 0, 0);

        const std::size_t home = m_pack->crowd.seats[0].region;
        const std::span<const glm::vec4> region = floatsOf(m_contents.tables[2]).subspan(11 * home);
        const std::size_t goal = frame.regions[home].mode;
        const Pack::Mode& mode = m_pack->crowd.modes[goal];
        const double passion = m_pack->crowd.regions[home].passion;
        QCOMPARE(mode.name, "goal");
        VERIFY_TEXEL(region[1], goal, 0.25, (1 - passion) * m_pack->crowd.modes[m_pack->crowd.restMode].center,
                     passion);
        VERIFY_TEXEL(region[8], 2, frame.regions[home].fill, std::min(1.0, 1.5 * passion), 0);
        VERIFY_TEXEL(region[9], 1, 0, 0.2, passion * passion);
        VERIFY_TEXEL(region[10], 0, 1, 0.4, 0);
        const std::span<const glm::vec4> row = floatsOf(m_contents.tables[1]).subspan(19 * goal);
        VERIFY_WITHIN(row[0].x, mode.center, mode.amplitude + 1e-6);
        VERIFY_TEXEL(row[16], mode.blend, mode.center - mode.amplitude, mode.center + mode.amplitude, 0);
        VERIFY_WITHIN(row[17].y, 1.25 * mode.poses[0].frameRate, 1e-3);
        VERIFY_WITHIN(row[17].z, mode.sync, 1e-6);
    }

    /// Some drivers and engines change NaNs and subnormal numbers, and larger whole numbers are not exact.
    void floatsAreOrdinaryNumbers() {
        const auto isOrdinary = [](float value) {
            return value == 0 || (std::isnormal(value) && std::abs(value) < 1 << 24);
        };
        QVERIFY(gs_begin(m_player.get(), 0, true));
        for (const double time : {0.0, 22.0, 601.0, 5400.0, 1e7}) {
            QVERIFY(gs_evaluate(m_player.get(), time) != nullptr);
            for (const gs_table& table : std::span(m_contents.tables, m_contents.table_count)) {
                const std::size_t count = table.format == GS_TABLE_RGBA32F ? 4 * floatsOf(table).size() : 0;
                QVERIFY2(std::ranges::all_of(std::span(static_cast<const float*>(table.texels), count), isOrdinary),
                         table.name);
            }
        }
    }

    void aMeshNumbersItsQuadsAndGivesEachAnArea() {
        const std::array<glm::vec2, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
        for (const gs_batch& batch : batchesOf(m_player)) {
            for (std::uint32_t level = 0; level < batch.level_count; ++level) {
                const std::vector<gs_mesh_vertex> mesh = meshOf(batch, batch.first_level + level);
                QCOMPARE(mesh.empty(), batch.kind == GS_BARK);
                const std::size_t firstQuad = batch.kind == GS_SPECTATORS ? 24 * batch.source : 0;
                for (std::size_t index = 0; index < mesh.size(); ++index) {
                    const gs_mesh_vertex& vertex = mesh[index];
                    QVERIFY(glm::vec2(vertex.corner[0], vertex.corner[1]) == corners[index % 4]);
                    const std::size_t quad = firstQuad + index / 4;
                    QCOMPARE(vertex.quad, static_cast<float>(quad));
                    QCOMPARE(vertex.source, static_cast<float>(batch.source));
                    QVERIFY(glm::distance(vectorOf(vertex.position), vectorOf(mesh[index ^ 1].position)) > 0.01F);
                    QVERIFY(glm::distance(vectorOf(vertex.position), vectorOf(mesh[index ^ 3].position)) > 0.01F);
                }
            }
        }
        // The south block faces -Z, and its first seat is at x = 1.75.
        const std::vector<gs_mesh_vertex> south = meshOf(m_contents.batches[1], 0);
        VERIFY_WITHIN(south[0].position[0], 1.75 + 0.5, 0.002);
        VERIFY_WITHIN(glm::distance(vectorOf(south[2].position) - vectorOf(south[0].position), {-1, 7.0 / 3, 0}), 0,
                      1e-4);
    }

    void aMeshThatDoesNotExistOrFitIsRefused() {
        std::vector<gs_mesh_vertex> mesh(96, gs_mesh_vertex{.quad = 7});
        const auto write = [&](std::size_t batch, std::uint32_t level, gs_mesh_vertex* vertices, std::size_t capacity) {
            return refusal(m_player,
                           gs_write_mesh(m_player.get(), static_cast<std::uint32_t>(batch), level, vertices, capacity));
        };
        VERIFY_SAYS(write(m_contents.batch_count, 0, mesh.data(), 96), "no such batch");
        VERIFY_SAYS(write(0, 1, mesh.data(), 96), "no such level");
        VERIFY_SAYS(write(&first(GS_IMPOSTORS) - m_contents.batches, 0, mesh.data(), 96), "no such level");
        VERIFY_SAYS(write(&first(GS_LEAVES) - m_contents.batches, 3, mesh.data(), 96), "no such level");
        VERIFY_SAYS(write(0, 0, mesh.data(), 95), "smaller than the mesh");
        VERIFY_SAYS(write(0, 0, nullptr, 96), "nowhere");
        QCOMPARE(std::ranges::count(mesh, 7.0F, &gs_mesh_vertex::quad), 96);
    }
};

QTEST_GUILESS_MAIN(BatchesTest)
#include "BatchesTest.moc"
