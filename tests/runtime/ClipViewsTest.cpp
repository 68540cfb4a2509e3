#include "core/runtime/crowd/CrowdRules.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/FlatArtPerson.h"
#include "tests/support/SimpleCrowd.h"

using namespace grandstand;

namespace {

const Pack::ClipView front{.first = 10};
const Pack::ClipView leftSide{.first = 20, .yaw = 90};
const Pack::ClipView behind{.first = 30, .yaw = 180};
const Pack::ClipView rightSide{.first = 40, .yaw = 270};

/// One spectator in a row of yaw `rowYaw`, with a guard of 40°, seen from 50 m. Angles are in degrees.
ShaderLibrary::GsFigure figureOf(const Pack::Clip& clip, float eyeYaw, float eyeElevation = 0, double rowYaw = 0) {
    Project project = withFlatArt(simpleCrowdProject());
    project.crowd.edit().guardAngle = 40;
    addSimpleBlock(project, 1).yaw = rowYaw;
    Pack pack = *packOf(project);
    std::ranges::fill(pack.crowd.persons[0].clips, clip);
    const float elevation = glm::radians(eyeElevation);
    const glm::vec3 eye = pack.crowd.blocks[0].positionOf(pack.crowd.seats[0]) +
                          50.0F * (facing(glm::radians(eyeYaw)) * std::cos(elevation) + worldUp * std::sin(elevation));
    CrowdPlayer player(pack.crowd);
    return CrowdRules(pack.crowd, player.evaluate({.conditions = pack.scenarios[0].conditions})).see(0, 0, eye).figure;
}

} // namespace

class ClipViewsTest : public QObject {
    Q_OBJECT

private slots:
    void theNearestViewShows() {
        for (const float rowYaw : {0.0F, 120.0F}) {
            for (const auto& [yaw, sprite] : {std::pair(0.0F, 10),
                                              {44, 10},
                                              {46, 20},
                                              {134, 20},
                                              {136, 30},
                                              {-136, 30},
                                              {-134, 40},
                                              {-46, 40},
                                              {-44, 10}}) {
                const auto figure = figureOf({front, leftSide, behind, rightSide}, rowYaw + yaw, 0, rowYaw);
                QCOMPARE(figure.sprite, sprite);
                VERIFY_WITHIN(glm::degrees(figure.yaw), rowYaw, 0.01);
            }
        }
    }

    void nearnessIsTheAngleBetweenDirections() {
        const Pack::Clip clip{front, leftSide, {.first = 50, .elevation = 60}};
        QCOMPARE(figureOf(clip, 0, 29).sprite, 10);
        QCOMPARE(figureOf(clip, 0, 31).sprite, 50);
        // From the side, cos e passes sin 60° sin e at an elevation e of 49.1°.
        QCOMPARE(figureOf(clip, 90, 48).sprite, 20);
        QCOMPARE(figureOf(clip, 90, 50).sprite, 50);
        QCOMPARE(figureOf(clip, 0, -60).sprite, 10);
    }

    void aMirroredViewRunsTheOtherWay() {
        const Pack::Clip clip{front, leftSide, {.first = 20, .yaw = -90, .mirrored = true}};
        VERIFY_WITHIN(glm::distance(figureOf(clip, 10).right, {1, 0}), 0, 1e-4);
        // From either side, the picture's right is the spectator's back.
        for (const float yaw : {80.0F, -80.0F}) {
            QCOMPARE(figureOf(clip, yaw).sprite, 20);
            VERIFY_WITHIN(glm::distance(figureOf(clip, yaw).right, {0, -1}), 0, 1e-4);
        }
    }

    void theGuardKeepsASideViewFromBeingEdgeOn() {
        // A view may be 50° from the eye before it turns.
        for (const auto& [eye, turn] : {std::pair(120.0F, 0.0F), {139, 0}, {150, 10}, {-170, 50}}) {
            const auto figure = figureOf({front, leftSide}, eye);
            QCOMPARE(figure.sprite, 20);
            VERIFY_WITHIN(glm::degrees(figure.yaw), turn, 0.05);
            VERIFY_WITHIN(glm::distance(figure.right, {-std::sin(glm::radians(turn)), -std::cos(glm::radians(turn))}),
                          0, 0.001);
        }
    }
};

QTEST_GUILESS_MAIN(ClipViewsTest)
#include "ClipViewsTest.moc"
