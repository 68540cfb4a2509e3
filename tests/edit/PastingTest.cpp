#include "core/edit/files/ProjectOpening.h"
#include "core/edit/items/Clipboard.h"
#include "core/edit/items/ItemEditing.h"
#include "core/foliage/BranchGrowth.h"
#include "core/foliage/SpeciesPresets.h"
#include "core/formats/project/ProjectFile.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TreeFixtures.h"

using namespace grandstand;

namespace {

/// As it comes back from the clipboard.
Project copiedFrom(const Project& project, const Id& id) {
    return decodeProject(encodeProject(clipboardProjectOf(project, std::array{id}), "/"), "/").value();
}

Project withAnOak(const Id& id, double height) {
    Project project;
    Species& oak = project.species.add(presetSpecies("oak", id));
    oak.name = "oak";
    oak.height = height;
    project.trees.add({{"tree of " + id}, id, {80, 0, 0}});
    must(regrow(project));
    return project;
}

const Species& speciesOfLastTree(const Project& project) {
    return *project.species.find(project.trees[project.trees.size() - 1].species);
}

} // namespace

class PastingTest : public QObject {
    Q_OBJECT

private slots:
    void aTreeKeepsItsSpeciesBesideANamesake_data() {
        QTest::addColumn<QString>("idOfNamesake");
        QTest::newRow("another id") << "other";
        QTest::newRow("the same id") << "tall";
    }

    void aTreeKeepsItsSpeciesBesideANamesake() {
        QFETCH(QString, idOfNamesake);
        Project source = withAnOak("tall", 25);
        removeItem(source, Id(source.species[0].branches[3].id));
        setByHand(source, source.species[0].branches[2].id, "azimuth", 12.0);
        const Project copied = copiedFrom(source, "tree of tall");
        Project target = withAnOak(idOfNamesake.toStdString(), 6);
        for (const std::size_t trees : {2U, 3U}) {
            VERIFY_OK(pasteClipboardProject(target, copied));
            VERIFY_OK(regrow(target));
            QCOMPARE(target.trees.size(), trees);
            QCOMPARE(target.species.size(), 2U);
            QCOMPARE(speciesOfLastTree(target).name, "oak 2");
            QCOMPARE(speciesOfLastTree(target).height, 25.0);
            QCOMPARE(target.species[0].height, 6.0);
        }
    }

    void oneEditedBranchMakesAnotherSpecies() {
        Project source = withAnOak("first", 15);
        Project target = withAnOak("second", 15);
        VERIFY_OK(pasteClipboardProject(target, copiedFrom(source, "tree of first")));
        QCOMPARE(target.species.size(), 1U);
        setByHand(source, source.species[0].branches[2].id, "azimuth", 12.0);
        VERIFY_OK(pasteClipboardProject(target, copiedFrom(source, "tree of first")));
        QCOMPARE(speciesOfLastTree(target).branches[2].azimuth, 12.0);
    }

    void withinOneProjectASpeciesEditedSinceTheCopyIsStillTheTreesOwn() {
        Project project = withAnOak("oak", 15);
        const Project copied = copiedFrom(project, "tree of oak");
        project.species.edit(0).height = 20;
        VERIFY_OK(pasteClipboardProject(project, copied, {}, PasteSource::ThisProject));
        QCOMPARE(project.species.size(), 1U);
    }

    void aBlockKeepsItsRegionAndTeamBesideNamesakes() {
        Project source = sampleProject();
        source.teams.add({{"club", "Club"}, {rgb(0x00ff00), rgb(0xffffff)}});
        Region& ultras = source.regions.add({{"fans", "Fans"}});
        ultras.team = "club";
        ultras.passion = 0.9;
        edit<Block>(source, "north").region = "fans";
        const Project copied = copiedFrom(source, "north");
        const auto pastedRegion = [&](Project& target) {
            const Id block = pasteClipboardProject(target, copied).value()[0];
            return *target.regions.find(findItem<Block>(target, block)->region);
        };

        Project calmer = source;
        edit<Region>(calmer, "fans").passion = 0.2;
        const Region added = pastedRegion(calmer);
        QCOMPARE(std::tuple(added.name, added.passion, added.team), std::tuple(std::string("Fans 2"), 0.9, Id("club")));
        QCOMPARE(pastedRegion(calmer).id, added.id);

        Project inBlue = source;
        edit<Team>(inBlue, "club").primary = rgb(0x0000ff);
        const Id team = pastedRegion(inBlue).team;
        QCOMPARE(inBlue.teams.find(team)->primary, rgb(0x00ff00));

        Project without = sampleProject();
        const Id brought = pastedRegion(without).team;
        QCOMPARE(without.teams.find(brought)->name, "Club");
    }

    void aBlockKeepsItsSeatColourAndItsHeightAboveTheField() {
        Project target = sampleProject();
        target.stands.edit(0).seatColor = rgb(0xff0000);
        target.field.edit().level = 3;
        VERIFY_OK(pasteClipboardProject(target, copiedFrom(sampleProject(), "north")));
        QCOMPARE(target.stands.size(), 2U);
        QCOMPARE(target.stands[1].seatColor, Stand().seatColor);
        QCOMPARE(target.stands[1].blocks[0].position, glm::dvec3(0, 4, -40));
    }

    void aBlockWithCardsGetsAModeThatRaisesThem() {
        Project source = sampleProject();
        edit<Block>(source, "north").display = {{0, 0, 4, "#ff0000"}};
        Project target;
        VERIFY_OK(pasteClipboardProject(target, copiedFrom(source, "north")));
        QCOMPARE(target.modes.size(), 1U);
        QVERIFY(target.modes[0].cards && target.rules[0].mode == target.modes[0].id);
    }

    void aPasteThatHasNoRoomForItsRegionIsRefused() {
        Project full;
        while (addItem(full, full.id, "regions")) {
        }
        VERIFY_REFUSED(pasteClipboardProject(full, copiedFrom(sampleProject(), "north")), "no room for another region");
    }
};

QTEST_GUILESS_MAIN(PastingTest)
#include "PastingTest.moc"
