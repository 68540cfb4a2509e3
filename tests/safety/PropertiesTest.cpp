#include "core/bake/Baker.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/foliage/BranchGrowth.h"
#include "core/formats/pack/PackFiles.h"
#include "core/formats/project/ProjectFile.h"
#include "core/history/UndoHistory.h"
#include "tests/support/ExpectError.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/SampleProject.h"
#include "tests/support/SimpleCrowd.h"

using namespace grandstand;

namespace {

/// As the editor makes an edit: one that passes a limit changes nothing.
Project editedAtRandom(const Project& project, std::mt19937& random) {
    Project next = project;
    editAtRandom(next, random);
    return regrow(next, &project) ? next : project;
}

void addSeeds(unsigned count) {
    QTest::addColumn<unsigned>("seed");
    for (unsigned seed = 0; seed < count; ++seed) {
        QTest::addRow("seed %u", seed) << seed;
    }
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void undoingAnyEditsGivesTheSameBytes_data() { addSeeds(30); }

    void undoingAnyEditsGivesTheSameBytes() {
        QFETCH(unsigned, seed);
        std::mt19937 random(seed);
        UndoHistory history(sampleProject(), "Open");
        std::vector<std::string> bytes{encodeProject(history.project(), "/")};
        for (int step = 0; step < 60; ++step) {
            if (random() % 10 == 0) {
                history.goTo(history.position() - std::min<std::size_t>(history.position(), 2));
            }
            history.commit(editedAtRandom(history.project(), random), "Edit");
            bytes.resize(history.steps().size());
            bytes[history.position()] = encodeProject(history.project(), "/");
        }
        QVERIFY(bytes.size() > 15 && bytes.front() != bytes.back());
        for (std::size_t step = bytes.size(); step-- > 0;) {
            history.goTo(step);
            QVERIFY(encodeProject(history.project(), "/") == bytes[step]);
        }
        QVERIFY(!history.isModified());
    }

    void savingAndOpeningChangesNeitherTheProjectNorItsPack_data() { addSeeds(20); }

    void savingAndOpeningChangesNeitherTheProjectNorItsPack() {
        QFETCH(unsigned, seed);
        std::mt19937 random(seed);
        Project project = sampleProject();
        for (int step = 0; step < 60; ++step) {
            project = editedAtRandom(project, random);
        }
        const std::string bytes = encodeProject(project, "/");
        const auto opened = decodeProject(bytes, "/");
        VERIFY_OK(opened);
        QVERIFY(encodeProject(*opened, "/") == bytes);
        if (seed < 4) {
            QVERIFY(encodePack(*packOf(*opened, true)) == encodePack(*packOf(project, true)));
        }
    }

    void anIncrementalBakeEqualsAFullOne_data() { addSeeds(4); }

    void anIncrementalBakeEqualsAFullOne() {
        QFETCH(unsigned, seed);
        std::mt19937 random(100 + seed);
        Project project = sampleProject();
        project.crowd.edit().spriteWidth = 48;
        Baker baker;
        for (int step = 1; step <= 24; ++step) {
            project = editedAtRandom(project, random);
            VERIFY_OK(baker.bake(project, {.draft = random() % 3 == 0}));
            if (step % 12 == 0) {
                QVERIFY(encodePack(*baker.bake(project)->pack) == encodePack(*packOf(project, true)));
            }
        }
    }
};

QTEST_GUILESS_MAIN(PropertiesTest)
#include "PropertiesTest.moc"
