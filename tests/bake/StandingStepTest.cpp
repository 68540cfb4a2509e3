#include "core/stands/seats/StepForwardFromChair.h"
#include "tests/support/Cli.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestModel.h"

#include <QTest>

using namespace grandstand;

namespace {

/// The step of one seat at the origin among `boxes`, all turned by `yaw`. Its tread reaches `tread` metres ahead.
float stepAmong(std::initializer_list<Bounds> boxes, float tread, float yaw = 0) {
    TestModel ground;
    TestModel::Object& object = ground.objects.emplace_back();
    object.addBox({{-1, -0.4F, -1}, {1, 0, tread}});
    for (const Bounds& box : boxes) {
        object.addBox(box);
    }
    ground.transform(placement({}, yaw));
    return measureStandingStep({{Seat{{}, yaw}}, {0, 1}}, RayCaster(Scene{{.model = share(ground.model())}}));
}

} // namespace

class StandingStepTest : public QObject {
    Q_OBJECT

private slots:
    void theStepClearsTheCushionWhereThereIsRoom() {
        const Bounds cushion{{-0.25F, 0.35F, -0.2F}, {0.25F, 0.45F, 0.25F}};
        VERIFY_WITHIN(stepAmong({cushion}, 0.9F), 0.4, 0.015);
        VERIFY_WITHIN(stepAmong({cushion}, 0.9F, 2), 0.4, 0.015);
        // A chair whose seat is marked at its back.
        VERIFY_WITHIN(stepAmong({{{-0.25F, 0.35F, 0.1F}, {0.25F, 0.45F, 0.5F}}}, 0.9F), 0.65, 0.015);
    }

    void theStepStaysOnTheTreadAndBehindTheNextRow() {
        const Bounds cushion{{-0.25F, 0.35F, -0.2F}, {0.25F, 0.45F, 0.25F}};
        VERIFY_WITHIN(stepAmong({cushion}, 0.35F), 0.3, 0.015);
        VERIFY_WITHIN(stepAmong({cushion}, 0.2F), 0.17, 0.015);
        VERIFY_WITHIN(stepAmong({cushion, {{-0.25F, 0, 0.45F}, {0.25F, 0.9F, 0.5F}}}, 3), 0.35, 0.015);
    }

    void nobodyStepsWithoutAChair() {
        QCOMPARE(stepAmong({}, 0.9F), 0.0F);
        QCOMPARE(stepAmong({{{-1, 0, 0.35F}, {1, 0.6F, 0.5F}}}, 0.9F), 0.0F);
    }

    /// Its rows are 1.2 m apart from z = -40.7. A cushion ends 0.25 m ahead of its seat, and the tread 0.7 m ahead.
    void fansSitOnModelledChairsAndStandInFrontOfThem() {
        const TempFolder scratch;
        const std::string project = scratch.path("ground.grandstand");
        RUN_CLI(made, {"new", "empty", project});
        RUN_CLI(seated, {"import", project, "model", fixture("models/chairs.gltf"), "--find-seats"});
        RUN_CLI(exported, {"export", project, "-o", scratch.path("pack")});
        for (const auto& [mode, ahead, within] :
             {std::tuple("watching", 0.0, 0.005), {"applause", 0.2, 0.08}, {"goal", 0.4, 0.015}}) {
            RUN_CLI(trace, {"trace", scratch.path("pack"), "crowd", "--mode", mode, "--time", "3"});
            const std::vector<CsvRecord> seats = recordsIn(trace.out);
            QCOMPARE(seats.size(), 96U);
            for (const CsvRecord& seat : seats) {
                const double row = std::round(seat.number("y") / 0.4) - 1;
                VERIFY_WITHIN(seat.number("z") + 40.7 + 1.2 * row, ahead, within);
            }
        }
    }
};

QTEST_GUILESS_MAIN(StandingStepTest)
#include "StandingStepTest.moc"
