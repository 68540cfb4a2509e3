#pragma once

#include "app/editor/plan/PlanView.h"
#include "app/editor/tables/ItemTable.h"
#include "app/editor/viewport/Viewport.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "app/editor/window/MainWindow.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/tables/NameMatching.h"
#include "core/templates/StarterProject.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

#include <deque>

namespace grandstand {

/// Works the real window by mouse and keys, with settings and files in a folder of its own.
class EditorDriver {
    /// Comes before the workspace, which asks at once where to keep its autosaves.
    struct Home : QTemporaryDir {
        Home() {
            QApplication::setOrganizationName("Grandstand tests");
            qputenv("XDG_DATA_HOME", QFile::encodeName(filePath("data")));
        }
    } m_folder;

public:
    /// A new user finds them collapsed. Most tests work in them.
    enum class Tables { Open, Collapsed };

    /// Opens `project` from a file.
    explicit EditorDriver(const Project& project, Tables tables = Tables::Open) {
        [[maybe_unused]] static const bool themed = (applyTheme(*qApp), true);

        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
        if (!saveProject(project, file("start.grandstand").toStdString())) {
            qFatal("The project could not be saved.");
        }
        QObject::connect(&m_watch, &QTimer::timeout, [this] { answerDialog(); });
        m_watch.start(20);
        openWindow();
        if (tables == Tables::Open) {
            trigger("Expand the tables");
        }
    }

    /// Closes the window, does `meanwhile`, and opens a new one with the same settings.
    void restart(const std::function<void()>& meanwhile = [] {}) {
        window->close();
        window.reset();
        meanwhile();
        openWindow();
    }

    void usePreset(const QString& name) {
        workspace.keymap.usePreset(*std::ranges::find(keymapPresets(), name, &KeymapPreset::name));
    }

    QString file(const QString& name) const { return m_folder.filePath(name); }
    const Project& project() const { return workspace.document.project(); }
    std::string saved() const { return encodeProject(project(), m_folder.path().toStdString()); }
    std::size_t steps() const { return workspace.document.history().position(); }

    /// What the preview plays, once it has caught up.
    const Pack& pack() {
        settle();
        return *workspace.baking.pack();
    }

    void settle() {
        const BackgroundBaker& baking = workspace.baking;
        waitUntil([&] { return baking.isCurrent() && !baking.isExporting(); });
    }

    static void waitUntil(const std::function<bool()>& done) {
        QApplication::processEvents();
        if (!QTest::qWaitFor(done, 120'000)) {
            qFatal("Gave up waiting.");
        }
    }

    /// The first widget on show of that type and, if one is given, name.
    template <class Widget>
    Widget& find(const QString& name = {}) const {
        for (QWidget* widget : window->findChildren<QWidget*>(name.isEmpty() ? QString() : name)) {
            if (auto* found = dynamic_cast<Widget*>(widget); found != nullptr && found->isVisible()) {
                uncover(*found);
                return *found;
            }
        }
        qFatal("No %s called \"%s\" is on show.", typeid(Widget).name(), qPrintable(name));
    }

    /// The message that floats over the preview, or nothing.
    QString notice() const {
        const auto* label = window->findChild<QLabel*>("notice");
        return label->isVisible() ? label->text() : QString();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        activate();
        QTest::keyClick(focus(), key, modifiers);
        QApplication::processEvents();
    }

    /// Ends with Enter.
    void type(const QString& text) {
        activate();
        for (const QChar letter : text) {
            QTest::keyClick(focus(), letter.toLatin1());
        }
        press(Qt::Key_Return);
    }

    void click(QWidget& widget, QPoint point = {}, Qt::KeyboardModifiers modifiers = {}) {
        activate();
        ++mouseActions;
        QTest::mouseClick(&widget, Qt::LeftButton, modifiers, point);
        QApplication::processEvents();
    }

    void clickButton(const QString& text) {
        for (QAbstractButton* button : window->findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->isEnabled() && button->text().startsWith(text)) {
                click(*button);
                return;
            }
        }
        qFatal("No button says \"%s\".", qPrintable(text));
    }

    /// Runs the command whose text begins so.
    void trigger(const QString& text) const {
        for (QAction* action : window->findChildren<QAction*>()) {
            if (action->text().remove('&').startsWith(text) && action->isEnabled()) {
                action->trigger();
                QApplication::processEvents();
                return;
            }
        }
        qFatal("No command says \"%s\".", qPrintable(text));
    }

    static QAbstractButton& buttonIn(const QWidget& dialog, const QString& text) {
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
            if (button->text().remove('&') == text) {
                return *button;
            }
        }
        qFatal("No button says \"%s\".", qPrintable(text));
    }

    /// `midway` runs while the button is still down.
    void drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
              const std::function<void()>& midway = {}, Qt::KeyboardModifiers modifiers = {}) {
        const auto along = [&](int step) { return from + (to - from) * step / 4; };
        trace(widget, {from, along(1), along(2), along(3), to}, button, midway, modifiers);
    }

    void trace(QWidget& widget, const QList<QPoint>& points, Qt::MouseButton button = Qt::LeftButton,
               const std::function<void()>& midway = {}, Qt::KeyboardModifiers modifiers = {}) {
        activate();
        ++mouseActions;
        QTest::mousePress(&widget, button, modifiers, points.front());
        for (int step = 1; step < points.size(); ++step) {
            moveMouse(widget, points[step], button, modifiers);
            if (step == 2 && midway) {
                midway();
            }
        }
        QTest::mouseRelease(&widget, button, modifiers, points.back());
        QApplication::processEvents();
    }

    static void moveMouse(QWidget& widget, QPointF point, Qt::MouseButton held = Qt::NoButton,
                          Qt::KeyboardModifiers modifiers = {}) {
        QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, held, modifiers);
        QApplication::sendEvent(&widget, &move);
    }

    static void drop(QWidget& widget, QPoint point, const QMimeData& data) {
        QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&widget, &enter);
        QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&widget, &release);
        QApplication::processEvents();
    }

    static void dropFile(QWidget& widget, QPoint point, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        drop(widget, point, data);
    }

    PlanView& plan() const { return find<PlanView>(); }
    QPoint onPlan(double x, double z) const { return plan().transform().map(QPointF(x, z)).toPoint(); }

    void openTab(const QString& title) {
        QTabBar& bar = *find<QTabWidget>().tabBar();
        for (int tab = 0; tab < bar.count(); ++tab) {
            // A click on the tab that is open would collapse the tables.
            if (bar.tabText(tab).startsWith(title) && !find<QTabWidget>().widget(tab)->isVisible()) {
                click(bar, bar.tabRect(tab).center());
            }
        }
    }

    /// In the table on show or, from the timeline, in the vibration table.
    void clickCell(int row, std::string_view key) {
        if (find<QTabWidget>().currentIndex() == 0) {
            openTab("Vibration");
        }
        auto& table = find<ItemTable>();
        int column = 0;
        while (table.items().parameter(column).key != key) {
            ++column;
        }
        const QModelIndex cell = table.model()->index(row, column);
        table.scrollTo(cell);
        click(*table.viewport(), table.visualRect(cell).center());
    }

    /// Does `answer` to the next dialog that opens. Any dialog that nobody expects is fatal.
    void expectDialog(std::function<void(QDialog&)> answer) { m_answers.push_back(std::move(answer)); }

    void willChoose(const QString& path) {
        expectDialog([path](QDialog& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        });
    }

    /// Through the command palette.
    void runCommand(const QString& typed) {
        expectDialog([typed](QDialog& palette) {
            QTest::keyClicks(palette.findChild<QLineEdit*>(), typed);
            QTest::keyClick(palette.findChild<QLineEdit*>(), Qt::Key_Return);
        });
        press(Qt::Key_K, Qt::ControlModifier);
        waitUntil([] { return QApplication::activeModalWidget() == nullptr; });
        QApplication::processEvents();
    }

    /// Through the export dialog, with the format that it proposes or, for a name with no extension, as a folder.
    void exportTo(const QString& path) {
        press(Qt::Key_E, Qt::ControlModifier);
        if (auto& format = find<QComboBox>("exportFormat");
            format.currentIndex() == 0 && QFileInfo(path).suffix().isEmpty()) {
            QTest::keyClick(&format, Qt::Key_Down);
        }
        find<QLineEdit>("exportPath").setText(path);
        QTest::keyClick(&find<QLineEdit>("exportPath"), Qt::Key_Return);
        settle();
    }

    /// A new frame of the preview, without what the editor draws over it.
    QImage previewPicture() {
        auto& viewport = find<Viewport>();
        viewport.redraw();
        return viewport.findChild<QWidget*>("screen")->grab().toImage().convertToFormat(QImage::Format_RGB32);
    }

    ~EditorDriver() { window.reset(); }

    /// Clicks and drags so far.
    int mouseActions = 0;
    Workspace workspace;
    std::unique_ptr<MainWindow> window;

private:
    void openWindow() {
        window = std::make_unique<MainWindow>(workspace);
        window->setAnimated(false);
        window->show();
        window->start(file("start.grandstand"));
        activate();
        settle();
    }

    /// On a small screen the plan and the outliner are tabs of one place.
    void uncover(const QWidget& widget) const {
        for (const char* name : {"Plan", "Outliner"}) {
            if (auto* dock = window->findChild<QDockWidget*>(name);
                dock->isAncestorOf(&widget) && dock->visibleRegion().isEmpty()) {
                dock->raise();
                QApplication::processEvents();
            }
        }
    }

    QWidget* focus() const {
        return QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : window.get();
    }

    /// Other tests may share the display, and take the keyboard.
    void activate() const {
        if (QApplication::activeWindow() != window.get()) {
            QApplication::setActiveWindow(window.get());
        }
    }

    void answerDialog() {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr || dialog->inherits("QProgressDialog")) {
            return;
        }
        if (m_answers.empty()) {
            qFatal("Unexpected dialog \"%s\".", qPrintable(dialog->windowTitle()));
        }
        const auto answer = m_answers.front();
        m_answers.pop_front();
        answer(*dialog);
    }

    QTimer m_watch;
    std::deque<std::function<void(QDialog&)>> m_answers;
};

/// A bare pitch that bakes in a moment.
inline Project groundCalled(const std::string& name) {
    Project project = starterProject();
    project.name = name;
    project.people.ownItems().resize(1);
    return project;
}

/// The index of the mode called `name`.
inline int modeRow(const Project& project, const std::string& name) {
    return indexByName(project.modes, name);
}

} // namespace grandstand
