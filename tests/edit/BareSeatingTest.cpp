#include "core/edit/files/ProjectOpening.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/models/FoundSeatsUpdate.h"
#include "core/edit/models/LaidRows.h"
#include "core/seatfinding/SeatFinder.h"
#include "core/templates/Templates.h"
#include "tests/support/Cli.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestModel.h"

#include <QTest>

using namespace grandstand;

namespace {

/// `fourStands` with another section in the place of the north one: 40 m long, from z = -40 back.
TestModel withNorthSection(const Silhouette& section, float yaw = 0) {
    TestModel ground = fourStands();
    std::erase_if(ground.objects, [](const TestModel::Object& object) { return object.name == "North"; });
    ground.extrude("North", section, -20, 20).transform(placement({0, 0, yaw == 0 ? -40 : -50}, yaw));
    return ground;
}

/// A project in which the three other stands of such a ground have seats.
struct PartlySeated {
    explicit PartlySeated(const TestModel& ground, const std::string& parts = "South; East; West")
        : searchable(ground.searchable()) {
        project.models.add({{"model", "ground"}}).parts = parts;
        seatModel(project, "model", findSeats(*searchable, project.models[0]).value()).value();
    }

    /// As if every part had been searched, and the search had missed what it has not seated.
    std::vector<BareArea> bare(bool searchedAll = true) const {
        PlacedModel placed = project.models[0];
        placed.parts = searchedAll ? "" : placed.parts;
        return findBareSeating(*searchable, placed, project);
    }

    Project project = findTemplate("empty")->build();
    Shared<SearchableModel> searchable;
};

} // namespace

class BareSeatingTest : public QObject {
    Q_OBJECT

private slots:
    void eachReasonIsMeasured_data() {
        QTest::addColumn<Silhouette>("section");
        QTest::addColumn<float>("yaw");
        QTest::addColumn<float>("depth");
        QTest::addColumn<int>("rows");
        QTest::addColumn<QString>("reason");
        QTest::newRow("narrow") << stepsFrom({0, 1}, 30, 0.35F, 0.2F) << 0.0F << 10.5F << 15
                                << "0.35 m deep, too narrow";
        // Rows at 0.5, 1.3 and so on to 5.3 m from each riser.
        QTest::newRow("deep") << stepsFrom({0, 1}, 4, 6, 1) << 0.0F << 24.0F << 28 << "6 m deep, too deep";
        QTest::newRow("high") << stepsFrom({0, 1}, 8, 1.2F, 2) << 0.0F << 9.6F << 8 << "2 m high";
        QTest::newRow("shallow") << Silhouette{{0, 1}, {20, 2.3F}} << 0.0F << 20.0F << 25 << "which is shallow";
        QTest::newRow("apart") << Silhouette{{0, 1}, {20, 9}} << 0.0F << 20.0F << 25
                               << "slope of 22° is uneven or stands apart";
        QTest::newRow("steep") << Silhouette{{0, 1}, {12, 20.2F}} << 0.0F << 12.0F << 15 << "slope is 58°";
        QTest::newRow("turned") << stepsFrom({0, 1}, 12) << halfTurn << 9.6F << 12 << "faces away";
    }

    void eachReasonIsMeasured() {
        QFETCH(Silhouette, section);
        QFETCH(float, yaw);
        QFETCH(float, depth);
        QFETCH(int, rows);
        QFETCH(QString, reason);
        PartlySeated ground(withNorthSection(section, yaw));
        const std::vector<BareArea> areas = ground.bare();
        QCOMPARE(areas.size(), 1U);
        VERIFY_SAYS(areas[0].reason, reason.toStdString());
        VERIFY_SAYS(areas[0].place, "north side");
        QVERIFY2(std::abs(areas[0].area / (40 * depth) - 1) < 0.12F, areas[0].title().c_str());

        // A row of 40 m holds 80 seats, or 79 where it does not begin at its end.
        const auto added = static_cast<int>(seatBareAreas(ground.project, areas).value());
        QVERIFY2(added >= 79 * rows && added <= 80 * rows, qPrintable(QString::number(added)));
        QCOMPARE(capacityOf(ground.project), 12U * (180 + 120 + 120) + added);
        QVERIFY(ground.bare().empty());
    }

    void aWalkwayBehindATierGetsNoSeats() {
        // Twelve steps, a walkway 4 m deep at 5.8 m, and the raised floor of the boxes.
        Silhouette section = stepsFrom({0, 1}, 12);
        section.insert(section.end(), {{9.6F, 5.8F}, {13.6F, 5.8F}, {13.6F, 6.6F}, {18.6F, 6.6F}, {18.6F, 10}});
        PartlySeated ground(withNorthSection(section));
        const auto added = static_cast<int>(seatBareAreas(ground.project, ground.bare()).value());
        QVERIFY2(added >= 79 * 12 && added <= 80 * 12, qPrintable(QString::number(added)));
    }

    void lowHeadroomAndUnsearchedPartsAreNamed() {
        TestModel ground = withNorthSection(stepsFrom({0, 1}, 12, 0.8F, 0.1F));
        VERIFY_SAYS(PartlySeated(ground).bare(false).at(0).reason, "outside the parts");
        ground.extrude("Ceiling", {{0, 2.55F}, {9.6F, 3.75F}}, -20, 20).transform(placement({0, 0, -40}, 0));
        const std::vector<BareArea> areas = PartlySeated(ground).bare();
        QCOMPARE(areas.size(), 1U);
        VERIFY_SAYS(areas[0].reason, "only 1.6 m of headroom");
    }

    void aWellSeatedGroundListsNothing() {
        // Two tiers with a walkway between, the upper one hollow, under a sloping roof, with a bank outside.
        TestModel ground;
        const Rim rim;
        ground.floor("Pitch", {140, 120}, 0);
        ground.sweep("Lower", stepsFrom({0, 1}, 12), rim);
        ground.sweep("Walkway", {{9.6F, 5.4F}, {9.6F, 5.8F}, {14, 5.8F}, {14, 8}}, rim);
        ground.sweep("Upper", stepsFrom({14, 8}, 20, 0.8F, 0.5F), rim);
        ground.sweep("Shell", {{14, 5.8F}, {30, 12}, {30, 17.5F}}, rim);
        ground.sweep("Roof", {{8, 24}, {31, 28}}, rim);
        ground.sweep("Bank", {{32, 5}, {45, 0}}, rim);
        ground.extrude("Stairs", stepsFrom({0, 0.17F}, 30, 0.3F, 0.17F), -2, 2).transform(placement({0, 0, -95}, 0));
        const PartlySeated both(ground, "Lower; Upper");
        QVERIFY2(both.bare().empty(), both.bare().empty() ? "" : both.bare()[0].title().c_str());

        const std::vector<BareArea> areas = PartlySeated(ground, "Lower").bare();
        QCOMPARE(areas.size(), 1U);
        VERIFY_SAYS(areas[0].place, "round the field, 8 to 18 m up");
        QVERIFY(std::abs(areas[0].area / (16 * rim.lengthAt(22)) - 1) < 0.05F);
    }

    void wideStairsBetweenSeatsAreNotListed() {
        TestModel ground;
        ground.extrude("Stand", stepsFrom({40, 1}, 20), -30, -3.5F);
        ground.extrude("Stand", stepsFrom({40, 1}, 20), 3.5F, 30);
        ground.extrude("Stairs", stepsFrom({40, 0.8F}, 20), -3.5F, 3.5F);
        QVERIFY(PartlySeated(ground, "Stand").bare().empty());
    }

    void aFloorLaidToAFallIsNotListed() {
        // 0.7°, at which a level ray meets it within the depth of a step.
        QVERIFY(PartlySeated(withNorthSection({{0, 1}, {60, 1.73F}})).bare().empty());
    }

    void whatIsDismissedOrDeletedIsNotListed() {
        PartlySeated ground(fourStands());
        VERIFY_OK(dismissBareArea(ground.project, ground.bare().at(0)));
        QVERIFY(ground.bare().empty());
        VERIFY_OK(setParameter(ground.project, "model", *schemaOf<PlacedModel>().parameter("yaw"), 180.0));
        QVERIFY(ground.bare().empty());
        removeItem(ground.project, Id(ground.project.stands[0].id));
        QVERIFY(ground.bare().empty());
        removeItem(ground.project, Id(ground.project.models[0].dismissedAreas[0].id));
        // The field, and with it the compass, has turned with the ground.
        VERIFY_SAYS(ground.bare().at(0).place, "north side");
        QVERIFY(ground.bare().at(0).bounds.low.z > 39);
    }

    void theCommandLineListsSeatsAndDismisses() {
        const TempFolder folder;
        const std::string project = folder.path("ground.grandstand");
        const std::string model = folder.write("ground.obj", fourStands().obj());
        runCli({"new", "empty", project});
        RUN_CLI(found, {"import", project, "model", model, "--find-seats", "--part", "South", "--part", "West"});
        VERIFY_SAYS(found.err, "left bare: ", "on the north side, 1 to 5 m up", "on the east side",
                    "outside the parts");
        RUN_CLI(listed, {"bare", project});
        QVERIFY(listed.out.starts_with("1. ground: ") && listed.out.find("north") < listed.out.find("\n2. "));

        const std::string before = contentsOf(project);
        const CliRun refused = runCli({"bare", project, "--seat", "1,3"});
        VERIFY_SAYS(refused.err, "no bare area 3");
        QVERIFY(refused.exitCode == 1 && contentsOf(project) == before);

        RUN_CLI(seated, {"bare", project, "--seat", "2", "--dismiss", "1"});
        const std::size_t seats = capacityOf(loadProject(project).value());
        QVERIFY(seats >= 12U * (180 + 120 + 119) && seats <= 12U * (180 + 120 + 120));
        RUN_CLI(again, {"reload", project, "--seat-bare"});
        QVERIFY(again.err.find("left bare") == std::string::npos);
        QCOMPARE(capacityOf(loadProject(project).value()), seats);
    }

    void aModelThatTheSearchCannotSeatIsSeatedAsBare() {
        const TempFolder folder;
        const std::string project = folder.path("ground.grandstand");
        TestModel stand;
        stand.extrude("Steps", stepsFrom({40, 1}, 30, 0.35F, 0.2F), -20, 20);
        const std::string model = folder.write("stand.obj", stand.obj());
        runCli({"new", "empty", project});
        const CliRun refused = runCli({"import", project, "model", model, "--find-seats"});
        QCOMPARE(refused.exitCode, 1);
        VERIFY_SAYS(refused.err, "too narrow", "--seat-bare");
        RUN_CLI(seated, {"import", project, "model", model, "--find-seats", "--seat-bare"});
        const std::size_t seats = capacityOf(loadProject(project).value());
        QVERIFY(seats >= 15U * 79 && seats <= 15U * 80);
    }
};

QTEST_GUILESS_MAIN(BareSeatingTest)
#include "BareSeatingTest.moc"
