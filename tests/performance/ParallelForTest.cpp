#include "core/performance/ParallelFor.h"

#include <QTest>

#include <stdexcept>

using namespace grandstand;

class ParallelForTest : public QObject {
    Q_OBJECT

private slots:
    void nestedLoopsVisitEachIndexOnce() {
        std::vector<int> visits(5000);
        parallelFor(
            50, [&](std::size_t row) { parallelFor(100, [&](std::size_t column) { ++visits[100 * row + column]; }); });
        QCOMPARE(std::ranges::count(visits, 1), 5000);
    }

    void anExceptionReachesTheCallerAndCancelsTheRest() {
        constexpr std::size_t count = 1'000'000;
        std::atomic<std::size_t> begun = 0;
        const auto fail = [&](std::size_t) {
            if (begun++ > 0) {
                QTest::qSleep(1);
                return;
            }
            throw std::range_error("the first");
        };
        QVERIFY_THROWS_EXCEPTION(std::range_error, parallelFor(count, fail));
        QVERIFY(begun < count / 10);
    }
};

QTEST_APPLESS_MAIN(ParallelForTest)
#include "ParallelForTest.moc"
