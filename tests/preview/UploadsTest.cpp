#include "tests/support/SampleProject.h"
#include "tests/support/SimpleCrowd.h"
#include "tests/support/TestRenderer.h"

#include <QOpenGLContext>

using namespace grandstand;

namespace {

/// How many objects wait for the end of the current OpenGL context.
int listenersOfContext() {
    struct Access : QObject {
        using QObject::receivers;
    };
    return (QOpenGLContext::currentContext()->*&Access::receivers)(SIGNAL(aboutToBeDestroyed()));
}

} // namespace

class UploadsTest : public QObject {
    Q_OBJECT

private slots:
    /// Each listener that ends searches the list of all the others, so a listener a mesh costs their number squared.
    void meshesAddNoListenersToTheContext() {
        TestRenderer studio;
        Project project = sampleProject();
        studio.render(packOf(project, true), {.size = {64, 64}});
        const int before = listenersOfContext();
        for (int index = 0; index < 100; ++index) {
            project.stands.edit(0).blocks.add({{newId()}, 10 + index, {6.0 * index, 1, -60}, 0, 5.2, 0, 2});
        }
        studio.render(packOf(project, true), {.size = {64, 64}});
        QCOMPARE(listenersOfContext(), before);
    }
};

QTEST_MAIN(UploadsTest)
#include "UploadsTest.moc"
