#include "core/seatfinding/SeatFinder.h"
#include "tests/support/ExpectError.h"
#include "tests/support/GroundGenerator.h"

#include <QTest>

using namespace grandstand;

class GeneratedGroundsTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsSeatedOnItsSeatingAlone_data() {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("GRANDSTAND_FIRST_GROUND");
        for (int seed = first; seed < first + 50; ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void eachIsSeatedOnItsSeatingAlone() {
        QFETCH(int, seed);
        const GeneratedGround ground = generateGround(seed);
        const auto found = findSeats(*ground.model.searchable(), {});
        QVERIFY2(found.has_value(), ground.description.c_str());
        const SeatingScore score = scoreOf(seatsOf(found->stands), ground);
        qInfo("%.1f%% of %zu seats are on seating, and %.1f%% of it is seated: %s", 100 * score.onSeating,
              found->count(), 100 * score.seated, ground.description.c_str());
        QVERIFY(score.onSeating >= 0.99);
        QVERIFY(score.seated >= 0.9);
    }

    void theScoreSeesStrayAndMissingSeats() {
        const GeneratedGround ground = generateGround(1);
        std::vector<Seat> seats(ground.knownSeats.size());
        for (std::size_t index = 0; index < seats.size(); ++index) {
            seats[index].position = ground.knownSeats[index] + worldUp * (2 * index < seats.size() ? 0.0F : 100.0F);
        }
        const SeatingScore score = scoreOf(seats, ground);
        VERIFY_WITHIN(score.onSeating, 0.5, 0.01);
        VERIFY_WITHIN(score.seated, 0.55, 0.05);
    }
};

QTEST_GUILESS_MAIN(GeneratedGroundsTest)
#include "GeneratedGroundsTest.moc"
