#include "app/editor/panels/HistoryList.h"
#include "app/editor/panels/Outliner.h"
#include "app/editor/viewport/Viewport.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/edit/stands/NewBlocks.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/pack/PackFiles.h"
#include "core/runtime/drawing/CameraFollowingBall.h"
#include "core/runtime/pack/DefaultCamera.h"
#include "core/templates/StarterProject.h"
#include "core/templates/Templates.h"
#include "preview/OffscreenRenderer.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/CliRender.h"

#include <QComboBox>
#include <QMenu>
#include <QMessageBox>
#include <QOpenGLWidget>
#include <QProcess>
#include <QPushButton>
#include <QScreen>

using namespace grandstand;

namespace {

/// One block of 15 rows of (13.2 - 1.2) / 0.5 = 24 seats, whose front lies along z = -42.
Project oneBlock() {
    Project project = starterProject();
    addBlockAt(project, {}, {0, -42}).value();
    return project;
}

void willAnswer(EditorDriver& artist, QMessageBox::StandardButton button, QString* text = nullptr) {
    artist.expectDialog([=](QDialog& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        if (text != nullptr) {
            *text = box.text();
        }
        QTest::mouseClick(box.button(button), Qt::LeftButton);
    });
}

int seatsIn(const Pack& pack, const std::string& region) {
    return static_cast<int>(std::ranges::count_if(
        *pack.crowd.seats, [&](const SeatRecord& seat) { return pack.crowd.regions[seat.region].name == region; }));
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void markupAndJapaneseInANameShowAsTyped() {
        const QString name = "<b>北</b> & East";
        Project project = groundCalled(name.toStdString());
        project.stands.add({{"stand", project.name}}).blocks.add({{"block", project.name}});
        project.regions.edit(0).name = project.name;
        project.scenarios.edit(0).name = project.name;
        project.cameras.add({{"camera", project.name}});
        EditorDriver artist(project);
        artist.runCommand("brush");
        int shown = 0;
        for (const char* id : {"block", "stand", "camera"}) {
            artist.workspace.document.select(id);
            artist.settle();
            for (const QWidget* widget : artist.window->findChildren<QWidget*>()) {
                if (const auto* label = qobject_cast<const QLabel*>(widget);
                    label != nullptr && label->text().contains("北")) {
                    QVERIFY2(label->textFormat() == Qt::PlainText, qPrintable(label->text()));
                    shown += label->text().contains(name) ? 1 : 0;
                }
                QVERIFY2(!widget->toolTip().contains("<b>北"), qPrintable(widget->toolTip()));
            }
        }
        QVERIFY(shown >= 3);
    }

    void theFirstSaveNamesTheProjectWithoutAStep() {
        EditorDriver artist(groundCalled("Ground"));
        Document& document = artist.workspace.document;
        document.open(findTemplate("empty")->build(), {});
        document.set(artist.project().modes[0].id, *schemaOf<Mode>().parameter("period"), 9.0);
        QVERIFY(!document.save(artist.file("missing/Lost.grandstand")));
        QCOMPARE(artist.project().name, "Empty ground");
        QVERIFY(document.save(artist.file("Derby.grandstand")));
        QCOMPARE(loadProject(document.path().toStdString()).value().name, "Derby");
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(artist.project().modes[0].period != 9 && artist.project().name == "Derby");
    }

    void theStartPageTakesOneChoice() {
        EditorDriver artist(groundCalled("Ground"));
        int created = 0;
        connect(&artist.workspace.document, &Document::replaced, this, [&] { ++created; });
        artist.expectDialog([](QDialog& page) {
            auto* card = page.findChild<QPushButton*>("empty");
            card->click();
            card->click();
        });
        artist.trigger("Start page");
        EditorDriver::waitUntil([&] { return created > 0; });
        artist.settle();
        QCOMPARE(created, 1);
    }

    void theOutlinerClosesWhatItOpenedForAnEarlierSelection() {
        EditorDriver artist(groundCalled("Ground"));
        const auto rowOf = [&](const char* list) {
            return artist.find<Outliner>().findItems(list, Qt::MatchExactly).front();
        };
        rowOf("Teams")->setExpanded(true);
        artist.workspace.document.select(artist.project().modes[1].id);
        QVERIFY(rowOf("Modes")->isExpanded());
        artist.workspace.document.select(artist.project().regions[1].id);
        QVERIFY(rowOf("Regions")->isExpanded() && rowOf("Teams")->isExpanded() && !rowOf("Modes")->isExpanded());
    }

    void doesTheWholeJob() {
        EditorDriver artist(findTemplate("empty")->build());
        const std::string untouched = artist.saved();

        artist.press(Qt::Key_B);
        artist.click(artist.plan(), artist.onPlan(0, -42));
        QCOMPARE(artist.pack().crowd.seats.size(), 15U * 24);

        artist.press(Qt::Key_P);
        artist.drag(artist.plan(), artist.onPlan(-10, -42), artist.onPlan(10, -42));
        // The brush reaches 4 m back, over rows whose seats lie at 0.4, 1.2, 2.0, 2.8 and 3.6 m.
        QCOMPARE(seatsIn(artist.pack(), "home"), 5 * 24);

        const int goal = modeRow(artist.project(), "goal");
        artist.clickCell(goal, "amplitude");
        artist.type("0,21");
        QCOMPARE(artist.pack().crowd.modes[goal].amplitude, 0.21);

        artist.click(artist.plan(), artist.onPlan(0, 0));
        artist.press(Qt::Key_T);
        artist.click(artist.plan(), artist.onPlan(30, -48));
        const float lowTop = artist.pack().species[0].bounds.high.y;
        artist.openTab("Branches");
        artist.clickCell(0, "length");
        artist.type("30");
        QCOMPARE(artist.project().species[0].branches[0].length, 30.0);
        QVERIFY(lowTop < 25 && artist.pack().species[0].bounds.high.y > 29);

        artist.click(artist.find<QLineEdit>("clock"));
        artist.press(Qt::Key_A, Qt::ControlModifier);
        artist.type("0:19");
        QVERIFY(artist.find<QLabel>("score").text().contains("0 – 0"));
        artist.press(Qt::Key_Space);
        EditorDriver::waitUntil([&] { return artist.find<QLabel>("score").text().contains("1 – 0"); });
        artist.press(Qt::Key_Space);
        QVERIFY(artist.workspace.clock.time() >= 20 && !artist.workspace.clock.isPlaying());

        const std::string edited = artist.saved();
        QCOMPARE(artist.steps(), 5U);
        for (int step = 0; step < 5; ++step) {
            artist.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(artist.saved(), untouched);
        QCOMPARE(artist.pack().crowd.seats.size(), 0U);
        for (int step = 0; step < 5; ++step) {
            artist.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        }
        QCOMPARE(artist.saved(), edited);

        QVERIFY(artist.window->isWindowModified());
        artist.willChoose(artist.file("my ground"));
        artist.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(!artist.window->isWindowModified());
        artist.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(artist.project().stands.empty());
        artist.willChoose(artist.file("my ground.grandstand"));
        artist.press(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(artist.saved(), edited);

        artist.exportTo(artist.file("pack"));
        QVERIFY2(artist.notice().startsWith("Exported"), qPrintable(artist.notice()));
        const Pack pack = loadPack(artist.file("pack").toStdString()).value();
        QCOMPARE(seatsIn(pack, "home"), 5 * 24);
        QCOMPARE(pack.crowd.modes[goal].amplitude, 0.21);
        QVERIFY(pack.species[0].bounds.high.y > 29);

        const QImage previewed = artist.previewPicture();
        const auto offscreen = OffscreenRenderer::create().value();
        const View view = viewOf(defaultCamera(pack), pack.field(), *pack.scenarios[0].match.ball, 0);
        QVERIFY(offscreen->draw(share(pack), {.view = view,
                                              .size = {previewed.width(), previewed.height()},
                                              .quality = artist.find<Viewport>().quality()}));
        // An export rounds the meshes, which moves a few pixels at their edges.
        QVERIFY(shareThatDiffers(offscreen->picture().convertToFormat(QImage::Format_RGB32), previewed) < 0.002);

        artist.willChoose(artist.file("pack/pack.json"));
        artist.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(artist.workspace.document.viewedPack() != nullptr);
        QVERIFY(artist.find<QLabel>("counts").text().contains("360"));
        QVERIFY(!artist.window->findChild<PlanView*>()->isVisible());
        QVERIFY(artist.find<Viewport>().statusTip().startsWith("A pack can be watched"));
    }

    void aDragIsOneStepAndEscapeCancelsIt() {
        EditorDriver artist(oneBlock());
        const auto position = [&] { return artist.project().stands[0].blocks[0].position; };
        artist.drag(artist.plan(), artist.onPlan(0, -47), artist.onPlan(20, -47), Qt::LeftButton, [&] {
            QVERIFY(std::abs(artist.pack().crowd.blocks[0].origin.x - 10) < 8 && position().x > 5);
            artist.press(Qt::Key_Escape);
        });
        QCOMPARE(position().x, 0.0);
        QCOMPARE(artist.steps(), 0U);

        artist.drag(artist.plan(), artist.onPlan(0, -47), artist.onPlan(20, -47));
        QVERIFY(std::abs(position().x - 20) < 1);
        QCOMPARE(position().z, -42.0);
        QCOMPARE(artist.steps(), 1U);

        auto* history = artist.window->findChild<QWidget*>("History")->findChild<QListWidget*>();
        history->parentWidget()->raise();
        QCOMPARE(history->count(), 2);
        artist.click(*history->viewport(), history->visualItemRect(history->item(0)).center());
        QCOMPARE(position().x, 0.0);
    }

    void thePreviewSelectsFramesOrbitsAndPans() {
        EditorDriver artist(oneBlock());
        auto& viewport = artist.find<Viewport>();
        const Viewpoint& viewpoint = *artist.window->findChild<Viewpoint*>();
        const glm::vec3 middle(0, 4, -48);
        const glm::vec4 clip =
            viewpoint.view().viewProjection(static_cast<float>(viewport.width()) / viewport.height()) *
            glm::vec4(middle, 1);
        artist.click(viewport, QPointF((1 + clip.x / clip.w) * viewport.width() / 2,
                                       (1 - clip.y / clip.w) * viewport.height() / 2)
                                   .toPoint());
        QCOMPARE(artist.workspace.document.selection(), artist.project().stands[0].blocks[0].id);

        artist.press(Qt::Key_F);
        const View framed = viewpoint.view();
        QVERIFY(glm::distance(framed.target, middle) < 2 && glm::distance(framed.eye, middle) < 35);
        artist.drag(viewport, {100, 100}, {200, 100});
        QCOMPARE(viewpoint.view().target, framed.target);
        QVERIFY(viewpoint.view().eye.x < framed.eye.x - 5);
        artist.drag(viewport, {100, 100}, {100, 150}, Qt::RightButton);
        QVERIFY(viewpoint.view().target.y > framed.target.y + 1);
        QCOMPARE(artist.steps(), 0U);

        const View left = viewpoint.view();
        artist.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(viewpoint.view().eye != left.eye);
        artist.window->start(artist.file("start.grandstand"));
        QCOMPARE(viewpoint.view().eye, left.eye);
    }

    void eitherKindOfScreenShowsThePreviewAndFollowsAnEdit_data() {
        QTest::addColumn<QByteArray>("kind");
        QTest::newRow("copied") << QByteArray("copied");
        QTest::newRow("composed") << QByteArray("composed");
    }

    void eitherKindOfScreenShowsThePreviewAndFollowsAnEdit() {
        QFETCH(QByteArray, kind);
        qputenv("GRANDSTAND_SCREEN", kind);
        EditorDriver artist(oneBlock());
        qunsetenv("GRANDSTAND_SCREEN");
        auto& viewport = artist.find<Viewport>();
        QCOMPARE(viewport.findChild<QOpenGLWidget*>() != nullptr, kind == "composed");
        const auto offscreen = OffscreenRenderer::create().value();
        const auto showsThePack = [&] {
            Frame frame = artist.window->findChild<Viewpoint*>()->frame();
            frame.size = {viewport.width(), viewport.height()};
            frame.quality = viewport.quality();
            const QPoint corner = viewport.mapToGlobal(QPoint());
            const QPixmap shown = viewport.screen()->grabWindow(0, corner.x(), corner.y(), frame.size.x, frame.size.y);
            return offscreen->draw(artist.workspace.baking.pack(), frame) &&
                   offscreen->picture() == shown.toImage().convertToFormat(QImage::Format_RGB32);
        };
        QTRY_VERIFY_WITH_TIMEOUT(showsThePack(), 60'000);
        const QImage before = offscreen->picture();
        artist.workspace.document.change("Repaint the grass", [](Project& project) {
            project.field.edit().surface = rgb(0x804020);
            return Result<>();
        });
        artist.settle();
        QTRY_VERIFY_WITH_TIMEOUT(showsThePack(), 60'000);
        const QImage after = offscreen->picture();
        int browned = 0;
        for (int y = 0; y < after.height(); ++y) {
            for (int x = 0; x < after.width(); ++x) {
                const auto isGreener = [&](const QImage& picture) {
                    return qGreen(picture.pixel(x, y)) > qRed(picture.pixel(x, y));
                };
                browned += isGreener(before) && !isGreener(after) ? 1 : 0;
            }
        }
        QVERIFY(browned > after.width() * after.height() / 10);
    }

    void theInspectorEditsAndRefusesWhatIsOutOfRange() {
        EditorDriver artist(oneBlock());
        artist.click(artist.plan(), artist.onPlan(0, -47));
        artist.click(artist.find<QLineEdit>("rows"));
        artist.type("10");
        QCOMPARE(artist.pack().crowd.seats.size(), 10U * 24);
        artist.click(artist.find<QLineEdit>("rows"));
        artist.type("-3");
        QVERIFY2(artist.notice().startsWith("Rows:"), qPrintable(artist.notice()));
        QCOMPARE(artist.find<QLineEdit>("rows").text(), "10");

        artist.press(Qt::Key_F2);
        artist.type("<b>North</b> & co");
        QCOMPARE(artist.pack().crowd.blocks[0].name, "<b>North</b> & co");
        artist.press(Qt::Key_Delete);
        QCOMPARE(artist.pack().crowd.seats.size(), 0U);
    }

    void unsavedWorkIsOfferedASave() {
        EditorDriver artist(oneBlock());
        artist.drag(artist.plan(), artist.onPlan(0, -47), artist.onPlan(20, -47));
        const std::string edited = artist.saved();
        willAnswer(artist, QMessageBox::Cancel);
        QVERIFY(!artist.window->close());
        QCOMPARE(artist.saved(), edited);
        willAnswer(artist, QMessageBox::Save);
        artist.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(artist.project().stands.empty());
        QCOMPARE(readFile(artist.file("start.grandstand").toStdString(), mebibyte).value(), edited);

        artist.press(Qt::Key_F, Qt::AltModifier);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        QTest::keyClick(menu, Qt::Key_R);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(artist.saved(), edited);
    }

    void aDamagedFileChangesNothing() {
        EditorDriver artist(oneBlock());
        const std::string before = artist.saved();
        QVERIFY(writeFile(artist.file("cut.grandstand").toStdString(), before.substr(0, 500)));
        QString message;
        artist.willChoose(artist.file("cut.grandstand"));
        willAnswer(artist, QMessageBox::Ok, &message);
        artist.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY2(message.contains("cut.grandstand") && message.contains("line"), qPrintable(message));

        QVERIFY(writeFile(artist.file("bad.png").toStdString(), "not what it says"));
        EditorDriver::dropFile(*artist.window, {5, 5}, artist.file("bad.png"));
        QVERIFY2(artist.notice().contains("bad.png"), qPrintable(artist.notice()));
        QCOMPARE(artist.saved(), before);
    }

    void editsAndExportsWithoutOpenGl() {
        if (!qEnvironmentVariableIsSet("GRANDSTAND_TEST_NO_OPENGL")) {
            QProcess again;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("GRANDSTAND_TEST_NO_OPENGL", "1");
            environment.insert("QT_XCB_GL_INTEGRATION", "none");
            again.setProcessEnvironment(environment);
            again.start(QApplication::applicationFilePath(), {"editsAndExportsWithoutOpenGl"});
            QVERIFY(again.waitForFinished(300'000));
            QVERIFY2(again.exitStatus() == QProcess::NormalExit && again.exitCode() == 0, again.readAll());
            return;
        }
        EditorDriver artist(starterProject());
        QVERIFY(artist.find<QLabel>("noPreview").text().contains("OpenGL"));
        artist.press(Qt::Key_B);
        artist.click(artist.plan(), artist.onPlan(0, -42));
        artist.exportTo(artist.file("pack"));
        QCOMPARE(loadPack(artist.file("pack").toStdString()).value().crowd.seats.size(), 15U * 24);
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
