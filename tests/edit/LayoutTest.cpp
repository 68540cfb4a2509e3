#include "core/edit/files/ProjectOpening.h"
#include "core/edit/items/Clipboard.h"
#include "core/edit/items/DuplicateAndMirror.h"
#include "core/edit/items/ItemMoving.h"
#include "core/edit/items/TurnAndShift.h"
#include "core/edit/stands/BlockReshaping.h"
#include "core/edit/stands/SeatPainting.h"
#include "core/edit/stands/StandDrawing.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/tables/NameMatching.h"
#include "core/stands/seats/BlockShape.h"
#include "core/templates/StarterProject.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"

#include <QTest>

using namespace grandstand;

namespace {

using Points = std::vector<glm::dvec2>;

bool near(glm::vec3 point, glm::vec2 place) {
    return glm::distance(inPlan(point), place) < 0.005F;
}

/// Whether each block begins where the one before it ends.
bool joinUp(const std::vector<Block>& blocks) {
    return std::ranges::adjacent_find(blocks, [](const Block& left, const Block& right) {
               return !near(BlockShape(left).point(0.5, 0), inPlan(BlockShape(right).point(-0.5, 0)));
           }) == blocks.end();
}

std::vector<glm::vec3> paintedSeats(const Block& block, const Layer& layer = regionLayer) {
    std::vector<glm::vec3> points;
    for (const Seat& seat : layOutSeats(block, SeatSet::All).seats) {
        if (!valueAt(block, layer, seat.row, seat.column).empty()) {
            points.push_back(seat.position);
        }
    }
    return points;
}

bool sameSeats(const std::vector<glm::vec3>& first, const std::vector<glm::vec3>& second) {
    return !first.empty() && std::ranges::is_permutation(first, second, [](glm::vec3 one, glm::vec3 other) {
        return glm::distance(one, other) < 0.005F;
    });
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

    Project m_project;

    const Block& block(std::size_t index = 0, std::size_t stand = 0) const {
        return m_project.stands[stand].blocks[index];
    }
    Id away() const { return m_project.regions[indexByName(m_project.regions, "away")].id; }

private slots:
    /// Three blocks of 15 rows of (13.2 - 1.2) / 0.5 = 24 seats, with a patch of paint in the first.
    void init() {
        m_project = starterProject();
        addStand(m_project, blocksAlongLines({}, Points{{-19.8, -42}, {19.8, -42}})).value();
        paintSeats(m_project, {{-16, -45}, {-16, -45}, 2}, away());
    }

    void aStraightStandFacesTheFieldWhicheverWayItIsDrawn() {
        for (const Points& ends : {Points{{60, -30}, {60, 30}}, Points{{60, 30}, {60, -30}}}) {
            const std::vector<Block> blocks = blocksAlongLines({}, ends);
            // 28 seats and an aisle take 15.2 m.
            QCOMPARE(blocks.size(), 4U);
            QCOMPARE(blocks[0].yaw, -90.0);
            QCOMPARE(blocks[0].position, glm::dvec3(60, 1, -22.5));
            QVERIFY(joinUp(blocks));
        }
        QCOMPARE(m_project.stands[0].name, "North");
        QVERIFY(!addStand(m_project, blocksAlongLines({}, Points{{0, 50}, {1, 50}})));
    }

    void aCurvedStandLiesOnItsCircle() {
        // Through (±30, -40) and (0, -50): the circle of radius 50 round the origin.
        const std::vector<Block> blocks = blocksAlongArc({}, {30, -40}, {-30, -40}, {12, -50});
        QVERIFY(joinUp(blocks) && near(BlockShape(blocks[0]).point(-0.5, 0), {-30, -40}));
        for (const Block& each : blocks) {
            QVERIFY(std::abs(glm::length(inPlan(each.position)) - 50) < 0.005);
            QVERIFY(columnsIn(each, 14) > columnsIn(each, 0) && columnsIn(each, 14) <= 28);
        }
    }

    void aRingGetsCurvedCornersAndAnOuterCornerNoOverlap() {
        std::vector<Block> ring = blocksAlongLines({}, Points{{-60, -42}, {-60, 42}, {60, 42}, {60, -42}, {-60, -42}});
        double curve = 0;
        double length = 0;
        for (const Block& each : ring) {
            curve += each.curve;
            length += each.width;
        }
        QVERIFY(std::abs(curve - 360) < 0.05);
        QVERIFY(std::abs(length - (2 * (120 + 84) - 8 * 8 + 2 * std::numbers::pi * 8)) < 0.05);
        ring.push_back(ring.front());
        QVERIFY(joinUp(ring));

        // Turning away from the field, the two runs meet at their backs, 12 m behind.
        const std::vector<Block> step = blocksAlongLines({}, Points{{-50, -40}, {0, -40}, {0, -60}});
        QVERIFY(near(BlockShape(step[step.size() - 2]).point(0.5, 12), {-12, -52}));
        QVERIFY(near(BlockShape(step.back()).point(-0.5, 12), {-12, -52}));
    }

    void aTurnCarriesAStandRoundItsPivotButNotWhatIsLocked() {
        m_project.stands.edit(0).blocks.edit(2).locked = true;
        QVERIFY(moveItems(m_project, std::array{m_project.stands[0].id}, {{1, 2, 3}, 90, {0, 0}}));
        QCOMPARE(block(0).position, glm::dvec3(-41, 3, 16.2));
        QCOMPARE(block(0).yaw, 90.0);
        QCOMPARE(block(2).position, glm::dvec3(13.2, 1, -42));
        QVERIFY(!moveItems(m_project, std::array{block().id}, {{1e6, 0, 0}}));
    }

    void paintStaysPutWhenABlockGrows() {
        paintSeats(m_project, seatsUnder({{-12, -50}, {-10, -50}, 1}), removedLayer, marked);
        for (const bool left : {true, false}) {
            Block grown = block();
            setWidth(grown, 15.2, left);
            grown.rows += 5;
            QVERIFY(near(BlockShape(grown).point(left ? 0.5 : -0.5, 0), {left ? -6.6 : -19.8, -42}));
            QVERIFY(sameSeats(paintedSeats(grown), paintedSeats(block())));
            QVERIFY(sameSeats(paintedSeats(grown, removedLayer), paintedSeats(block(), removedLayer)));
        }
    }

    void bendingKeepsTheFrontCorners() {
        Block bent = block(1);
        setCurve(bent, 180);
        QVERIFY(near(bent.position, {0, -48.6}) && near(BlockShape(bent).point(0.5, 0), {6.6, -42}));
        setCurve(bent, 0);
        QVERIFY(near(bent.position, {0, -42}) && std::abs(bent.width - 13.2) < 0.005);
    }

    void aMirrorReflectsSeatsAndPaint() {
        Block& listed = m_project.stands.edit(0).blocks.edit(1);
        listed.yaw = 20;
        listed.listed = {
            {0, 3, {-3, 0, 0}, {-2, 0, 0}, {5, 0}}, {0, 2, {1, 0, 0}, {1.5, 0, 0}}, {1, 2, {0, 1, -1}, {1, 1, -1}}};
        listed.paint = {{0, 1, 3, away()}};
        for (const Mirror axis : {Mirror::X, Mirror::Z}) {
            for (const std::size_t index : {0U, 1U}) {
                Block image = block(index);
                mirror(image, axis);
                std::vector<glm::vec3> expected = paintedSeats(block(index));
                for (glm::vec3& point : expected) {
                    point[axis == Mirror::X ? 0 : 2] *= -1;
                }
                QVERIFY(sameSeats(paintedSeats(image), expected));
            }
        }
        QVERIFY(addMirrored(m_project, std::array{m_project.stands[0].id}, Mirror::Z));
        QCOMPARE(m_project.stands[1].name, "South");
        QCOMPARE(block(0, 1).name, "South 1");
        QVERIFY(!addMirrored(m_project, std::array{m_project.stands[0].id}, Mirror::Z));
    }

    void duplicatesStandBesideTheirGroup() {
        const std::vector<Id> copies =
            duplicateItems(m_project, std::array{block(0).id, block(1).id, block(2).id}).value();
        QCOMPARE(findItem<Block>(m_project, copies[0])->position, glm::dvec3(26.4, 1, -42));
        QCOMPARE(findItem<Block>(m_project, copies[2])->position, glm::dvec3(52.8, 1, -42));
        QCOMPARE(capacityOf(m_project), 6U * 360);
        QVERIFY(duplicateItems(m_project, std::array{m_project.stands[0].id}));
        QCOMPARE(block(0, 1).name, "North B 1");
        QCOMPARE(block(0, 1).position.x, -13.2 + 6 * 13.2);
    }

    void aClippingBringsItsRegionsToAnotherProject() {
        const auto copied =
            decodeProject(encodeProject(clipboardProjectOf(m_project, std::array{block().id}), "/"), "/");
        Project other;
        QVERIFY(pasteClipboardProject(other, copied.value()));
        const Block& pasted = other.stands[0].blocks[0];
        QCOMPARE(other.regions.size(), 1U);
        QCOMPARE(other.regions.find(pasted.paint[0].value)->name, "away");
        QVERIFY(sameSeats(paintedSeats(pasted), paintedSeats(block())));

        const std::size_t regions = m_project.regions.size();
        QVERIFY(pasteClipboardProject(m_project, *copied));
        QCOMPARE(m_project.regions.size(), regions);
        QCOMPARE(block(3).position.x, 26.4);
    }

    void fillsTakeARowABlockOrAStand() {
        for (const auto& [scope, count] :
             {std::pair{FillScope::Row, 3U * 24}, {FillScope::Block, 360U}, {FillScope::Stand, 1080U}}) {
            Project filled = m_project;
            paintSeats(filled, seatsBeside(m_project.stands[0], block(1), layOutSeats(block(1)).row(4)[0], scope),
                       shadeLayer, "30");
            std::size_t painted = 0;
            for (const Block& each : filled.stands[0].blocks) {
                painted += paintedSeats(each, shadeLayer).size();
            }
            QCOMPARE(painted, count);
        }
    }

    void scatterLeavesOutItsShare() {
        paintSeats(m_project, scattered({}, 0.75, 1), occupancyLayer, "10");
        // 90 of 360 are expected, with a standard deviation of 8.2.
        const std::size_t painted = paintedSeats(block(), occupancyLayer).size();
        QVERIFY(painted > 65 && painted < 115);
    }

    void aBallLeavesTheTierAboveAlone() {
        m_project.stands.edit(0).blocks.edit(2).position = {0, 12, -42};
        Stroke stroke{{0, -43}, {0, -43}, 3, glm::vec2(1)};
        paintSeats(m_project, stroke, away());
        QVERIFY(!block(1).paint.empty() && block(2).paint.empty());
        stroke.heights.reset();
        paintSeats(m_project, stroke, away());
        QVERIFY(!block(2).paint.empty());
    }

    void aCopyOfALockedStandIsFreeAndApart() {
        Project project = sampleProject();
        project.stands.edit(0).locked = true;
        VERIFY_OK(duplicateItems(project, std::vector<Id>{"main"}));
        QVERIFY(project.stands[0].locked && !project.stands[1].locked);
        QVERIFY(glm::distance(project.stands[0].blocks[0].position, project.stands[1].blocks[0].position) > 4);
    }

    void aCopyPastTheWorldsEdgeIsRefused() {
        Project project = sampleProject();
        project.trees.edit(0).position.x = 4995;
        VERIFY_REFUSED(duplicateItems(project, std::vector<Id>{"tree"}), "5000");
    }

    void aTreeWithoutItsSpeciesIsNotCopied() {
        Project project = sampleProject();
        project.species = {};
        QCOMPARE(clipboardProjectOf(project, std::vector<Id>{"tree"}).trees.size(), 0U);
    }

    void aMirroredCornerIsNamedForItsPlace() {
        Project project = sampleProject();
        project.stands.edit(0).name = "North-east";
        project.stands.edit(0).blocks.ownItems().resize(1);
        project.stands.edit(0).blocks.edit(0).position.x = 30;
        VERIFY_OK(addMirrored(project, std::vector<Id>{"main"}, Mirror::X));
        QCOMPARE(project.stands[1].name, "North-west");
    }
};

QTEST_GUILESS_MAIN(LayoutTest)
#include "LayoutTest.moc"
