#include "core/bake/Baker.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/edit/items/TemplateIds.h"
#include "core/edit/stands/BowlBuilding.h"
#include "core/formats/project/ProjectFile.h"
#include "core/spatial/RayCaster.h"
#include "core/stands/checks/Sightlines.h"
#include "core/stands/seats/BlockShape.h"
#include "core/templates/Templates.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

#include <rapidcheck.h>

using namespace grandstand;

namespace {

Project bowlOn(Project project, const std::function<void(BowlSettings&)>& choose = {}) {
    BowlSettings settings = bowlSettingsFor(project);
    if (choose) {
        choose(settings);
    }
    buildBowl(project, settings).value();
    return project;
}

Project emptyGround() {
    return findTemplate("empty")->build();
}

Bake draftOf(const Project& project) {
    return Baker().bake(project, {.pictures = false, .draft = true}).value();
}

std::string problemsOf(const Bake& bake) {
    std::string all;
    for (const Problem& problem : bake.problems) {
        all += problem.message;
    }
    return all;
}

/// Of the back row of a straight block on the north side, from similar triangles.
double lastCValueOf(const Block& block) {
    const auto eye = [&](int row) {
        return glm::dvec2(-block.position.z - 34 + (row + 0.5) * block.rowDepth,
                          block.position.y + row * block.rise + 1.2);
    };
    const glm::dvec2 back = eye(block.rows - 1);
    const glm::dvec2 front = eye(block.rows - 2);
    return back.y * front.x / back.x - front.y;
}

bool sees(const RayCaster& scene, glm::vec3 eye, glm::vec3 point) {
    const auto hit = scene.cast({eye, glm::normalize(point - eye)});
    return !hit || hit->distance > glm::distance(eye, point) - 0.5F;
}

} // namespace

class BowlTest : public QObject {
    Q_OBJECT

private slots:
    void theDefaultIsATwoTierGroundOf40000WithGoodViews() {
        Project project = emptyGround();
        const BowlReport report = buildBowl(project, bowlSettingsFor(project)).value();
        const Bake bake = draftOf(project);
        qInfo("%zu seats", bake.pack->crowd.seats.size());
        QVERIFY(bake.pack->crowd.seats.size() >= 40000);
        QCOMPARE(problemsOf(bake), "");
        QCOMPARE(report.tiers.size(), 2U);
        QCOMPARE(report.tiers[0].seats + report.tiers[1].seats, bake.pack->crowd.seats.size());
        QVERIFY(report.tiers[0].leastCValue >= 0.0895 && report.tiers[1].leastCValue >= 0.0895);
        QCOMPARE(project.stands.size(), 16U);
        QVERIFY(called(project.stands, "North-west upper").roof && !called(project.stands, "North lower").roof);
        QCOMPARE(called(project.stands, "East lower").blocks[0].region, templateId("region", "away"));
        QCOMPARE(called(project.stands, "West lower").blocks[0].name, "West lower 1");
    }

    void everyFormIsSoundAndItsCamerasSeeThePitch() {
        for (int form = 0; form < 3 * 3 * 2; ++form) {
            const Project project = bowlOn(emptyGround(), [&](BowlSettings& settings) {
                settings.shape = static_cast<BowlShape>(form % 3);
                settings.tiers = form / 3 % 3 + 1;
                settings.corners = static_cast<Corners>(form / 9);
            });
            const Bake bake = draftOf(project);
            QCOMPARE(problemsOf(bake), "");
            QCOMPARE(std::ssize(project.stands), (form / 3 % 3 + 1) * (form < 9 ? 8 : 4));
            const RayCaster scene(bake.pack->scenery);
            for (const glm::vec3 point : {glm::vec3(0, 0.3, 0), {-45, 0.3, -30}, {45, 0.3, -30}}) {
                QVERIFY2(sees(scene, called(project.cameras, "aerial").eye, point), qPrintable(QString::number(form)));
            }
            for (const glm::vec3 point : {glm::vec3(0, 0, 0), {-52, 0, 34}, {52, 0, -34}, {0, 0, 34}}) {
                QVERIFY2(sees(scene, called(project.cameras, "broadcast").eye, point),
                         qPrintable(QString::number(form)));
            }
        }
    }

    void noSettingsGiveAnyProblemButAViewThatWasReported() {
        QVERIFY(rc::check([] {
            Project project = emptyGround();
            project.field.edit().length = *rc::gen::element(40, 105, 200);
            project.field.edit().width = *rc::gen::element(25, 68, 150);
            const auto rows = rc::gen::element(4, 5, 14, 27, 60);
            const BowlSettings settings{{"bowl"},
                                        *rc::gen::element(BowlShape::Rectangle, BowlShape::Rounded, BowlShape::Oval),
                                        *rc::gen::element(1, 2, 3),
                                        *rc::gen::element(Corners::Closed, Corners::Open),
                                        Roofs::All,
                                        *rows,
                                        *rows,
                                        *rows,
                                        *rc::gen::element(3.0, 10.0, 40.0),
                                        *rc::gen::element(0.7, 0.8, 1.5),
                                        *rc::gen::element(60, 200)};
            const auto report = buildBowl(project, settings);
            RC_ASSERT(errorOf(report) == "");
            const bool poor = std::ranges::any_of(report->tiers, [](auto tier) { return tier.leastCValue < 0.06; });
            for (const Problem& problem : draftOf(project).problems) {
                RC_ASSERT(whatItLacks(problem.message, {poor ? "C-value" : "no problem"}) == "");
            }
        }));
    }

    void risersAreTheLeastThatReachTheTarget() {
        for (const int target : {60, 90, 120}) {
            const Project project = bowlOn(emptyGround(), [&](BowlSettings& settings) {
                settings = {{"bowl"}, BowlShape::Rectangle, 2, Corners::Open, Roofs::None, 18, 10, 16, 14, 0.85,
                            target};
            });
            for (const char* name : {"North lower", "North upper"}) {
                Block block = called(project.stands, name).blocks[3];
                QVERIFY(lastCValueOf(block) >= target / 1000.0 - 1e-9);
                block.rise -= 0.005;
                QVERIFY(lastCValueOf(block) < target / 1000.0);
            }
        }
    }

    void aTargetOutOfReachGivesTheSteepestRakeAndSaysWhatItReached() {
        Project project = emptyGround();
        const BowlSettings settings{{"bowl"}, BowlShape::Rectangle, 1, Corners::Open, Roofs::None, 40, 10, 16, 4};
        const BowlReport report = buildBowl(project, settings).value();
        const Block& block = called(project.stands, "North").blocks[3];
        VERIFY_WITHIN(block.rise, 0.8 * std::tan(glm::radians(34.0)), 0.001);
        VERIFY_WITHIN(report.tiers[0].leastCValue, lastCValueOf(block), 1e-4);
        QVERIFY(report.tiers[0].leastCValue < 0.06);
    }

    void itFollowsTheFieldAndKeepsItsRunOff() {
        for (const BowlShape shape : {BowlShape::Rectangle, BowlShape::Rounded, BowlShape::Oval}) {
            Project ground = emptyGround();
            ground.field.edit() = {{"field"}, 40, 26, 7};
            const Project project = bowlOn(ground, [&](BowlSettings& settings) { settings.shape = shape; });
            double nearest = 1e9;
            for (const Stand& stand : project.stands) {
                for (const Block& block : stand.blocks) {
                    for (const glm::vec2 point : BlockShape(block).outline()) {
                        nearest = std::fmin(nearest, glm::length(glm::max(glm::abs(point) - glm::vec2(20, 13), 0.0F)));
                    }
                }
            }
            VERIFY_WITHIN(nearest, 10, 0.1);
            QCOMPARE(project.stands[0].blocks[0].position.y, 7.5);
        }
    }

    void roofsMayCoverOnlyTheSides() {
        const Project project = bowlOn(emptyGround(), [](BowlSettings& settings) { settings.roofs = Roofs::Sides; });
        QCOMPARE(project.stands.size(), 16U);
        for (const Stand& stand : project.stands) {
            QCOMPARE(stand.roof, stand.name == "North upper" || stand.name == "South upper");
        }
    }

    void treesAndCamerasAreMovedClear() {
        Project before = findTemplate("league-ground")->build();
        before.cameras.add({{"low", "low"}, {5, 2, -58}});
        const Project project = bowlOn(before);
        Scene stands = draftOf(project).pack->scenery;
        std::erase_if(stands, [](const Piece& piece) { return piece.source == "field"; });
        const RayCaster scene(stands);
        const auto isCovered = [&](const Tree& tree) { return scene.isBlocked({tree.position, worldUp}); };
        std::array<int, 2> covered{};
        for (std::size_t tree = 0; tree < before.trees.size(); ++tree) {
            covered[0] += isCovered(before.trees[tree]) ? 1 : 0;
            covered[1] += isCovered(project.trees[tree]) ? 1 : 0;
        }
        QVERIFY(covered[0] > 10 && covered[1] == 0);
        QVERIFY(!sees(scene, {5, 2, -58}, {0, 0, 0}) && sees(scene, called(project.cameras, "low").eye, {0, 0, 0}));
        QVERIFY(called(project.cameras, "close-up").eye == called(before.cameras, "close-up").eye);
    }

    void aSecondBowlCanBeKeptBesideTheFirstAndSaved() {
        const Project first = bowlOn(emptyGround());
        const Project both = bowlOn(first, [](BowlSettings& settings) { settings.replaces = false; });
        QCOMPARE(capacityOf(both), 2 * capacityOf(first));
        QCOMPARE(capacityOf(bowlOn(both)), capacityOf(first));
        QCOMPARE(both.cameras.size(), first.cameras.size());
        const TempFolder scratch;
        VERIFY_OK(saveProject(both, scratch.path("both.grandstand")));
        VERIFY_OK(loadProject(scratch.path("both.grandstand")));
    }
};

QTEST_GUILESS_MAIN(BowlTest)
#include "BowlTest.moc"
