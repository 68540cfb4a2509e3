#include "core/edit/files/ProjectOpening.h"
#include "core/formats/project/ProjectFile.h"
#include "core/project/ItemPath.h"
#include "tests/support/Cli.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace grandstand;

namespace {

using Words = std::vector<std::string>;

QJsonDocument jsonOf(const CliRun& run) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(run.out));
}

/// Verifies that the run exits 1, with no result and with `cause` among its messages.
void verifyInputFault(const Words& arguments, const std::string& cause) {
    const CliRun run = runCli(arguments);
    VERIFY_SAYS(run.err, cause);
    QCOMPARE(run.exitCode, 1);
    QCOMPARE(run.out, "");
}

} // namespace

/// The commands that need no screen, other than `trace`.
class CommandsTest : public QObject {
    Q_OBJECT

    std::optional<TempFolder> m_scratch;
    std::string m_project;

    std::string path(const std::string& name) const { return m_scratch->path(name); }

private slots:
    void init() {
        m_project = m_scratch.emplace().path("sample.grandstand");
        VERIFY_OK(saveProject(sampleProject(), m_project));
    }

    void helpAndVersionAreResults() {
        RUN_CLI(help, {"--help"});
        VERIFY_SAYS(help.out, "new ", "info ", "check ", "table ", "import ", "export ", "render ", "trace ", "reload ",
                    "relink ", "collect ", "schema ");
        RUN_CLI(version, {"--version"});
        QCOMPARE(version.out, GRANDSTAND_VERSION "\n");
    }

    void wrongUsageExitsTwoAndTouchesNothing() {
        const auto before = m_scratch->files();
        const std::string out = path("out.png");
        const std::string model = fixture("models/sign.obj");
        const std::vector<Words> mistakes{
            {},
            {"dance"},
            {"new", "castle", out},
            {"new", "empty"},
            {"info"},
            {"info", m_project, "--jason"},
            {"table", m_project, "legs"},
            {"import", m_project, "model"},
            {"import", m_project, "model", model, "--scale", "0"},
            {"import", m_project, "model", model, "--scale", "nan"},
            {"import", m_project, "model", model, "--up", "x"},
            {"import", m_project, "model", model, "--offset", "1,2"},
            {"import", m_project, "vibration", out, "--scale", "2"},
            {"export", m_project},
            {"export", m_project, "-o", out, "--format", "zip"},
            {"render", m_project},
            {"render", m_project, "-o", out, "--size", "640"},
            {"render", m_project, "-o", out, "--size", "0x480"},
            {"render", m_project, "-o", out, "--size", "99999x480"},
            {"render", m_project, "-o", out, "--time", "-1"},
            {"render", m_project, "-o", out, "--eye", "1,2"},
            {"render", m_project, "-o", out, "--eye", "0,0,0"},
            {"render", m_project, "-o", out, "--eye", "1,2,3", "--camera", "close"},
            {"render", m_project, "-o", out, "--target", "1,2,3"},
            {"render", m_project, "-o", out, "--quality", "high"},
            {"render", m_project, "-o", out, "--repeat", "0"},
            {"trace", m_project, "ball"},
            {"trace", m_project, "crowd", "--time", "soon"},
            {"trace", m_project, "crowd", "--eye", "1,2,3,4"},
            {"trace", m_project, "crowd", "--seed", "1"},
            {"trace", m_project, "leaves", "--species", "sapling"},
            {"trace", m_project, "match", "--seed", "1.5"},
        };
        for (const Words& arguments : mistakes) {
            const CliRun run = runCli(arguments);
            QVERIFY2(run.exitCode == 2 && run.out.empty() && !run.err.empty(),
                     (std::to_string(&arguments - mistakes.data()) + ": " + run.err).c_str());
        }
        QVERIFY(m_scratch->files() == before);
    }

    void everyCommandNamesADamagedOrMissingProject() {
        const std::string csv = m_scratch->write("a.csv", "mode,period\ngoal,1\n");
        const std::string damaged = m_scratch->write("cut.grandstand", contentsOf(m_project).substr(0, 3000));
        const auto before = m_scratch->files();
        for (const std::string& input : {damaged, path("none.grandstand")}) {
            for (const Words& arguments : std::vector<Words>{{"info", input},
                                                             {"check", input},
                                                             {"table", input, "rules"},
                                                             {"import", input, "vibration", csv},
                                                             {"export", input, "-o", path("pack")},
                                                             {"render", input, "-o", path("a.png")},
                                                             {"trace", input, "match"}}) {
                verifyInputFault(arguments, input + (input == damaged ? ": parse error at line" : ": cannot be read"));
            }
        }
        verifyInputFault({"info", path(".")}, "pack.json: cannot be read");
        QVERIFY(m_scratch->files() == before);
    }

    void newWritesEachTemplate() {
        const std::vector<std::tuple<std::string, int, int, int>> templates{{"empty", 0, 0, 0},
                                                                            {"league-ground", 14250, 15750, 52},
                                                                            {"national-stadium", 80000, 100000, 160},
                                                                            {"park-pitch", 0, 0, 16},
                                                                            {"indoor-arena", 8000, 9000, 0}};
        for (const auto& [name, fewest, most, trees] : templates) {
            RUN_CLI(made, {"new", name, path(name + ".grandstand")});
            RUN_CLI(info, {"info", path(name + ".grandstand"), "--json"});
            QVERIFY(jsonOf(info)["seats"].toInt(-1) >= fewest && jsonOf(info)["seats"].toInt() <= most);
            QCOMPARE(jsonOf(info)["trees"].toInt(-1), trees);
        }
    }

    void newReplacesAProjectOnlyWhenForced() {
        verifyInputFault({"new", "empty", m_project}, "--force");
        QCOMPARE(loadProject(m_project).value().name, "Sample");
        RUN_CLI(forced, {"new", "empty", m_project, "--force"});
        QCOMPARE(loadProject(m_project).value().name, "Empty ground");
    }

    void infoCountsAProjectAndItsPackAlike() {
        RUN_CLI(info, {"info", m_project, "--json"});
        const QJsonDocument json = jsonOf(info);
        QCOMPARE(json["seats"].toInt(), 48);
        QCOMPARE(json["trees"].toInt(), 1);
        QCOMPARE(json["species"],
                 QJsonValue(QJsonArray{QJsonObject{{"name", "sapling"}, {"leaves", 30}, {"guardDegrees", 20}}}));
        QCOMPARE(json["regions"][2], QJsonValue(QJsonObject{{"name", "away"}, {"team", "away"}, {"seats", 24}}));
        RUN_CLI(exported, {"export", m_project, "-o", path("pack"), "--format", "pack"});
        QCOMPARE(exported.out + exported.err, "");
        RUN_CLI(ofPack, {"info", path("pack"), "--json"});
        QCOMPARE(ofPack.out, info.out);
        RUN_CLI(plain, {"info", path("pack/pack.json")});
        VERIFY_SAYS(plain.out, "\nseats: 48\n", "sapling, leaves 30");
    }

    void checkExitsOneOnlyForErrors() {
        RUN_CLI(clean, {"check", m_project});
        QCOMPARE(clean.out, "No problems.\n");
        Project project = sampleProject();
        project.crowd.edit().stride = 4;
        VERIFY_OK(saveProject(project, m_project));
        RUN_CLI(warned, {"check", m_project});
        VERIFY_SAYS(warned.out, "warning: The stride 4");

        project.models.add({{"roof", "Roof"}, path("roof.fbx")});
        VERIFY_OK(saveProject(project, m_project));
        const CliRun failed = runCli({"check", m_project, "--json"});
        QCOMPARE(failed.exitCode, 1);
        const QJsonValue problems = jsonOf(failed)["problems"];
        QCOMPARE(problems.toArray().size(), 2);
        QVERIFY(problems[0]["severity"] == "error" && problems[0]["item"] == "roof" &&
                problems[1]["severity"] == "warning");
        VERIFY_SAYS(problems[0]["message"].toString().toStdString(), path("roof.fbx"));

        RUN_CLI(exported, {"export", m_project, "-o", path("pack"), "--allow-missing"});
        VERIFY_SAYS(exported.err, "error: The file of model \"Roof\"", path("roof.fbx"), "warning: The stride");
        RUN_CLI(ofPack, {"check", path("pack")});
        m_scratch->write("pack/trees.bin", "");
        verifyInputFault({"check", path("pack")}, path("pack/trees.bin"));
        VERIFY_SAYS(runCli({"check", path("pack"), "--json"}).out, "\"error\"", "trees.bin");
    }

    void tablesGoOutAndComeBackUnchanged() {
        const std::string before = contentsOf(m_project);
        for (const auto& [name, rows] : {std::pair("vibration", 10U), {"addresses", 11U}, {"rules", 14U}}) {
            RUN_CLI(table, {"table", m_project, name});
            QCOMPARE(recordsIn(table.out).size(), rows);
            RUN_CLI(imported, {"import", m_project, name, m_scratch->write("a.csv", table.out)});
            QCOMPARE(imported.out + imported.err, "");
            QVERIFY(contentsOf(m_project) == before);
        }
    }

    void importUpdatesWhatIsNamedAndListsEachChange() {
        const std::string csv = m_scratch->write("a.csv", "Period;Mode\n0,4;goal\n2;=conga\n");
        RUN_CLI(imported, {"import", m_project, "vibration", csv});
        QCOMPARE(imported.err, "changed mode \"goal\": period from 0.5 to 0.4\nadded mode \"=conga\": period 2\n");
        RUN_CLI(table, {"table", m_project, "vibration"});
        QVERIFY(table.out.starts_with("mode,amplitude,period,center,duration,spread,sync,shape"));
        VERIFY_SAYS(table.out, "\ngoal,0.15,0.4,1.78,", "\n'=conga,0.05,2,");
    }

    void aFailedImportChangesNothing() {
        const std::string bad = m_scratch->write("bad.csv", "mode,period\nwave,3\ngoal,0\n");
        const std::string good = m_scratch->write("good.csv", "mode,period\nwave,3\n");
        const std::string model = m_scratch->write("bad.glb", "glTF and no more");
        const auto before = m_scratch->files();
        verifyInputFault({"import", m_project, "vibration", bad}, bad + ": row 3, column B (period)");
        verifyInputFault({"import", m_project, "rules", path("none.csv")}, "none.csv: cannot be read");
        verifyInputFault({"import", m_project, "model", model}, model + ": is cut short");
        CliRun full;
        if (underFileSizeLimit(2000, [&] { full = runCli({"import", m_project, "vibration", good}); })) {
            QCOMPARE(full.exitCode, 1);
            VERIFY_SAYS(full.err, m_project + ": cannot be written");
        }
        QVERIFY(m_scratch->files() == before);
    }

    void importPlacesAModel() {
        const std::string model = m_scratch->write("art/sign.dae", contentsOf(fixture("models/sign.dae")));
        RUN_CLI(asItIs, {"import", m_project, "model", model});
        VERIFY_SAYS(asItIs.err, "warning: The texture \"sign.png\"", path("art/sign.png"));
        RUN_CLI(moved, {"import", m_project, "model", model, "--scale", "0.5", "--up", "y", "--offset", "-1.5,2,-3"});
        const List<PlacedModel> models = loadProject(m_project).value().models;
        QVERIFY(models[0].scale == 0.01 && models[0].up == UpAxis::Z && models[0].offset == glm::dvec3(0));
        QVERIFY(models[1].scale == 0.5 && models[1].up == UpAxis::Y && models[1].offset == glm::dvec3(-1.5, 2, -3));
        VERIFY_SAYS(contentsOf(m_project), "\"file\": \"art/sign.dae\"", "\"name\": \"sign 2\"");
    }

    void unknownNamesAreListedWithTheKnownOnes() {
        verifyInputFault({"trace", m_project, "crowd", "--mode", "conga"},
                         "no mode \"conga\"; choose watching, attack");
        verifyInputFault({"trace", m_project, "match", "--scenario", "final"}, "choose matchday");
        verifyInputFault({"trace", m_project, "leaves", "--species", "elm", "--eye", "1,2,3"}, "choose sapling");
        verifyInputFault({"render", m_project, "-o", path("a.png"), "--camera", "drone"}, "choose broadcast or close");
    }

    void renderSaysWhenThereIsNoScreen() {
#ifndef Q_OS_LINUX
        QSKIP("Only on Linux can a program be started with no screen");
#endif
        verifyInputFault({"render", m_project, "-o", path("a.png")}, "xvfb-run");
        QCOMPARE(m_scratch->files().size(), 1U);
    }

    void aStadiumPastTheSeatLimitIsRefused() {
        Project project = sampleProject();
        for (int index = 0; index < 7; ++index) {
            project.stands.edit(0).blocks.add({{std::to_string(index)}, 0, {}, 0, 500, 0, 200, 0.8, 0.4, 0.3});
        }
        VERIFY_OK(saveProject(project, m_project));
        verifyInputFault({"export", m_project, "-o", path("pack")}, "2326848 seats, over the limit of 2000000");
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "CommandsTest.moc"
