#include "core/performance/CacheKey.h"

#include <QTest>

#include <set>

using namespace grandstand;

class CacheKeyTest : public QObject {
    Q_OBJECT

private slots:
    /// From `xxhsum -H3`.
    void oneTextGivesItsXxh3() { QCOMPARE(CacheKey().add("foobar").value(), 0xd78fda63144c5c84ULL); }

    void keysTellTheOrderAndWhereOneTextEnds() {
        const std::set keys{CacheKey().add("ab").add("c").value(), CacheKey().add("a").add("bc").value(),
                            CacheKey().add("c").add("ab").value(), CacheKey().add("abc").value(),
                            CacheKey().add("").add("abc").value(), CacheKey().add("abc").add("").value()};
        QCOMPARE(keys.size(), 6U);
    }
};

QTEST_APPLESS_MAIN(CacheKeyTest)
#include "CacheKeyTest.moc"
