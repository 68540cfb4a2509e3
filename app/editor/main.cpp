#include "app/editor/widgets/Theme.h"
#include "app/editor/window/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace grandstand;
    // Without this, the preview loses its context when a dock changes window.
    QApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QApplication application(argc, argv);
    QApplication::setOrganizationName("Grandstand");
    QApplication::setApplicationName("Grandstand");
    QApplication::setApplicationVersion(GRANDSTAND_VERSION);
    QApplication::setDesktopFileName("grandstand");
    applyTheme(application);

    QCommandLineParser parser;
    parser.setApplicationDescription("Edits the crowds and trees of sports games.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PROJECT", "A project to edit, or a pack to view.", "[PROJECT]");
    parser.process(application);

    Workspace workspace;
    MainWindow window(workspace);
    window.show();
    window.start(parser.positionalArguments().value(0));
    window.greet();
    return QApplication::exec();
}
