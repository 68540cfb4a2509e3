#include "core/edit/files/ProjectOpening.h"
#include "core/formats/models/export/ModelExport.h"
#include "core/formats/models/import/ModelImport.h"
#include "core/formats/pack/PackFiles.h"
#include "core/formats/project/ProjectFile.h"
#include "core/history/RecoveryCopy.h"
#include "tests/support/ChildProcess.h"
#include "tests/support/ExpectError.h"
#include "tests/support/FlatArtPerson.h"
#include "tests/support/SimpleCrowd.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestImages.h"

using namespace grandstand;

namespace {

/// Its seats, its scenery and its name all differ with `rows`.
Project groundOf(int rows) {
    Project project = withFlatArt(simpleCrowdProject());
    project.name = std::to_string(rows) + " rows";
    project.crowd.edit().spriteWidth = 48;
    addSimpleBlock(project, 10, rows).structure = Structure::Solid;
    return project;
}

/// The rows of the pack in `folder`, or 0 where it cannot be played.
std::size_t rowsOfPack(const std::string& folder) {
    return loadPack(folder).map([](const Pack& pack) { return pack.crowd.seats.size() / 10; }).value_or(0);
}

/// One panel with each of `colors` as its texture, as high as the first is red.
Scene panelsOf(const std::vector<Color>& colors) {
    Model model;
    for (const Color color : colors) {
        Mesh mesh;
        mesh.addBox({{0, 0, 0}, {1, 1 + colors.front().r, 1}}, glm::u8vec4(255));
        model.parts.push_back({mesh, share(bandedImage(2, 2, {color}))});
    }
    return {{"panels", {}, share(model)}};
}

/// Its height and its textures' colours, or nothing where the model cannot be read whole.
std::string lookOfModel(const std::string& path) {
    const auto read = importModel(path);
    if (!read || !read->textureErrors.empty()) {
        return {};
    }
    std::string look = std::to_string(std::lround(read->model.bounds().high.y * read->metresPerUnit));
    for (const ModelPart& part : read->model.parts) {
        look += " " + formatColor(Color(part.texture->at(0, 0)));
    }
    return look;
}

} // namespace

class InterruptionsTest : public QObject {
    Q_OBJECT

    const Shared<Pack> m_two = packOf(groundOf(2), true);
    const Shared<Pack> m_three = packOf(groundOf(3), true);
    const Shared<Pack> m_four = packOf(groundOf(4), true);

private slots:
    void aSaveThatIsKilledLeavesTheOldFileOrTheNew() {
        int step = 0;
        for (bool killed = true; killed; ++step) {
            const TempFolder scratch;
            const std::string path = scratch.path("ground.grandstand");
            VERIFY_OK(saveProject(groundOf(2), path));
            killed = killedAt(step, [&] { std::ignore = saveProject(groundOf(3), path); });
            QCOMPARE(loadProject(path).value().name, killed ? "2 rows" : "3 rows");
        }
        qInfo("Killed at %d points", step - 1);
        QVERIFY(step > 3);
    }

    void anAutosaveThatIsKilledLeavesTheLastCopyOrTheNext() {
        std::vector<std::string> recovered;
        for (int step = 0;; ++step) {
            const TempFolder scratch;
            const bool killed = killedAt(step, [&] {
                // Never destroyed, as in a crash.
                auto* copy = new RecoveryCopy(scratch.path("recovery"));
                std::ignore = copy->write(groundOf(2), {"/art/ground.grandstand", 7});
                std::ignore = copy->write(groundOf(3), {"/art/ground.grandstand", 7});
            });
            const std::vector<AbandonedCopy> copies = abandonedCopies(scratch.path("recovery"));
            recovered.push_back(copies.empty() ? "" : loadProject(copies[0].file).value().name);
            QVERIFY(copies.empty() ||
                    (copies[0].origin.path == "/art/ground.grandstand" && copies[0].origin.revision == 7));
            if (!killed) {
                break;
            }
        }
        qInfo("Killed at %zu points", recovered.size() - 1);
        recovered.erase(std::unique(recovered.begin(), recovered.end()), recovered.end());
        QCOMPARE(recovered, (std::vector<std::string>{"", "2 rows", "3 rows"}));
    }

    void aLivingEditorsCopyIsNotOffered() {
        const TempFolder scratch;
        {
            RecoveryCopy copy(scratch.path());
            VERIFY_OK(copy.write(groundOf(2), {}));
            QVERIFY(abandonedCopies(scratch.path()).empty());
        }
        QVERIFY(scratch.files().empty());
    }

    void anExportThatIsKilledLeavesTheOldPackOrTheNew_data() {
        QTest::addColumn<bool>("hasEarlier");
        QTest::addColumn<bool>("killedTwice");
        QTest::newRow("the first export") << false << false;
        QTest::newRow("over an earlier one") << true << false;
        QTest::newRow("and the next is killed too") << true << true;
    }

    void anExportThatIsKilledLeavesTheOldPackOrTheNew() {
        QFETCH(bool, hasEarlier);
        QFETCH(bool, killedTwice);
        auto expected = encodePack(*m_four);
        expected["notes.txt"] = "mine";
        std::set<std::size_t> seen;
        int step = 0;
        for (bool killed = true; killed; ++step) {
            const TempFolder scratch;
            scratch.write("pack/notes.txt", "mine");
            const std::string folder = scratch.path("pack");
            VERIFY_OK(hasEarlier ? writePack(*m_two, folder) : Result<>());
            killed = killedAt(step, [&] { std::ignore = writePack(*m_three, folder); });
            seen.insert(rowsOfPack(folder));
            if (const std::size_t before = rowsOfPack(folder); killedTwice) {
                killedAt(step + 12, [&] { std::ignore = writePack(*m_four, folder); });
                QVERIFY(rowsOfPack(folder) == before || rowsOfPack(folder) == 4);
            }
            VERIFY_OK(writePack(*m_four, folder));
            QVERIFY2(scratch.files("pack") == expected, qPrintable(QString::number(step)));
        }
        qInfo("Killed at %d points", step - 1);
        QCOMPARE(seen, (std::set<std::size_t>{hasEarlier ? 2U : 0U, 3}));
    }

    void aModelExportThatIsKilledLeavesTheOldModelOrTheNew() {
        for (const auto& [format, name] : {std::pair(ModelFormat::Obj, "a b.obj"), {ModelFormat::Fbx, "a b.fbx"}}) {
            const auto write = [kind = format](const std::string& path, const std::vector<Color>& colors) {
                return exportScene(panelsOf(colors), kind, path);
            };
            const TempFolder clean;
            VERIFY_OK(write(clean.path(name), {pureWhite, pureGreen}));
            std::set<std::string> seen;
            int step = 0;
            for (bool killed = true; killed; ++step) {
                const TempFolder scratch;
                const std::string path = scratch.path(name);
                VERIFY_OK(write(path, {pureRed, pureGreen, pureBlue}));
                killed = killedAt(step, [&] { std::ignore = write(path, {pureBlue, pureGreen, pureYellow}); });
                seen.insert(lookOfModel(path));
                VERIFY_OK(write(path, {pureWhite, pureGreen}));
                QVERIFY2(scratch.files() == clean.files(), qPrintable(QString::number(step)));
            }
            qInfo("Killed at %d points", step - 1);
            QCOMPARE(seen, (std::set<std::string>{"256 #ff0000 #00ff00 #0000ff", "1 #0000ff #00ff00 #ffff00"}));
        }
    }

    void aReadOnlyFolderIsNamedAsTheCause() {
        const TempFolder scratch;
        VERIFY_OK(saveProject(groundOf(2), scratch.path("ground.grandstand")));
        VERIFY_OK(writePack(*m_two, scratch.path()));
        const auto before = scratch.files();
        const QString folder = QString::fromStdString(scratch.path());
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther);
        const std::string saving =
            withoutPrivileges([&] { return errorOf(saveProject(groundOf(3), scratch.path("ground.grandstand"))); });
        const std::string exporting = withoutPrivileges([&] { return errorOf(writePack(*m_three, scratch.path())); });
        const std::string autosaving =
            withoutPrivileges([&] { return errorOf(RecoveryCopy(scratch.path()).write(groundOf(3), {})); });
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        VERIFY_SAYS(saving, "ground.grandstand: cannot be written", "Permission denied");
        VERIFY_SAYS(exporting, "pack.json: cannot be written", "Permission denied");
        VERIFY_SAYS(autosaving, "cannot be written", "Permission denied");
        QVERIFY(scratch.files() == before);
    }

    void anAutosaveThatRunsOutOfRoomKeepsTheLastCopy() {
        const TempFolder scratch;
        RecoveryCopy copy(scratch.path());
        VERIFY_OK(copy.write(groundOf(2), {}));
        Result<> written;
        QVERIFY(underFileSizeLimit(1000, [&] { written = copy.write(groundOf(3), {}); }));
        VERIFY_REFUSED(written, "cannot be written", qt_error_string(EFBIG).toStdString());
        const QFileInfoList copies = QDir(QString::fromStdString(scratch.path())).entryInfoList({"*.grandstand"});
        QCOMPARE(loadProject(copies.at(0).filePath().toStdString())->name, "2 rows");
    }
};

QTEST_GUILESS_MAIN(InterruptionsTest)
#include "InterruptionsTest.moc"
