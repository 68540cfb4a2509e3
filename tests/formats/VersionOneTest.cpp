#include "core/bake/Baker.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/formats/pack/PackFiles.h"
#include "core/runtime/crowd/Spectator.h"
#include "tests/support/CliRender.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TownCopy.h"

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
    const auto modeOf = [&](std::size_t seat) {
        return crowd.modes[spectatorAt(crowd, frame, crowd.blocks[0], *crowd.seats, seat, {}).mode].name;
    };
    QCOMPARE(modeOf(9), "goal");
    QCOMPARE(modeOf(10), "dismay");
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
            QCOMPARE(crowd.out, contentsOf(fixture("version-1/town/crowd-" + time + ".csv")));
        }
        RUN_CLI(leaves, {"trace", path, "leaves", "--species", "birch", "--eye", "0,5,20"});
        QCOMPARE(leaves.out, contentsOf(fixture("version-1/town/leaves.csv")));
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
