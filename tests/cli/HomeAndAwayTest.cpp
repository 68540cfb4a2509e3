#include "core/formats/pack/PackFiles.h"
#include "core/runtime/crowd/CrowdFrame.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TownCopy.h"

using namespace grandstand;

namespace {

void inviteThirdTeam(nlohmann::json& project) {
    project["teams"].push_back({{"id", "third"}, {"name", "third"}, {"primary", "#00ff00"}});
    project["scenarios"][0]["awayTeam"] = "third";
}

/// The modes of the seats of `region`.
std::set<std::string> modesOf(const std::string& input, const std::string& region, const std::string& time,
                              const std::string& scenario = {}) {
    std::set<std::string> modes;
    for (const CsvRecord& seat :
         recordsIn(runCli({"trace", input, "crowd", "--time", time, "--scenario", scenario}).out)) {
        if (seat.at("region") == region) {
            modes.insert(seat.at("mode"));
        }
    }
    return modes;
}

} // namespace

class HomeAndAwayTest : public QObject {
    Q_OBJECT

private slots:
    void aTemplatesAwayEndFollowsWhoeverVisits() {
        const TownCopy folder;
        RUN_CLI(made, {"new", "league-ground", folder.project(), "--force"});
        folder.editJson(inviteThirdTeam);
        QCOMPARE(folder.exportTo("pack").exitCode, 0);
        // The home side scores at 20 s.
        QCOMPARE(modesOf(folder.path("pack"), "away", "24"), std::set<std::string>{"dismay"});
        QCOMPARE(modesOf(folder.path("pack"), "home", "24"), std::set<std::string>{"goal"});
        RUN_CLI(info, {"info", folder.path("pack")});
        VERIFY_SAYS(info.out, "away, team third");

        const Pack pack = loadPack(folder.path("pack"), false).value();
        const auto away =
            std::ranges::find(pack.crowd.regions, "away", &Pack::Region::name) - pack.crowd.regions.begin();
        CrowdPlayer player(pack.crowd);
        Conditions conditions = pack.scenarios[0].conditions;
        QVERIFY(player.evaluate({{}, conditions, 0}).regions[away].primary == glm::vec3(0, 1, 0));
        // As a game may, with no new export.
        conditions.awayTeam = 1;
        conditions.kits[1].primary = rgb(0x0000ff);
        QVERIFY(player.evaluate({{}, conditions, 0}).regions[away].primary == glm::vec3(0, 0, 1));
    }

    void aWaveAmongOneTeamGoesWithThatTeam() {
        const TownCopy folder;
        RUN_CLI(made, {"new", "league-ground", folder.project(), "--force"});
        folder.editJson([](auto& project) {
            project["crowd"]["waveTeam"] = project["teams"][0]["id"];
            auto swapped = project["scenarios"][0];
            swapped.update({{"id", "swapped"},
                            {"name", "swapped"},
                            {"homeTeam", swapped["awayTeam"]},
                            {"awayTeam", swapped["homeTeam"]},
                            {"replay", true}});
            swapped["events"] = {{{"id", "wave"}, {"event", "wave"}, {"team", "none"}, {"time", 38}}};
            project["scenarios"].push_back(swapped);
        });
        QCOMPARE(modesOf(folder.project(), "away", "40", "swapped"), std::set<std::string>{"wave"});
        QCOMPARE(modesOf(folder.project(), "home", "40", "swapped"), std::set<std::string>{"watching"});
    }

    void aRegionThatKeepsToItsTeamIsPointedOut() {
        const TownCopy town;
        town.editJson(inviteThirdTeam);
        RUN_CLI(check, {"check", town.project()});
        VERIFY_SAYS(check.out, "The away side has no fans", "region \"away\"");
        QCOMPARE(modesOf(town.project(), "away", "13"), std::set<std::string>{"applause"});
    }
};

QTEST_GUILESS_MAIN(HomeAndAwayTest)
#include "HomeAndAwayTest.moc"
