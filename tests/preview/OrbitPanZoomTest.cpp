#include "preview/cameras/OrbitPanZoom.h"

#include <QTest>

using namespace grandstand;

class OrbitPanZoomTest : public QObject {
    Q_OBJECT

private slots:
    void aViewOrbitsPansZoomsAndFrames() {
        View view{{0, 0, 10}, {0, 0, 0}, 90};
        orbit(view, halfTurn / 2, 0);
        QVERIFY(glm::distance(view.eye, {10, 0, 0}) < 1e-4);
        pan(view, {0, 0.5});
        zoom(view, 0.5);
        QVERIFY(glm::distance(view.eye, {5, 10, 0}) < 1e-4 && glm::distance(view.target, {0, 10, 0}) < 1e-4);
        frameBounds(view, {{-3, -4, 0}, {3, 4, 0}});
        QVERIFY(glm::distance(view.eye, {5 * std::numbers::sqrt2, 0, 0}) < 1e-4);
    }

    void lookingRoundKeepsTheEye() {
        View view{.eye = {0, 0, 10}, .target = {0, 0, 0}};
        lookRound(view, halfTurn / 2, 0);
        QVERIFY(view.eye == glm::vec3(0, 0, 10) && glm::distance(view.target, {-10, 0, 10}) < 1e-4);
    }
};

QTEST_GUILESS_MAIN(OrbitPanZoomTest)
#include "OrbitPanZoomTest.moc"
