#include "core/seatfinding/SeatFinder.h"
#include "tests/support/TestModel.h"

#include <QPolygonF>
#include <QTest>

#include <functional>

using namespace grandstand;

namespace {

bool outlineHoldsEverySeat(const Block& block) {
    QPolygonF outline;
    for (const glm::vec3 corner : rimOf(block)) {
        outline += QPointF(corner.x, corner.z);
    }
    return std::ranges::all_of(layOutSeats(block).seats, [&](const Seat& seat) {
        return outline.containsPoint({seat.position.x, seat.position.z}, Qt::WindingFill);
    });
}

/// Rows of 0.5 m seats from x = 0, as long as `seatsInRow` says.
Block blockOfRows(int rows, const std::function<int(int)>& seatsInRow) {
    Block block;
    for (int row = 0; row < rows; ++row) {
        const glm::dvec3 left(0, 0.4 * row, -0.8 * row);
        block.listed.push_back({row, seatsInRow(row), left, left + glm::dvec3(0.5 * (seatsInRow(row) - 1), 0, 0)});
    }
    return block;
}

} // namespace

class FoundBlocksTest : public QObject {
    Q_OBJECT

private slots:
    void raggedRowsHaveAStraightOutline() {
        const Block ragged = blockOfRows(21, [](int row) { return 6 - row % 2; });
        QCOMPARE(rimOf(ragged).size(), 4U);
        QVERIFY(outlineHoldsEverySeat(ragged));
    }

    void anOutlineKeepsARealStep() {
        const Block stepped = blockOfRows(20, [](int row) { return row < 10 ? 2 : 6; });
        QCOMPARE(rimOf(stepped).size(), 6U);
        QVERIFY(outlineHoldsEverySeat(stepped));
    }

    void theOutlinesOfABowlHoldTheirSeats() {
        TestModel bowl;
        bowl.sweep("Bowl", stepsFrom({0, 1}, 20), {});
        const FoundSeats found = findSeats(*bowl.searchable(), {}).value();
        QVERIFY(found.count() > 10'000);
        for (const Stand& stand : found.stands) {
            for (const Block& block : stand.blocks) {
                QVERIFY(outlineHoldsEverySeat(block));
            }
        }
    }

    void rowsThatGrowALittleLeaveNoSliver() {
        for (const float extra : {5.5F, 6.0F, 6.5F, 7.5F}) {
            TestModel ground;
            ground.extrude("Front", stepsFrom({0, 1}, 15), -45, 45 + extra);
            ground.extrude("Back", stepsFrom({12, 7}, 5), -45, 45);
            const FoundSeats found = findSeats(*ground.searchable(), {}).value();
            QCOMPARE(found.count(), 20 * 180 + 15 * static_cast<std::size_t>(2 * extra));
            for (const Block& block : found.stands.at(0).blocks) {
                QVERIFY(capacityOf(block) >= std::size_t{8} * block.rows);
            }
        }
    }
};

QTEST_GUILESS_MAIN(FoundBlocksTest)
#include "FoundBlocksTest.moc"
