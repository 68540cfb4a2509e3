#include "tests/support/ExpectError.h"
#include "tests/support/TownCopy.h"

#include <filesystem>
#include <future>

using namespace grandstand;

class OverwritingTest : public QObject {
    Q_OBJECT

private slots:
    void noOutputReplacesAProjectOrWhatItReads_data() {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QString& words, const QString& cause) {
            QTest::newRow(name) << words.split(' ') << cause;
        };
        const QString read = "the project reads";
        row("its model", "export art/stand.obj --format obj", read);
        row("its model, as a tree", "export art/stand.obj --format obj --species birch", read);
        row("its model's materials", "export art/stand.mtl --format glb", read);
        row("its model's texture, from a tree", "export art/concrete.png --format glb --species birch", read);
        row("a sprite", "export art/fan_mask.png --format seats-csv", read);
        row("through a linked folder", "export linked/stand.obj --format obj", read);
        row("through a linked file", "export soft.obj --format obj", read);
        row("through a hard link", "export hard.obj --format obj", read);
        row("by way of a companion", "export other.obj --format obj", read);
        row("itself", "export town.grandstand --format glb", "a project");
        row("itself, as seats", "export town.grandstand --format seats-csv", "a project");
        row("another project", "export copy.bak --format glb", "a project");
        row("a read-only file", "export locked.glb --format glb", "read-only");
        row("a read-only table", "export locked.csv --format seats-csv", "read-only");
        row("a picture over itself", "render town.grandstand", "a project");
        row("a picture over a texture", "render art/concrete.png", read);
        row("a clip's third frame", "render frame.png --duration 0.1", read);
    }

    void noOutputReplacesAProjectOrWhatItReads() {
        QFETCH(QStringList, words);
        QFETCH(QString, cause);
        const TownCopy town;
        std::filesystem::create_directory_symlink("art", town.path("linked"));
        std::filesystem::create_symlink("art/stand.obj", town.path("soft.obj"));
        std::filesystem::create_symlink("art/stand.mtl", town.path("other.mtl"));
        std::filesystem::create_symlink("art/concrete.png", town.path("frame-0002.png"));
        std::filesystem::create_hard_link(town.path("art/stand.obj"), town.path("hard.obj"));
        town.write("copy.bak", town.json().dump());
        for (const char* name : {"locked.glb", "locked.csv"}) {
            std::filesystem::permissions(town.write(name, "checked in"), std::filesystem::perms::owner_read);
        }
        const auto before = town.tree();
        std::vector<std::string> arguments{words[0].toStdString(), town.project(), "-o",
                                           town.path(words[1].toStdString())};
        for (const QString& word : words.mid(2)) {
            arguments.push_back(word.toStdString());
        }
        const CliRun run = runCli(arguments, Screen::Present);
        QVERIFY(town.tree() == before);
        QCOMPARE(run.exitCode, 1);
        VERIFY_SAYS(run.err, cause.toStdString());
    }

    void aPackKeepsItsFilesThatAreReadOrLocked() {
        const TownCopy town;
        QCOMPARE(town.exportTo("pack").exitCode, 0);
        auto before = town.tree();
        VERIFY_SAYS(town.exportTo("pack/scenery.glb", {"--format", "glb"}).err, "part of a pack");
        QVERIFY(town.tree() == before);

        town.editJson([](auto& project) { project["stands"][1]["blocks"][0]["rows"] = 5; });
        std::filesystem::permissions(town.path("pack/crowd-seats.bin"), std::filesystem::perms::owner_read);
        before = town.tree();
        VERIFY_SAYS(town.exportTo("pack").err, "crowd-seats.bin", "read-only");
        QVERIFY(town.tree() == before);

        std::filesystem::permissions(town.path("pack/crowd-seats.bin"), std::filesystem::perms::owner_all);
        town.editJson(
            [](auto& project) { project["models"].push_back({{"id", "again"}, {"file", "pack/scenery.glb"}}); });
        before = town.tree();
        VERIFY_SAYS(town.exportTo("pack").err, "scenery.glb", "the project reads");
        QVERIFY(town.tree() == before);
    }

    void somebodyElsesModelKeepsItsMaterials() {
        const TownCopy town;
        town.write("theirs.obj", "mtllib theirs.mtl\n");
        town.write("theirs.mtl", "newmtl paint\n");
        VERIFY_SAYS(town.exportTo("theirs.obj", {"--format", "obj", "--force"}).err, "theirs.mtl",
                    "not from an earlier export");
        QCOMPARE(town.read("theirs.mtl"), "newmtl paint\n");
    }

    void anotherProgramsModelIsReplacedOnlyByForce() {
        const TownCopy town;
        for (const std::string name : {"sign.glb", "sign.fbx", "sign.obj"}) {
            const std::string theirs = contentsOf(fixture("models/" + name));
            town.write(name, theirs);
            VERIFY_SAYS(town.exportTo(name, {"--format", name.substr(5)}).err, name, "another program");
            QCOMPARE(town.read(name), theirs);
            QCOMPARE(town.exportTo(name, {"--force"}).exitCode, 0);
            QCOMPARE(town.exportTo(name, {"--time", "13"}).exitCode, 0);
        }
        VERIFY_SAYS(town.exportTo("art/stand.obj", {"--force"}).err, "the project reads");
    }

    void theExtensionGivesTheFormat() {
        const TownCopy town;
        for (const auto& [name, start] : {std::pair("scene.glb", "glTF"),
                                          {"scene.FBX", "Kaydara FBX Binary"},
                                          {"scene.obj", "# Grandstand"},
                                          {"seats.csv", "seat,block"}}) {
            QCOMPARE(town.exportTo(name).exitCode, 0);
            QVERIFY2(town.read(name).starts_with(start), name);
        }
        QCOMPARE(town.exportTo("birch.glb", {"--species", "birch"}).exitCode, 0);
        QCOMPARE(town.exportTo("town.v2").exitCode, 0);
        QCOMPARE(town.exportTo("named.glb", {"--format", "pack"}).exitCode, 0);
        QVERIFY(!town.read("town.v2/pack.json").empty() && !town.read("named.glb/pack.json").empty());
        const auto before = town.tree();
        QCOMPARE(town.exportTo("scene.gltf").exitCode, 2);
        VERIFY_SAYS(town.exportTo("scene.gltf", {"--format", "obj"}).err, "scene.gltf", "extension");
        VERIFY_SAYS(town.exportTo("scene.glb", {"--format", "obj"}).err, "scene.glb", "extension");
        QVERIFY(town.tree() == before);
    }

    void commandsThatRunAtOnceKeepEveryEdit() {
        const TownCopy town;
        std::filesystem::create_symlink("town.grandstand", town.path("link.grandstand"));
        constexpr int count = 12;
        std::vector<std::future<CliRun>> runs;
        for (int index = 0; index < count; ++index) {
            const std::string name = "mode" + std::to_string(index);
            const std::string table = town.write(name + ".csv", "mode,period\n" + name + ",2\n");
            const std::string project = index % 2 == 0 ? town.project() : town.path("link.grandstand");
            runs.push_back(
                std::async(std::launch::async, [=] { return runCli({"import", project, "vibration", table}); }));
        }
        for (auto& run : runs) {
            QCOMPARE(run.get().err.find("grandstand-cli:"), std::string::npos);
        }
        for (int index = 0; index < count; ++index) {
            VERIFY_SAYS(town.read("town.grandstand"), "\"mode" + std::to_string(index) + "\"");
        }
        QVERIFY(std::filesystem::is_symlink(town.path("link.grandstand")));
    }

    void exportsThatRunAtOnceLeaveOneWholePack() {
        const TownCopy town;
        std::vector<std::string> projects;
        std::vector<std::map<std::string, std::string>> packs;
        for (int rows = 5; rows < 9; ++rows) {
            nlohmann::json project = town.json();
            project["stands"][1]["blocks"][0]["rows"] = rows;
            project["crowd"]["seed"] = rows;
            projects.push_back(town.write(std::to_string(rows) + ".grandstand", project.dump()));
            RUN_CLI(alone, {"export", projects.back(), "-o", town.path(std::to_string(rows))});
            packs.push_back(town.files(std::to_string(rows)));
        }
        for (int round = 0; round < 5; ++round) {
            const std::string folder = "shared" + std::to_string(round);
            std::vector<std::future<CliRun>> runs;
            for (const std::string& project : projects) {
                runs.push_back(std::async(std::launch::async,
                                          [&] { return runCli({"export", project, "-o", town.path(folder)}); }));
            }
            for (auto& run : runs) {
                QCOMPARE(run.get().exitCode, 0);
            }
            QCOMPARE(std::ranges::count(packs, town.files(folder)), 1);
        }
    }
};

QTEST_GUILESS_MAIN(OverwritingTest)
#include "OverwritingTest.moc"
