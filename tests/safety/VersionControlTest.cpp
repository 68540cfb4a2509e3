#include "core/edit/files/ProjectOpening.h"
#include "core/edit/stands/SeatPainting.h"
#include "core/edit/tables/TableImport.h"
#include "core/export/Exports.h"
#include "core/formats/images/Images.h"
#include "core/formats/pack/PackFiles.h"
#include "core/formats/project/ProjectFile.h"
#include "core/project/ItemPath.h"
#include "tests/support/Cli.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestImages.h"

#include <QProcess>

#include <clocale>

using namespace grandstand;

namespace {

/// The sample, with its south block in a stand of its own.
Project twoStands() {
    Project project = sampleProject();
    Stand& other = project.stands.add({{"other", "Other"}});
    other.blocks.add(*findItem<Block>(project, "south"));
    project.stands.edit(0).blocks.ownItems().pop_back();
    return project;
}

/// Leaves the result in ours.grandstand, and gives the number of conflicts.
int mergeWithGit(const TempFolder& scratch, const Project& ours, const Project& theirs) {
    const auto write = [&](const std::string& name, const Project& project) {
        return QString::fromStdString(scratch.write(name + ".grandstand", encodeProject(project, scratch.path())));
    };
    return QProcess::execute("git",
                             {"merge-file", write("ours", ours), write("base", twoStands()), write("theirs", theirs)});
}

/// Names two sprites of one name, an OBJ with its texture in another folder, and a glTF.
std::string writeScattered(const TempFolder& scratch) {
    Project project = sampleProject();
    project.crowd.edit().spriteWidth = 48;
    List<Picture>& pictures = project.people.edit(0).pictures;
    pictures.add({{"red"}, scratch.write("art/ホーム fans/fan.png", encodePng(bandedImage(8, 28, {pureRed})))});
    pictures.add({{"blue"}, scratch.write("art/away/fan.png", encodePng(bandedImage(8, 28, {pureBlue})))});
    scratch.write("art/textures/board.png", contentsOf(fixture("models/sign.png")));
    scratch.write("art/models/sign.mtl", replaced(contentsOf(fixture("models/sign.mtl")),
                                                  R"(C:\Users\artist\textures\sign.png)", "../textures/board.png"));
    project.models.add({{"obj"}, scratch.write("art/models/sign.obj", contentsOf(fixture("models/sign.obj")))});
    scratch.write(
        "art/buffers/roof.bin",
        std::string(reinterpret_cast<const char*>(std::array<float, 9>{0, 9, 0, 5, 9, 0, 0, 9, 5}.data()), 36));
    project.models.add({{"gltf"}, scratch.write("art/roof/roof.gltf", R"({"asset": {"version": "2.0"}, "scene": 0,
        "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "../buffers/roof.bin", "byteLength": 36}]})")});
    return scratch.write("work/国立 競技場.grandstand", encodeProject(project, scratch.path("work")));
}

bool moveFolder(const TempFolder& scratch, const std::string& from, const std::string& to) {
    return QDir().rename(QString::fromStdString(scratch.path(from)), QString::fromStdString(scratch.path(to)));
}

} // namespace

class VersionControlTest : public QObject {
    Q_OBJECT

private slots:
    void editsToDifferentStandsMergeInGit() {
        const auto editStand = [](Project project, const Id& stand, const Id& block, double z) {
            edit<Stand>(project, stand).roof = true;
            edit<Block>(project, block).rows = 9;
            paintSeats(project, {{0, z}, {0, z}, 2}, called(project.regions, "neutral").id);
            edit<Stand>(project, stand).blocks.add({{block + " again"}, z < 0 ? 8 : 9});
            return project;
        };
        const TempFolder scratch;
        const Project ours = editStand(twoStands(), "main", "north", -40);
        QCOMPARE(mergeWithGit(scratch, ours, editStand(twoStands(), "other", "south", 40)), 0);
        QCOMPARE(scratch.read("ours.grandstand"), encodeProject(editStand(ours, "other", "south", 40), scratch.path()));
    }

    void aConflictIsReportedWithItsLine() {
        const TempFolder scratch;
        Project ours = twoStands();
        Project theirs = twoStands();
        edit<Block>(ours, "north").rows = 9;
        edit<Block>(theirs, "north").rows = 12;
        QCOMPARE(mergeWithGit(scratch, ours, theirs), 1);
        const std::string merged = scratch.read("ours.grandstand");
        const auto line = 1 + std::ranges::count(merged.substr(0, merged.find("<<<<<<<")), '\n');
        VERIFY_REFUSED(loadProject(scratch.path("ours.grandstand")),
                       "ours.grandstand: line " + std::to_string(line) + ": a merge conflict");

        const std::string conflict = "mode,period\r\n<<<<<<< HEAD\r\ngoal,1\r\n=======\r\ngoal,2\r\n>>>>>>> theirs\r\n";
        VERIFY_REFUSED(importTable(ours, vibrationTable, scratch.write("modes.csv", conflict)),
                       "modes.csv: line 2: a merge conflict");
        VERIFY_REFUSED(loadPack(scratch.write("pack.json", conflict)), "pack.json: line 2: a merge conflict");
    }

    void aCommandDoesNotOverwriteWhatChangedWhileItRan() {
        const TempFolder scratch;
        const std::string path = scratch.write("ground.grandstand", encodeProject(sampleProject(), "/"));
        const std::string theirs = encodeProject(twoStands(), "/");
        VERIFY_REFUSED(editProjectFile(path,
                                       [&](const Project& project) {
                                           scratch.write("ground.grandstand", theirs);
                                           return project;
                                       }),
                       "changed by another program");
        QCOMPARE(contentsOf(path), theirs);
    }

    void aCollectedProjectExportsTheSameWithTheOriginalsGone() {
        const TempFolder scratch;
        const std::string project = writeScattered(scratch);
        RUN_CLI(before, {"export", project, "-o", scratch.path("before")});
        RUN_CLI(collect, {"collect", project, "-o", scratch.path("box")});
        QCOMPARE(collect.out, "files copied: 7\n");
        VERIFY_SAYS(runCli({"collect", project, "-o", scratch.path("box")}).err, "already exists");
        QVERIFY(moveFolder(scratch, "art", "gone") && moveFolder(scratch, "box", "sent"));
        const std::string sent = scratch.path("sent/国立 競技場.grandstand");
        RUN_CLI(after, {"export", sent, "-o", scratch.path("after")});
        QVERIFY(scratch.files("after") == scratch.files("before"));
        RUN_CLI(again, {"collect", sent, "-o", scratch.path("sent")});
        QCOMPARE(again.out, "files copied: 0\n");

        VERIFY_SAYS(runCli({"collect", project, "-o", scratch.path("box")}).err, "fan.png: there is no such file");
        QVERIFY(!QFile::exists(QString::fromStdString(scratch.path("box"))));
    }

    void movedFilesAreRelinkedByTheirFolders() {
        const TempFolder scratch;
        const std::string project = writeScattered(scratch);
        QVERIFY(moveFolder(scratch, "art", "library") && moveFolder(scratch, "library/away", "library/models/AWAY"));
        scratch.write("library/old/roof.gltf", "a namesake in a folder of another name");
        scratch.write("library/copy/models/sign.obj", "a namesake in a folder of the same name");
        const CliRun first = runCli({"relink", project, scratch.path("library")});
        QCOMPARE(first.exitCode, 1);
        QCOMPARE(first.out, "files found: 3\n");
        VERIFY_SAYS(first.err, "art/models/sign.obj: could be", "copy/models/sign.obj");
        RUN_CLI(second, {"relink", project, scratch.path("library/models")});
        const Project relinked = loadProject(project).value();
        QVERIFY(findItem<Picture>(relinked, "red")->file.ends_with("library/ホーム fans/fan.png"));
        QVERIFY(findItem<Picture>(relinked, "blue")->file.ends_with("library/models/AWAY/fan.png"));
        QVERIFY(findItem<PlacedModel>(relinked, "obj")->file.ends_with("library/models/sign.obj"));
        QVERIFY(findItem<PlacedModel>(relinked, "gltf")->file.ends_with("library/roof/roof.gltf"));
    }

    void aDecimalCommaLocaleReadsAndWritesTheSameFiles() {
        const TempFolder scratch;
        const std::string path = writeScattered(scratch);
        const auto writeAll = [&](const std::string& folder) {
            const Project project = loadProject(path).value();
            scratch.write(folder + "/project", encodeProject(project, "/"));
            scratch.write(folder + "/table", tableAsCsv(project, vibrationTable));
            const Bake bake = Baker().bake(project).value();
            using enum ExportFormat;
            for (const auto& [format, name] :
                 {std::pair(Pack, ""), {Glb, "/a.glb"}, {Fbx, "/a.fbx"}, {Obj, "/a.obj"}, {SeatsCsv, "/a.csv"}}) {
                VERIFY_OK(exportAs(project, bake, {format, scratch.path(folder + name)}));
            }
        };
        writeAll("point");
        QCOMPARE(QProcess::execute("localedef",
                                   {"-i", "de_DE", "-f", "UTF-8", QString::fromStdString(scratch.path("de_DE.UTF-8"))}),
                 0);
        qputenv("LOCPATH", scratch.path().c_str());
        const std::string usual = std::setlocale(LC_NUMERIC, nullptr);
        QVERIFY(std::setlocale(LC_NUMERIC, "de_DE.UTF-8") != nullptr);
        QLocale::setDefault(QLocale::German);
        QCOMPARE(std::to_string(0.5), "0,500000");
        writeAll("comma");
        std::setlocale(LC_NUMERIC, usual.c_str());
        QLocale::setDefault(QLocale::c());
        QVERIFY(scratch.files("point").contains("a.csv") &&
                scratch.files("comma").size() == scratch.files("point").size());
        for (const auto& [name, bytes] : scratch.files("point")) {
            QVERIFY2(scratch.read("comma/" + name) == bytes, name.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(VersionControlTest)
#include "VersionControlTest.moc"
