#include "core/bake/Baker.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/formats/pack/PackFiles.h"
#include "core/runtime/crowd/Spectator.h"
#include "core/runtime/pack/PackReader.h"
#include "tests/support/CliRender.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TownCopy.h"

#include <QRegularExpression>

using namespace grandstand;

// The files in tests/fixtures/version-1 stand for those that users already have, so they are never written anew.
// The ground's pack is its project's export with the match cut to the first minute. The town's project, pack, traces
// and picture were all written by commit f6b1865.

namespace {

void verifyGround(const Pack& pack) {
    const Pack::Crowd& crowd = pack.crowd;
    QCOMPARE(crowd.seats.size(), 24U);
    VERIFY_WITHIN(glm::distance(crowd.blocks.at(0).positionOf(crowd.seats[23]), {1.75F, 1.8F, -42}), 0, 0.002);
    QCOMPARE(crowd.regions[crowd.seats[9].region].name, "home");
    QCOMPARE(crowd.regions[crowd.seats[10].region].name, "away");
    QCOMPARE(crowd.persons.at(0).name, "Sign");
    QVERIFY(crowd.atlas && !crowd.atlas->color.empty());
    QCOMPARE(pack.species.at(0).leafCount(), 30U);
    VERIFY_WITHIN(glm::distance(pack.species[0].groups[0].leaves[29].anchor, {2, 3, 0}), 0, 1e-5);
    QVERIFY(pack.trees[0].position == glm::vec3(10, 0, -44));
    const Piece& sign = pack.scenery.back();
    VERIFY_WITHIN(glm::distance(transformed(sign.model->bounds(), sign.transform).high, {12, 4, -5}), 0, 0.001);

    const Pack::Scenario& scenario = pack.scenarios.at(0);
    const std::vector<MatchEvent> goals = goalsAmong(*scenario.match.events);
    QVERIFY(scoreAt(goals, 19.9) == (std::array{0, 0}) && scoreAt(goals, 20.1) == (std::array{1, 0}));
    QVERIFY(ballAt(*scenario.match.ball, 20).position.x > 52.5F && playerAt(*scenario.match.players, 0, 0).x < -40);
    CrowdPlayer player(crowd);
    const CrowdFrame& frame =
        player.evaluate({{*scenario.match.events, goals, *scenario.match.ball}, scenario.conditions, 24});
    const auto modeOf = [&](std::size_t seat) { return crowd.modes[spectatorAt(crowd, frame, 0, seat, {}).mode].name; };
    QCOMPARE(modeOf(9), "goal");
    QCOMPARE(modeOf(10), "dismay");
}

/// Rounding may change the last of a normal's six decimals by one.
void verifyLeaves(const std::string& trace, const std::string& frozen) {
    const auto actual = recordsIn(trace);
    const auto expected = recordsIn(frozen);
    QVERIFY(actual.size() == expected.size() && !actual.empty());
    for (std::size_t leaf = 0; leaf < actual.size(); ++leaf) {
        for (const char* column : {"leaf", "branch", "x", "y", "z", "nx", "ny", "nz"}) {
            VERIFY_WITHIN(actual[leaf].number(column), expected[leaf].number(column), 1.5e-6);
        }
    }
}

using Json = nlohmann::json;

Json townManifest() {
    return Json::parse(contentsOf(fixture("version-1/town/pack/pack.json")));
}

/// The town's pack, with the manifest's value at each key of `changes` replaced, or removed by a null.
Result<Pack> townWith(const Json& changes) {
    Json manifest = townManifest();
    for (const auto& [place, value] : changes.items()) {
        const Json::json_pointer pointer(place);
        if (value.is_null()) {
            manifest[pointer.parent_pointer()].erase(pointer.back());
        } else {
            manifest[pointer] = value;
        }
    }
    const auto read = [&](const std::string& name) -> Result<std::string> {
        return name == "pack.json" ? manifest.dump() : contentsOf(fixture("version-1/town/pack/" + name));
    };
    return readPack({.read = read, .recordsOnly = true});
}

/// Its corner on the page, its size, its corner in the cell and its page.
QList<int> numbersOf(const SpriteRecord& sprite) {
    return {sprite.onPage.x, sprite.onPage.y, sprite.size.x, sprite.size.y,
            sprite.inCell.x, sprite.inCell.y, sprite.page};
}

} // namespace

class VersionOneTest : public QObject {
    Q_OBJECT

    const TownCopy m_saved;

private slots:
    void theProjectStillOpensAndBakes() {
        const auto project = loadProject(fixture("version-1/ground.grandstand"));
        VERIFY_OK(project);
        const Bake bake = Baker().bake(*project).value();
        QCOMPARE(bake.problems.size(), 0U);
        verifyGround(*bake.pack);
    }

    void thePackStillPlays() {
        const auto pack = loadPack(fixture("version-1/pack"));
        VERIFY_OK(pack);
        verifyGround(*pack);
    }

    void frontAndBackBecomeTwoViewsOfAClip() {
        const Pack::Crowd town = townWith(Json::object()).value().crowd;
        QCOMPARE(town.poses.size(), 8U);
        QCOMPARE(town.poses[4], "fists-up");
        QCOMPARE(town.persons.at(0).clips.size(), 16U);
        for (int index = 0; const Pack::Clip& clip : town.persons[0].clips) {
            QVERIFY(clip.size() == 2 && clip[0].yaw == 0 && clip[1].yaw == 180);
            for (const Pack::ClipView& view : clip) {
                QCOMPARE(view.first, index / 2 == 4 ? 1 : 0);
                QVERIFY(view.count == 1 && view.elevation == 0 && !view.mirrored);
            }
            ++index;
        }
        // Version 1 kept a clip at 4 x pose + 2 x density + side: here praying, sparse, from behind.
        const Pack changed =
            townWith({{"/crowd/persons/0/clips/11/count", 2}, {"/crowd/persons/0/clips/11/stagger", 9}}).value();
        const Pack::Clip& clip = changed.crowd.persons[0].clips[Pack::clipIndex(2, Density::Sparse)];
        QVERIFY(clip[0].count == 1 && clip[0].stagger == 4 && clip[1].count == 2 && clip[1].stagger == 9);
    }

    void keysThatWereLeftOutTakeTheirDefaults() {
        const Pack ground = loadPack(fixture("version-1/pack"), false).value();
        QVERIFY(ground.field() == FieldFrame() && ground.reeds.empty() && ground.venue.sport == Sport::Football);
        const Pack::Species& species = ground.species.at(0);
        QVERIFY(species.sway == 1 && species.hull.radius == 0 && species.impostors.empty());
        const Pack::LeafGroup& group = species.groups.at(0);
        QVERIFY(group.reaim == Reaim::Edge && group.spread == LeafSpread::Stem && group.spreadUp == 45);
        QVERIFY(group.seasons[3].share == 1 && group.levels[2].halvings == 2 && group.levels[2].scale == 1.85);
        QCOMPARE(ground.cameras.at(0).followAcross, 0.35);
        QCOMPARE(townWith({{"/cameras/0/followAcross", 0.5}}).value().cameras[0].followAcross, 0.5);
    }

    void cellsBecomeSprites() {
        // Cells are 12 x 28, and both 193 and 197 255ths of 28 round up to 22.
        const Pack town = townWith(Json::object()).value();
        const Atlas& atlas = *town.crowd.atlas;
        QCOMPARE(QList({atlas.pageWidth, atlas.pageHeight, atlas.pages}), QList({24, 28, 1}));
        QCOMPARE(atlas.sprites.size(), 2U);
        QCOMPARE(numbersOf(atlas.sprites[0]), QList({0, 6, 12, 22, 0, 6, 0}));
        QCOMPARE(numbersOf(atlas.sprites[1]), QList({12, 6, 12, 22, 0, 6, 0}));
        QCOMPARE(numbersOf(town.species.at(0).groups.at(0).atlas->sprites[3]), QList({192, 0, 64, 64, 0, 0, 0}));

        const Pack paged = townWith({{"/crowd/sheet/rows", 2},
                                     {"/crowd/sheet/pages", 2},
                                     {"/crowd/sheet/tops", {255, 255, 255, 255, 255, 255, 255, 0}}})
                               .value();
        QCOMPARE(numbersOf(paged.crowd.atlas->sprites[4]), QList({0, 0, 12, 28, 0, 0, 1}));
        QCOMPARE(numbersOf(paged.crowd.atlas->sprites[7]), QList({12, 55, 12, 1, 0, 27, 1}));
    }

    void picturesKeepTheirPixels() {
        const Pack town = loadPack(fixture("version-1/town/pack")).value();
        const Atlas& atlas = *town.crowd.atlas;
        QVERIFY(atlas.color.size() == 3 && atlas.mask.size() == 3);
        for (std::size_t level = 0; level < 3; ++level) {
            const auto frozen = [&](const std::string& kind) {
                return QImage(QString::fromStdString(
                    fixture("version-1/town/pack/crowd-sheet-" + kind + "-" + std::to_string(level) + ".png")));
            };
            const QImage colors = frozen("color");
            const QImage masks = frozen("mask");
            QCOMPARE(QSize(atlas.color[level].width, atlas.color[level].height), QSize(24 >> level, 28 >> level));
            for (int y = 0; y < colors.height(); ++y) {
                for (int x = 0; x < colors.width(); ++x) {
                    const glm::u8vec4 color = atlas.color[level].at(x, y);
                    QCOMPARE(qRgba(color.r, color.g, color.b, color.a), colors.pixel(x, y));
                    QVERIFY(atlas.mask[level].at(x, y) ==
                            glm::u8vec4(qRed(masks.pixel(x, y)), qGreen(masks.pixel(x, y)), 0, 0));
                }
            }
        }
    }

    void rulesKeepTheirEventsAndSeatsGetLinks() {
        const Pack::Crowd town = townWith(Json::object()).value().crowd;
        const Json rules = townManifest()["crowd"]["rules"];
        QCOMPARE(town.events.size(), 18U);
        QCOMPARE(town.rules.size(), 14U);
        for (std::size_t index = 0; const Pack::Rule& rule : town.rules) {
            QCOMPARE(town.events.at(rule.event), rules[index]["event"].get<std::string>());
            QCOMPARE(rule.mode, rules[index++]["mode"].get<int>());
        }
        // Three rows of eight.
        const Records<LinkRecord> links = loadPack(fixture("version-1/pack"), false).value().crowd.links;
        QCOMPARE(links.size(), 24U);
        for (int seat = 0; seat < 24; ++seat) {
            QCOMPARE(int{links[seat].benchSeats}, seat % 8 == 0 ? 8 : 0);
            QCOMPARE(int{links[seat].stripSeats}, seat < 8 ? 3 : 0);
        }
    }

    void damageIsRefusedWithItsPlace() {
        const std::vector<std::tuple<std::string, Json, std::string>> faults{
            {"/crowd", nullptr, "lacks \"crowd\""},
            {"/crowd/sheet/tops", nullptr, "/crowd/sheet lacks \"tops\""},
            {"/crowd/sheet/tops", 5, "/crowd/sheet/tops must be a list"},
            {"/crowd/sheet/tops/1", 256, "/crowd/sheet/tops/1 must be a whole number from 0 to 255"},
            {"/crowd/sheet/tops/2", 9, "/crowd/sheet/tops has more sprites than"},
            {"/crowd/sheet/columns", 0, "/crowd/sheet/columns must be a whole number from 1"},
            {"/crowd/sheet/color", "one.png", "/crowd/sheet/color must be a list"},
            {"/crowd/sheet/mask/1", 7, "/crowd/sheet/mask/1 must be text"},
            {"/crowd/rules/2/event", "offside", "/crowd/rules/2/event must be kick-off, "},
            {"/crowd/rules/2/event", 7, "/crowd/rules/2/event must be text"},
            {"/crowd/rules/2", 7, "/crowd/rules/2 lacks \"event\""},
            {"/crowd/persons/0/clips/32", Json::object(), "/crowd/persons/0/clips must be a list of 32"},
            {"/crowd/persons/0/clips/5", 3, "/crowd/persons/0/clips/5 lacks \"first\""},
            {"/crowd/persons/0/clips/5/count", "two", "/crowd/persons/0/clips/5/count must be a whole number"},
            {"/species/0/groups/0/sheet/rows", nullptr, "/species/0/groups/0/sheet lacks \"rows\""},
            {"/species/0/impostors", 4, "/species/0/impostors must be a list"},
            {"/species/0", 4, "/species/0 lacks \"groups\""},
            {"/scenarios/0/events", nullptr, "/scenarios/0 lacks \"events\""}};
        for (const auto& [place, value, complaint] : faults) {
            VERIFY_REFUSED(townWith({{place, value}}), "pack.json: ", complaint);
        }
    }

    void theTownPlaysAsItDid_data() {
        QTest::addColumn<QString>("input");
        QTest::newRow("project") << QString::fromStdString(fixture("version-1/town/town.grandstand"));
        QTest::newRow("pack") << QString::fromStdString(fixture("version-1/town/pack"));
        RUN_CLI(saving, {"relink", m_saved.project(), m_saved.path()});
        QCOMPARE(m_saved.exportTo("pack").exitCode, 0);
        QTest::newRow("saved and exported anew") << QString::fromStdString(m_saved.path("pack"));
    }

    void theTownPlaysAsItDid() {
        QFETCH(QString, input);
        const std::string path = input.toStdString();
        RUN_CLI(check, {"check", path});
        QCOMPARE(check.out, "No problems.\n");
        for (const std::string time : {"2", "13", "28"}) {
            RUN_CLI(crowd, {"trace", path, "crowd", "--time", time});
            // The first release had no columns after the sprite.
            const QString earlier = QString::fromStdString(crowd.out).remove(QRegularExpression("(,[^,\n]*){3}(?=\n)"));
            QCOMPARE(earlier.toStdString(), contentsOf(fixture("version-1/town/crowd-" + time + ".csv")));
        }
        RUN_CLI(leaves, {"trace", path, "leaves", "--species", "birch", "--eye", "0,5,20"});
        verifyLeaves(leaves.out, contentsOf(fixture("version-1/town/leaves.csv")));
        const QImage picture =
            rendered(path, {"--time", "13", "--size", "320x180", "--eye", "4,6,-22", "--target", "4,4,-42"});
        VERIFY_WITHIN(shareThatDiffers(picture, QImage(QString::fromStdString(fixture("version-1/town/goal.png")))), 0,
                      0.005);
    }

    void savingTheTownKeepsEveryValue() {
        const TownCopy town;
        const nlohmann::json before = town.json().flatten();
        RUN_CLI(saving, {"relink", town.project(), town.path()});
        const nlohmann::json after = town.json().flatten();
        QVERIFY(before.size() > 100);
        for (const auto& [place, value] : before.items()) {
            QVERIFY2(place == "/version" || after.value(place, nlohmann::json("absent")) == value, place.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(VersionOneTest)
#include "VersionOneTest.moc"
