#include "core/runtime/drawing/View.h"

#include "core/runtime/drawing/FrustumCulling.h"
#include "tests/support/CompareWithin.h"

#include <QTest>

using namespace grandstand;

class ViewTest : public QObject {
    Q_OBJECT

private slots:
    void aViewProjectsWhatItsRaysPointAt() {
        for (const glm::vec3 eye : {glm::vec3(30, 20, 60), {0, 200, 0}}) {
            const View view{eye, {0, 0, 0}, 50};
            const Ray ray = view.rayThrough({0.5, -1}, 2);
            const glm::vec4 projected = view.viewProjection(2) * glm::vec4(ray.origin + 70.0F * ray.direction, 1);
            QVERIFY(glm::distance(glm::vec2(projected) / projected.w, {0.5, -1}) < 1e-4);
            VERIFY_WITHIN(glm::dot(view.rayThrough({0, 1}, 2).direction, glm::normalize(-eye)), 0.906308, 1e-5);
            QVERIFY(isInView(view.viewProjection(2), {glm::vec3(-1), glm::vec3(1)}));
            QVERIFY(!isInView(view.viewProjection(2), {2.0F * eye - 1.0F, 2.0F * eye + 1.0F}));
        }
    }
};

QTEST_GUILESS_MAIN(ViewTest)
#include "ViewTest.moc"
