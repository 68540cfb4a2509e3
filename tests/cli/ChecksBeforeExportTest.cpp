#include "core/bake/Baker.h"
#include "core/edit/files/ProjectOpening.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TownCopy.h"

#include <QBuffer>
#include <QImage>
#include <QRandomGenerator>

using namespace grandstand;

namespace {

/// Of noise, so that most of the file is picture.
std::string noisyPicture(const char* format) {
    QImage picture(64, 64, QImage::Format_RGB32);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(picture.bits()), picture.sizeInBytes() / 4);
    QBuffer buffer;
    picture.save(&buffer, format);
    return buffer.data().toStdString();
}

} // namespace

class ChecksBeforeExportTest : public QObject {
    Q_OBJECT

private slots:
    void aPlaceholderShipsOnlyWhenAllowed_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* file, const std::string& bytes, const char* cause) {
            QTest::newRow(name) << file << QByteArray::fromStdString(bytes) << cause;
        };
        const std::string pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a21\nsize 12345\n";
        const std::string jpeg = noisyPicture("jpg");
        // Cameras put a whole small JPEG in a segment at the start.
        const std::string thumbnail("\xff\xd8\xff\xe1\0\x06\xff\xd8\xff\xd9", 10);
        const std::string model = contentsOf(fixture("version-1/town/art/stand.obj"));
        row("no model", "stand.obj", "", "stand.obj");
        row("no materials", "stand.mtl", "", "stand.mtl");
        row("no texture", "concrete.png", "", "concrete.png");
        row("no sprite", "fan_fists-up.png", "", "fan_fists-up.png");
        row("no mask", "fan_mask.png", "", "fan_mask.png");
        row("a pointer for a model", "stand.obj", pointer, "stand.obj: is a Git LFS pointer");
        row("a pointer for materials", "stand.mtl", pointer, "stand.mtl: is a Git LFS pointer");
        row("a pointer for a texture", "concrete.png", pointer, "concrete.png: is a Git LFS pointer");
        row("cut-off materials", "stand.mtl", "# Exported\n", "has no material \"concrete\"");
        row("a cut-off JPEG", "concrete.png", jpeg.substr(0, jpeg.size() / 2), "cut short");
        row("one with a thumbnail", "concrete.png", thumbnail + jpeg.substr(2, jpeg.size() / 2), "cut short");
        row("a cut-off BMP", "fan_watching.png", noisyPicture("bmp").substr(0, 6000), "cut short");
        row("seats that await a reload", "stand.obj", replaced(model, "v -400 60", "v -450 60"), "Reload it");
    }

    void aPlaceholderShipsOnlyWhenAllowed() {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const TownCopy town;
        QCOMPARE(town.exportTo("pack").exitCode, 0);
        const std::string path = town.write("art/" + file.toStdString(), bytes.toStdString());
        QVERIFY(!bytes.isEmpty() || QFile::remove(QString::fromStdString(path)));
        const auto before = town.tree();
        for (const char* output : {"pack", "new", "scene.glb"}) {
            const CliRun run = town.exportTo(output);
            QCOMPARE(run.exitCode, 1);
            VERIFY_SAYS(run.err, cause.toStdString(), "--allow-missing");
        }
        QVERIFY(town.tree() == before && !QFile::exists(QString::fromStdString(town.path("new"))));
        QCOMPARE(town.exportTo("pack", {"--allow-missing"}).exitCode, 0);
        QCOMPARE(town.exportTo("new", {"--allow-missing"}).exitCode, 0);
        QVERIFY(town.tree().at("pack/pack.json") != before.at("pack/pack.json") &&
                town.files("pack") == town.files("new"));
    }

    void aWholeJpegWithATailIsNotMissed() {
        const TownCopy town;
        town.write("art/concrete.png", noisyPicture("jpg") + "\xff\xda and a phone's own data");
        QCOMPARE(town.exportTo("pack").err, "");
    }

    void aTreeWithAMissingTextureShipsOnlyWhenAllowed() {
        const TownCopy town;
        town.editJson([](auto& project) { project["species"][0]["trunkFile"] = "art/stand.obj"; });
        QVERIFY(QFile::remove(QString::fromStdString(town.path("art/concrete.png"))));
        VERIFY_SAYS(town.exportTo("birch.glb", {"--format", "glb", "--species", "birch"}).err, "concrete.png");
        QCOMPARE(town.read("birch.glb"), "");
        QCOMPARE(town.exportTo("birch.glb", {"--species", "birch", "--allow-missing"}).exitCode, 0);
    }

    void aScriptThatRescalesAModelMustReloadIt() {
        const TownCopy town;
        RUN_CLI(saving, {"relink", town.project(), town.path()});
        town.editJson([](auto& project) { project["models"][0]["scale"] = 0.012; });
        QCOMPARE(town.exportTo("pack").exitCode, 1);
        RUN_CLI(reload, {"reload", town.project()});
        QCOMPARE(town.exportTo("pack").exitCode, 0);
    }

    void aTreeUnderARaisedHillIsListedAndLifted() {
        const TownCopy town;
        town.editJson([](auto& project) { project["models"].push_back({{"id", "hill"}, {"file", "hill.obj"}}); });
        Baker baker;
        const auto problemsAt = [&](const std::string& height, const Project& project) {
            // Round the tree at (-9, 0, -48).
            town.write("hill.obj",
                       "v -12 " + height + " -46\nv -6 " + height + " -46\nv -9 " + height + " -52\nf 1 2 3\n");
            return baker.bake(project, {.pictures = false})->problems;
        };
        Project project = loadProject(town.project()).value();
        QVERIFY(problemsAt("0.50", project).empty());
        const std::vector<Problem> problems = problemsAt("6", project);
        VERIFY_SAYS(problems.at(0).message, "over the foot of 1 tree");
        problems[0].fix(project);
        QVERIFY(project.trees[0].position.y == 6 && project.trees[1].position.y == 0 &&
                problemsAt("6", project).empty());
    }

    void eachBudgetThatIsPassedIsAWarning() {
        for (const auto& [key, complaint] : {std::pair("quads", "quads, over the budget of 1."),
                                             {"draws", "draws, over the budget of 1."},
                                             {"textureMemory", "MB, over the budget of 1 MB"}}) {
            const TownCopy town;
            town.editJson([](auto& project) { project["profile"] = ""; });
            RUN_CLI(within, {"check", town.project()});
            QCOMPARE(within.out, "No problems.\n");
            town.editJson([budget = key](auto& project) { project["budgets"][budget] = 1; });
            RUN_CLI(over, {"check", town.project()});
            VERIFY_SAYS(over.out, "warning: ", complaint);
            QCOMPARE(std::ranges::count(over.out, '\n'), 1);
            QCOMPARE(runCli({"check", town.project(), "--strict"}).exitCode, 1);
            VERIFY_SAYS(town.exportTo("pack").err, complaint);
        }
    }

    void everyTemplatePassesAStrictCheck() {
        const TempFolder scratch;
        for (const std::string name : {"empty", "park-pitch", "league-ground", "national-stadium", "indoor-arena"}) {
            RUN_CLI(made, {"new", name, scratch.path(name + ".grandstand")});
            const CliRun check = runCli({"check", scratch.path(name + ".grandstand"), "--strict"});
            QCOMPARE(name + ": " + check.out, name + ": No problems.\n");
            QCOMPARE(check.exitCode, 0);
        }
    }
};

QTEST_GUILESS_MAIN(ChecksBeforeExportTest)
#include "ChecksBeforeExportTest.moc"
