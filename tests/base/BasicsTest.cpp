#include "core/base/Hash.h"
#include "core/base/Mesh.h"
#include "core/base/Text.h"
#include "tests/support/CompareWithin.h"

#include <rapidcheck.h>

#include <charconv>
#include <set>

using namespace grandstand;

class BasicsTest : public QObject {
    Q_OBJECT

private slots:
    void checksumsGiveThePublishedCheckValues() {
        QCOMPARE(crc32Of("123456789"), 0xcbf43926U);
        QCOMPARE(StableHash().addBytes(std::as_bytes(std::span("foobar", 6))).value(), 0x85944171f73967e8ULL);
    }

    void stableHashesTellWhereOneTextEnds() {
        QVERIFY(StableHash().add("ab").add("c").value() != StableHash().add("a").add("bc").value());
    }

    /// The values are from the same formula in Python.
    void hashesAreTheSameOnEveryPlatform() {
        QCOMPARE(scramble(1), 0x688990c0U);
        QCOMPARE(hashOf(1, 2, -3), 0x29c9a053U);
    }

    void chancesOfNeighbouringIdsAreUniformAndIndependent() {
        std::array<int, 16> pairs{};
        for (int id = 0; id < 16000; ++id) {
            ++pairs.at(static_cast<int>(4 * chance(id, 7)) * 4 + static_cast<int>(4 * chance(id + 1, 7)));
        }
        for (const int count : pairs) {
            VERIFY_WITHIN(count, 1000, 120);
        }
    }

    void idsAreDistinct() {
        std::set<Id> ids;
        for (std::uint32_t seed = 0; seed < 1000; ++seed) {
            ids.insert({newId(), idFromSeed(seed), idFromSeed(seed)});
        }
        QCOMPARE(ids.size(), std::size_t{2000});
    }

    void numbersReadBackExactly() {
        QVERIFY(rc::check([](double value) {
            const std::string text = formatNumber(value);
            double read = 0;
            std::from_chars(text.data(), text.data() + text.size(), read);
            RC_ASSERT(read == value);
        }));
        QCOMPARE(formatNumber(0.1), "0.1");
        QCOMPARE(formatNumber(-0.0), "0");
        QCOMPARE(formatFixed(-0.004, 2), "0.00");
        QCOMPARE(formatFixed(-0.006, 2), "-0.01");
    }

    void namesMatchAsAPersonReadsThem() {
        QVERIFY(sameName("Near-Miss", " near_miss "));
        QVERIFY(!sameName("-goal", "goal"));
        QCOMPARE(listAlternatives(std::array<std::string_view, 3>{"a", "b", "c"}), "a, b or c");
    }

    void coloursAreSixHexadecimalDigits() {
        QCOMPARE(formatColor({1, 171, 255}), "#01abff");
        QVERIFY(parseColor("#01ABff") == Color(1, 171, 255));
        for (const char* text : {"", "01abff", "#1af", "#01abfg", "#-1abff", "#01abff0"}) {
            QVERIFY2(!parseColor(text), text);
        }
    }

    void aQuarterTurnFacesAlongX() {
        QVERIFY(glm::distance(facing(halfTurn / 2), {1, 0, 0}) < 1e-6);
        QVERIFY(glm::distance(across(halfTurn / 2), {0, 0, -1}) < 1e-6);
        VERIFY_WITHIN(wrapAngle(glm::radians(-630.0F)), halfTurn / 2, 1e-5);
        const Bounds moved = transformed({{0, 0, 0}, {1, 2, 3}}, placement({10, 0, 0}, halfTurn / 2, 2));
        QVERIFY(glm::distance(moved.low, {10, 0, -2}) < 1e-5 && glm::distance(moved.high, {16, 4, 0}) < 1e-5);
    }

    void boxesFaceOutwards() {
        Mesh mesh;
        mesh.addBox({glm::vec3(-1), glm::vec3(1)}, glm::u8vec4(255));
        QCOMPARE(mesh.indices.size(), std::size_t{36});
        for (const Vertex& vertex : mesh.vertices) {
            QCOMPARE(glm::dot(vertex.normal, vertex.position), 1.0F);
        }
    }

    void countsAreGroupedInThousands() {
        QCOMPARE(counted(1, "seat") + ", " + counted(999, "seat"), "1 seat, 999 seats");
        QCOMPARE(formatCount(1000) + " " + formatCount(123456789), "1,000 123,456,789");
    }
};

QTEST_APPLESS_MAIN(BasicsTest)
#include "BasicsTest.moc"
