#include "tests/editor/ToolDriver.h"
#include "tests/support/Hillside.h"

using namespace grandstand;

class MovingTreesTest : public QObject {
    Q_OBJECT

private slots:
    void aTreeStaysOnTheSlopeHoweverItIsMoved() {
        const TempFolder scratch;
        ToolDriver artist(false, hillsideProject(scratch));
        Document& document = artist.workspace.document;
        const auto foot = [&] { return document.selectedPath().back().as<Tree>()->position; };
        const auto isOnGround = [&] { return std::abs(foot().y - hillsideHeight(foot().x)) < 0.002; };
        artist.cancelThenDrag(artist.onGround(90, 0), artist.onGround(130, 0));
        QVERIFY(foot().x > 128 && isOnGround());
        artist.cancelThenDrag(artist.onGround(130, 0), artist.onGround(-110, 20));
        QVERIFY(foot().x < -108 && isOnGround());

        auto* across = artist.find<QWidget>("position").findChild<QLineEdit*>();
        across->setFocus();
        across->selectAll();
        artist.type("110");
        QCOMPARE(glm::dvec2(foot()), glm::dvec2(110, 10));

        artist.trigger("Duplicate");
        QCOMPARE(glm::dvec2(foot()), glm::dvec2(118, 12));
        artist.trigger("Copy");
        artist.trigger("Paste");
        QCOMPARE(glm::dvec2(foot()), glm::dvec2(126, 14));
        artist.trigger("Mirror to the other end");
        QCOMPARE(glm::dvec2(foot()), glm::dvec2(-126, -14));
    }

    void aReedPatchThatIsMovedStaysOnTheSlope() {
        const TempFolder scratch;
        Project project = hillsideProject(scratch);
        project.reeds.add({{"bed", "Bed"}}).patches.add({{"patch"}, {110, 10, 0}, 2});
        EditorDriver artist(project);
        artist.workspace.document.set("patch", *schemaOf<Patch>().parameter("position"), glm::dvec3(150, 10, 0));
        QCOMPARE(artist.project().reeds[0].patches[0].position, glm::dvec3(150, 20, 0));
    }

    void aTreePastedIntoAnotherProjectBringsItsSpeciesAndSaysSo() {
        EditorDriver artist(sampleProject());
        Document& document = artist.workspace.document;
        document.select("tree");
        artist.trigger("Copy");
        document.set("sapling", *schemaOf<Species>().parameter("sway"), 2.0);
        artist.trigger("Paste");
        QCOMPARE(artist.project().trees[1].species, "sapling");

        document.open(Project(artist.project()), {});
        artist.trigger("Paste");
        QCOMPARE(artist.project().species.find(artist.project().trees[2].species)->sway, 1.0);
        QVERIFY(artist.notice().contains("sapling 2"));
    }

    void editAllBlocksTakesEverySelectedStand() {
        Project project = sampleProject();
        project.stands.add({{"east", "East"}}).blocks.add({{"end", "End"}, 7, {60, 1, 0}, -90});
        project.stands.add({{"west", "West"}}).blocks.add({{"left", "Left"}, 8, {-60, 1, 0}, 90});
        EditorDriver artist(project);
        artist.workspace.document.selectAll({"main", "east"});
        QApplication::processEvents();
        artist.clickButton("Edit all");
        QCOMPARE(artist.workspace.document.selected(), (std::vector<Id>{"north", "south", "end"}));
    }
};

QTEST_MAIN(MovingTreesTest)
#include "MovingTreesTest.moc"
