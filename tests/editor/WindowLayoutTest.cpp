#include "app/editor/trees/Turntable.h"
#include "app/editor/viewport/Viewport.h"
#include "tests/editor/EditorDriver.h"

#include <QDockWidget>

using namespace grandstand;

namespace {

QDockWidget& dockCalled(const EditorDriver& artist, const char* name) {
    return *artist.window->findChild<QDockWidget*>(name);
}

/// Of the window's area.
template <class Widget>
double shareOf(const EditorDriver& artist) {
    const QSizeF size = artist.find<Widget>().size();
    return size.width() * size.height() / (artist.window->width() * artist.window->height());
}

/// Where each panel shows. One that is closed or covered has an empty place.
QList<QRect> layoutOf(const EditorDriver& artist) {
    QApplication::processEvents();
    QList<QRect> places;
    for (const char* name : {"Plan", "Outliner", "History", "Inspector", "Paint", "Planting", "Tables", "Seating"}) {
        const QDockWidget& dock = dockCalled(artist, name);
        places += dock.visibleRegion().isEmpty() ? QRect() : dock.geometry();
    }
    return places;
}

} // namespace

class WindowLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void thePreviewHasMostOfTheWindow_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("as opened") << QSize();
        QTest::newRow("1366x768") << QSize(1366, 768);
        QTest::newRow("1680x960, the least with two columns") << QSize(1680, 960);
        QTest::newRow("1920x1080") << QSize(1920, 1080);
    }

    void thePreviewHasMostOfTheWindow() {
        QFETCH(QSize, size);
        EditorDriver artist(groundCalled("Ground"), EditorDriver::Tables::Collapsed);
        if (size.isValid()) {
            artist.window->resize(size);
            artist.trigger("Reset the layout");
            QCOMPARE(artist.window->size(), size);
        }
        QTRY_VERIFY2(shareOf<Viewport>(artist) > 0.5, qPrintable(QString::number(shareOf<Viewport>(artist))));
        qInfo("The preview has %.3f of the window.", shareOf<Viewport>(artist));
        for (const char* name : {"Plan", "Inspector", "Outliner"}) {
            dockCalled(artist, name).raise();
            const QWidget& panel = *dockCalled(artist, name).widget();
            const auto place = [&] { return QRect(panel.mapTo(artist.window.get(), QPoint()), panel.size()); };
            QTRY_VERIFY2(panel.isVisible() && artist.window->rect().contains(place()) && panel.width() >= 270 &&
                             panel.height() >= 230,
                         name);
        }
        const QTabBar& tabs = *artist.find<QTabWidget>().tabBar();
        QVERIFY(tabs.visibleRegion().contains(tabs.tabRect(tabs.count() - 1).bottomRight()));
    }

    void aClickOnATabOpensTheTablesAndAnotherCollapsesThem() {
        EditorDriver artist(groundCalled("Ground"), EditorDriver::Tables::Collapsed);
        const QTabWidget& tables = artist.find<QTabWidget>();
        const QSize preview = artist.find<Viewport>().size();
        const auto clickTab = [&](int tab) { artist.click(*tables.tabBar(), tables.tabBar()->tabRect(tab).center()); };
        artist.workspace.document.select(artist.project().modes[0].id);
        QVERIFY(!tables.currentWidget()->isVisible());
        for (const int tab : {1, 0}) {
            clickTab(tab);
            QTRY_VERIFY(tables.widget(tab)->isVisible() && tables.widget(tab)->height() > 200);
        }
        clickTab(0);
        QTRY_COMPARE(artist.find<Viewport>().size(), preview);
        QVERIFY(!tables.currentWidget()->isVisible());
    }

    void oneKeyMakesThePreviewFullSizeAndRestoresTheLayout() {
        EditorDriver artist(groundCalled("Ground"));
        artist.window->resizeDocks({&dockCalled(artist, "Inspector")}, {411}, Qt::Horizontal);
        dockCalled(artist, "History").close();
        dockCalled(artist, "Planting").raise();
        const QList<QRect> before = layoutOf(artist);
        artist.press(Qt::Key_Space, Qt::ControlModifier);
        QTRY_COMPARE(artist.find<Viewport>().width(), artist.window->width());
        QVERIFY(shareOf<Viewport>(artist) > 0.75);
        // Taking up the brush and putting it down would otherwise bring up panels.
        artist.press(Qt::Key_P);
        artist.press(Qt::Key_Escape);
        QCOMPARE(artist.find<Viewport>().width(), artist.window->width());
        artist.clickButton("Full-size preview");
        QTRY_COMPARE(layoutOf(artist), before);
    }

    void theSpeciesWorkspaceGoesFullSizeToo() {
        EditorDriver artist(groundCalled("Ground"));
        const QList<QRect> stadium = layoutOf(artist);
        artist.press(Qt::Key_W);
        const QList<QRect> species = layoutOf(artist);
        artist.press(Qt::Key_Space, Qt::ControlModifier);
        QTRY_COMPARE(artist.find<Turntable>().width(), artist.window->width());
        artist.clickButton("Full-size preview");
        QTRY_COMPARE(layoutOf(artist), species);
        artist.press(Qt::Key_Space, Qt::ControlModifier);
        artist.press(Qt::Key_W);
        QTRY_COMPARE(artist.find<Viewport>().width(), artist.window->width());
        artist.press(Qt::Key_Space, Qt::ControlModifier);
        QTRY_COMPARE(layoutOf(artist), stadium);
    }

    void askingForAPanelEndsFullSize() {
        EditorDriver artist(groundCalled("Ground"));
        const QList<QRect> before = layoutOf(artist);
        artist.press(Qt::Key_Space, Qt::ControlModifier);
        artist.press(Qt::Key_F2);
        QTRY_COMPARE(layoutOf(artist), before);
    }

    void theLayoutThatIsSavedIsNeverTheFullSizeOne() {
        EditorDriver artist(groundCalled("Ground"));
        artist.window->resizeDocks({&dockCalled(artist, "Inspector")}, {411}, Qt::Horizontal);
        const QList<QRect> before = layoutOf(artist);
        artist.press(Qt::Key_Space, Qt::ControlModifier);
        artist.restart();
        QTRY_COMPARE(layoutOf(artist), before);
    }

    void aLayoutSavedByTheFirstVersionGivesWayToTheDefault() {
        EditorDriver artist(groundCalled("Ground"), EditorDriver::Tables::Collapsed);
        const QList<QRect> standard = layoutOf(artist);
        artist.window->addDockWidget(Qt::LeftDockWidgetArea, &dockCalled(artist, "Plan"));
        const QByteArray old = artist.window->saveState();
        artist.restart([&] { QSettings().setValue("docks", old); });
        QTRY_COMPARE(layoutOf(artist), standard);
    }

    void resettingTheLayoutKeepsTheWindowsSize() {
        const EditorDriver artist(groundCalled("Ground"));
        artist.window->resize(1300, 720);
        const QSize before = artist.window->size();
        artist.trigger("Reset the layout");
        QCOMPARE(artist.window->size(), before);
    }

    void aPanelThatComesBackIsInFront() {
        const EditorDriver artist(groundCalled("Ground"));
        auto& inspector = *artist.window->findChild<QDockWidget*>("Inspector");
        inspector.setFloating(true);
        QApplication::processEvents();
        inspector.setFloating(false);
        QApplication::processEvents();
        QTRY_VERIFY(!inspector.visibleRegion().isEmpty());
        inspector.toggleViewAction()->trigger();
        QApplication::processEvents();
        QVERIFY(inspector.visibleRegion().isEmpty());
        inspector.toggleViewAction()->trigger();
        QTRY_VERIFY(!inspector.visibleRegion().isEmpty());
    }

    void exportStaysInSightInANarrowWindow() {
        EditorDriver artist(groundCalled("Ground"));
        artist.window->resize(900, artist.window->height());
        EditorDriver::waitUntil([&] { return artist.window->width() < 1070; });
        const auto& button = artist.find<QToolButton>("primary");
        QVERIFY(button.text().contains("Export") && button.visibleRegion() == button.rect());
    }

    void aCommandThatShowsSettingsBringsUpTheInspector() {
        EditorDriver artist(groundCalled("Ground"));
        artist.press(Qt::Key_5, Qt::AltModifier);
        const QWidget* inspector = artist.window->findChild<QDockWidget*>("Inspector");
        QVERIFY(inspector->visibleRegion().isEmpty());
        artist.trigger("Scenario settings");
        QVERIFY(!inspector->visibleRegion().isEmpty());
    }
};

QTEST_MAIN(WindowLayoutTest)
#include "WindowLayoutTest.moc"
