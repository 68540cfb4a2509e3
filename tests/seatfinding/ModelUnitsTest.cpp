#include "core/seatfinding/SeatFinder.h"
#include "core/seatfinding/units/UnitGuessing.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TestModel.h"

#include <QTest>

using namespace grandstand;

namespace {

/// A model that is life size in metres, and shows only one kind of landmark.
TestModel modelShowing(const QString& clue) {
    TestModel model;
    if (clue == "field") {
        model.sweep("Bowl", {{0, 0}, {0, 1}, {15, 8}, {15, 12}, {55, 34}}, {{0, 0}, 60, 8});
    } else if (clue == "steps") {
        model.extrude("Stand", stepsFrom({0, 1}, 12), -20, 20);
    } else {
        model.floor("Floor", {10, 10}, 0);
        for (int index = 0; index < 100; ++index) {
            const int row = index / 10;
            TestModel::Object& copy = model.objects.emplace_back(TestModel::Object{"Object"});
            copy.addBox({{-0.25F, 0, -0.2F}, {0.25F, 0.44F, 0.25F}});
            copy.addBox({{-0.25F, 0.44F, -0.25F}, {0.25F, 0.9F, -0.2F}});
            copy.transform(placement(glm::vec3(0.6 * (index % 10), 0, -row), 0));
        }
    }
    return model;
}

std::string warningFor(const TestModel& model) {
    const Shared<SearchableModel> searchable = model.searchable();
    return sizeWarning(searchable->bounds, measureScaleClues(*searchable), {}).value_or("");
}

} // namespace

class ModelUnitsTest : public QObject {
    Q_OBJECT

private slots:
    void aUnitIsProposedFromWhatTheModelShows_data() {
        QTest::addColumn<QString>("clue");
        QTest::addColumn<double>("metresPerUnit");
        for (const char* clue : {"field", "steps", "chairs"}) {
            for (const double unit : {1.0, 0.01, 0.001, 10.0, 100.0, 0.0254}) {
                QTest::addRow("%s in units of %g m", clue, unit) << QString(clue) << unit;
            }
        }
        QTest::newRow("chairs in feet") << "chairs" << 0.3048;
    }

    void aUnitIsProposedFromWhatTheModelShows() {
        QFETCH(QString, clue);
        QFETCH(double, metresPerUnit);
        TestModel model = modelShowing(clue);
        model.transform(placement({}, 0.4F, static_cast<float>(1 / metresPerUnit)));
        const Shared<SearchableModel> searchable = model.searchable();
        const PlacedModel proposed = withLikelyUnits(searchable->bounds, measureScaleClues(*searchable), {});
        QCOMPARE(proposed.scale, metresPerUnit);
        QCOMPARE(proposed.up, UpAxis::Y);
        QCOMPARE(warningFor(model).empty(), metresPerUnit == 1);
    }

    void feetThatWereExportedAsCentimetresAreTold() {
        TestModel hall = modelShowing("chairs");
        hall.transform(placement({}, 0, 100 / 0.3048F));
        const Shared<SearchableModel> searchable = hall.searchable();
        VERIFY_SAYS(sizeWarning(searchable->bounds, measureScaleClues(*searchable), {.scale = 0.01}).value(),
                    "at scale 0.003048, in place of 0.01.");
    }

    void aMiniatureIsCalledOne() {
        TestModel bowl = modelShowing("field");
        bowl.transform(placement({}, 0, 0.1F));
        VERIFY_SAYS(warningFor(bowl), "field is 12", "at scale 10.");
    }

    void anOversizedGroundIsRemarkedOn() {
        TestModel ground;
        ground.sweep("Bowl", stepsFrom({0, 1}, 12, 5.2F, 2), {{0, 0}, 190, 8});
        ground.transform(placement({}, 0, 100));
        const Shared<SearchableModel> searchable = ground.searchable();
        const PlacedModel placed{.scale = 0.01};
        const ModelScaleClues clues = measureScaleClues(*searchable);
        VERIFY_SAYS(sizeWarning(searchable->bounds, clues, placed).value(), "steps are 5.2 m deep", "Check its scale");
        QCOMPARE(withLikelyUnits(searchable->bounds, clues, placed).scale, 0.01);
    }

    void noUnitIsProposedForAFence() {
        for (const float lean : {0.0F, 0.08F}) {
            TestModel fence;
            fence.sweep("Fence", {{-0.9F, 0}, {0, 0}, {lean, lean > 0 ? 0.1F : 1}}, {{0, 0}, 0.9F, 12});
            QCOMPARE(warningFor(fence), "");
            VERIFY_REFUSED(findSeats(*fence.searchable(), {}), "Seats need");
        }
    }
};

QTEST_GUILESS_MAIN(ModelUnitsTest)
#include "ModelUnitsTest.moc"
