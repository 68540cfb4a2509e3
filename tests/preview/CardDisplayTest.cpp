#include "core/edit/stands/BowlBuilding.h"
#include "core/edit/stands/CardDisplayMode.h"
#include "core/edit/stands/CardDisplayProjection.h"
#include "core/formats/pack/PackFiles.h"
#include "core/project/items/PaintLayers.h"
#include "core/templates/Templates.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/SimpleCrowd.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestImages.h"
#include "tests/support/TestRenderer.h"

using namespace grandstand;

namespace {

/// Red and green above blue and yellow.
Image quartered(int width = 64, int height = 64) {
    Image image = bandedImage(width, height, {pureRed, pureBlue});
    fillRectangle(image, {width / 2, 0, width / 2, height / 2}, pureGreen);
    fillRectangle(image, {width / 2, height / 2, width / 2, height / 2}, pureYellow);
    return image;
}

std::vector<Id> allBlocks(const Project& project) {
    std::vector<Id> ids;
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            ids.push_back(block.id);
        }
    }
    return ids;
}

std::optional<Color> cardOf(const Block& block, int row, int column) {
    return parseColor(valueAt(block, displayLayer, row, column));
}

/// Block 0, of 20 x 10 seats, shows the quartered picture from each kick-off. Block 1 has no cards.
Project displayGround() {
    Project project = simpleCrowdProject();
    addSimpleBlock(project, 20, 10);
    addSimpleBlock(project, 4, 1).position.x = 30;
    ensureDisplayMode(project).value();
    projectDisplay(project, std::vector<Id>{"block 0"}, quartered(), {Fit::Stretch});
    return project;
}

} // namespace

class CardDisplayTest : public QObject {
    Q_OBJECT

private slots:
    void aPictureReadsFromThePitchOnEverySide() {
        for (const double yaw : {0, 90, 180, -37}) {
            Project project = simpleCrowdProject();
            addSimpleBlock(project, 20, 10).yaw = yaw;
            QCOMPARE(projectDisplay(project, allBlocks(project), quartered(), {Fit::Stretch}).cards, 200U);
            for (const int row : {0, 3, 6, 9}) {
                for (const int column : {0, 8, 11, 19}) {
                    QVERIFY(cardOf(project.stands[0].blocks[0], row, column) ==
                            (row > 4 ? (column < 10 ? pureRed : pureGreen) : (column < 10 ? pureBlue : pureYellow)));
                }
            }
        }
    }

    void aWholePictureKeepsItsShapeAndMayBeMoved() {
        // The seats are 20 m wide and 5 m high, so a square takes 10 of their 40 columns.
        Project project = simpleCrowdProject();
        addSimpleBlock(project, 40, 10);
        const auto card = [&](int column) { return cardOf(project.stands[0].blocks[0], 0, column); };
        QCOMPARE(projectDisplay(project, allBlocks(project), quartered(), {}).cards, 100U);
        QVERIFY(!card(14) && card(15) == pureBlue && card(24) == pureYellow && !card(25));
        QCOMPARE(projectDisplay(project, allBlocks(project), quartered(), {Fit::Whole, 1, {0.25, 0}, pureWhite}).cards,
                 400U);
        QVERIFY(card(24) == pureWhite && card(25) == pureBlue && card(34) == pureYellow && card(35) == pureWhite);
        QCOMPARE(projectDisplay(project, allBlocks(project), quartered(), {Fit::Cover}).cards, 400U);
        QCOMPARE(projectDisplay(project, allBlocks(project), Image(8, 8), {}).cards, 0U);
        QVERIFY(project.stands[0].blocks[0].display.empty());
    }

    void aPictureIsUnrolledRoundABowlWithItsSeamBehindTheCamera() {
        Project project = findTemplate("empty")->build();
        VERIFY_OK(buildBowl(project, bowlSettingsFor(project)));
        projectDisplay(project, allBlocks(project), quartered(2048, 64), {Fit::Stretch});
        QCOMPARE(project.stands.size(), 16U);
        for (const Stand& stand : project.stands) {
            for (const Block& block : stand.blocks) {
                const bool west = block.position.x < 0;
                const bool upper = block.structure == Structure::Tier;
                QVERIFY2(std::abs(block.position.x) < 10 ||
                             cardOf(block, upper ? 15 : 10, 2) ==
                                 (upper ? (west ? pureRed : pureGreen) : (west ? pureBlue : pureYellow)),
                         block.name.c_str());
            }
        }
    }

    void aPictureFansOutOverACornerOnAnySide() {
        Project project = findTemplate("empty")->build();
        VERIFY_OK(buildBowl(project, bowlSettingsFor(project)));
        for (const char* name : {"North-east lower", "South-west lower", "North-west lower"}) {
            std::vector<Id> ids;
            for (const Block& block : called(project.stands, name).blocks) {
                ids.push_back(block.id);
            }
            projectDisplay(project, ids, quartered(), {Fit::Stretch});
            const Block& first = *findItem<Block>(project, ids.front());
            const Block& last = *findItem<Block>(project, ids.back());
            QVERIFY(cardOf(first, 0, 0) == pureBlue && cardOf(first, 23, 0) == pureRed);
            QVERIFY(cardOf(last, 0, 5) == pureYellow && cardOf(last, 23, 20) == pureGreen);
        }
    }

    void onlyThoseWithCardsRaiseThemAndOnlyForTheModesDuration() {
        const Shared<Pack> pack = packOf(displayGround());
        QCOMPARE(pack->crowd.seats.size(), 200U + 4);
        for (const double time : {9.0, 14.0, 30.0}) {
            for (const TracedSeat& seat :
                 traceSeats(*pack, {time, {eventAt(10, EventKind::KickOff, TeamSide::Away)}})) {
                const bool raised = time == 14 && seat.block == 0;
                QCOMPARE(seat.card, raised ? 1.0F : 0.0F);
                QCOMPARE(seat.modeName, raised ? "display" : "watching");
            }
        }
    }

    void anotherModeWithCardsIsNotTakenForTheDisplay() {
        Project project = displayGround();
        const Id display = project.modes[project.modes.size() - 1].id;
        edit<Mode>(project, "goal").cards = true;
        edit<Mode>(project, display).name = "tifo";
        QCOMPARE(ensureDisplayMode(project).value(), display);
        edit<Mode>(project, display).name = "display";
        project.modes.add({{"later", "later"}, {.cards = true}});
        QCOMPARE(ensureDisplayMode(project).value(), display);
    }

    void aCueOutranksWhatElseItsEventStarts() {
        Project project = displayGround();
        const Id mode = ensureDisplayMode(project).value();
        edit<Mode>(project, "goal").priority = 500;
        setCue(project, mode, EventKind::Goal);
        const Shared<Pack> pack = packOf(project);
        const auto modesAfter = [&](EventKind event, TeamSide team) {
            const TracedSeats seats = traceSeats(*pack, {4, {eventAt(0, event, team)}});
            return std::string(seats.front().modeName) + " " + std::string(seats.back().modeName);
        };
        QCOMPARE(modesAfter(EventKind::Goal, TeamSide::Home), "display goal");
        QCOMPARE(modesAfter(EventKind::Goal, TeamSide::Away), "dismay dismay");
        QCOMPARE(modesAfter(EventKind::KickOff, TeamSide::Home), "watching watching");
    }

    void anExportedPackDrawsTheCards() {
        const TempFolder scratch;
        VERIFY_OK(writePack(*packOf(displayGround(), true), scratch.path()));
        const Shared<Pack> pack = share(loadPack(scratch.path()).value());
        TestRenderer studio;
        // From near by they are single cards, and from afar benches.
        for (const float distance : {12.0F, 200.0F}) {
            const glm::vec3 middle(0, 3.8, -43.6);
            Frame frame{.view = {middle + glm::vec3(0, 0, distance), middle, glm::degrees(2 * std::atan(5 / distance))},
                        .size = {200, 200},
                        .time = 4,
                        .quality = Quality::Fast,
                        .onlyCrowd = true};
            const auto shareIn = [&](QPoint corner, Color hue) {
                return countPixels(studio.render(pack, frame).copy({corner, QSize(40, 14)}),
                                   [&](Color color) {
                                       return glm::all(glm::equal(glm::greaterThan(color, Color(70)),
                                                                  glm::greaterThan(hue, Color(0))));
                                   }) /
                       560.0;
            };
            QVERIFY(shareIn({50, 74}, pureRed) > 0.9 && shareIn({110, 74}, pureGreen) > 0.9);
            QVERIFY(shareIn({50, 116}, pureBlue) > 0.9 && shareIn({110, 116}, pureYellow) > 0.9);
            frame.time = 25;
            QVERIFY(shareIn({110, 74}, pureGreen) < 0.2);
        }
    }
};

QTEST_MAIN(CardDisplayTest)
#include "CardDisplayTest.moc"
