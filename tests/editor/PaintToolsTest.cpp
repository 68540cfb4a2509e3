#include "core/templates/Templates.h"
#include "tests/editor/ToolDriver.h"

#include <QComboBox>
#include <QPushButton>
#include <QTreeWidget>

using namespace grandstand;

namespace {

QTreeWidgetItem& legendRow(const EditorDriver& artist, const QString& label) {
    return *artist.find<QTreeWidget>("legend").findItems(label, Qt::MatchStartsWith).front();
}

int counted(const EditorDriver& artist, const QString& label) {
    return QLocale().toInt(legendRow(artist, label).text(1));
}

void setOverlayOpacity(EditorDriver& artist, int percent) {
    auto& field = artist.find<QLineEdit>("overlayOpacity");
    field.setFocus();
    field.selectAll();
    artist.type(QString::number(percent));
}

void chooseSwatch(EditorDriver& artist, const QString& label) {
    auto& legend = artist.find<QTreeWidget>("legend");
    artist.click(*legend.viewport(), legend.visualItemRect(&legendRow(artist, label)).center());
}

/// Opens a list and clicks an entry: two actions.
void pick(EditorDriver& artist, const QString& list, const QString& entry) {
    auto& combo = artist.find<QComboBox>(list);
    artist.click(combo);
    QAbstractItemView& entries = *combo.view();
    ++artist.mouseActions;
    // The list ignores clicks until a timer has run out, which a slow frame delays. Another test's window may close it.
    QVERIFY(QTest::qWaitFor(
        [&] {
            if (!entries.isVisible()) {
                QTest::mouseClick(&combo, Qt::LeftButton);
            }
            QTest::mouseClick(entries.viewport(), Qt::LeftButton, {},
                              entries.visualRect(entries.model()->index(combo.findText(entry), 0)).center());
            return combo.currentText() == entry && !entries.isVisible();
        },
        30'000));
}

int baked(EditorDriver& artist, const std::string& region) {
    const Pack& pack = artist.pack();
    return static_cast<int>(std::ranges::count_if(
        *pack.crowd.seats, [&](const SeatRecord& seat) { return pack.crowd.regions[seat.region].name == region; }));
}

} // namespace

class PaintToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aCrowdOnItsFeetHidesNoPaint() {
        EditorDriver artist(findTemplate("league-ground")->build());
        artist.trigger("Brush");
        artist.window->findChild<PaintToolset*>()->activePaint.settings.opacity = 100;
        const Color home = artist.project().regions[0].color;
        const auto markedIn = [&](const std::string& mode) {
            artist.workspace.clock.holdMode(artist.project().modes[modeRow(artist.project(), mode)].id);
            const QImage picture = artist.find<Viewport>().grab().toImage().convertToFormat(QImage::Format_RGB32);
            const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()), picture.sizeInBytes() / 4);
            return std::ranges::count(pixels, qRgb(home.r, home.g, home.b));
        };
        const auto seated = markedIn("watching");
        QVERIFY(seated > 1000);
        QVERIFY(std::abs(markedIn("goal") - seated) < seated / 100);
    }

    void brushEraserAndPicker_data() { ToolDriver::inBothViews(); }
    void brushEraserAndPicker() {
        QFETCH(const bool, inPreview);
        ToolDriver artist(inPreview);
        artist.press(Qt::Key_P);
        chooseSwatch(artist, "away");
        artist.click(artist.find<QLineEdit>("brushSize"));
        artist.type("4");
        // 2 m reaches two rows each way: 1.6 m in plan, and 1.8 m up the rake.
        artist.cancelThenDrag(artist.onSeat(-18.9F, 7), artist.onSeat(18.9F, 7));
        QCOMPARE(baked(artist, "away"), 5 * 3 * 24);
        QCOMPARE(counted(artist, "away"), 5 * 3 * 24);
        QCOMPARE(counted(artist, "Unpainted"), 10 * 3 * 24);

        artist.press(Qt::Key_E);
        artist.cancelThenDrag(artist.onSeat(-18.9F, 10), artist.onSeat(18.9F, 10));
        QCOMPARE(baked(artist, "away"), 3 * 3 * 24);

        chooseSwatch(artist, "neutral");
        artist.press(Qt::Key_I);
        artist.click(artist.view(), artist.onSeat(0, 6));
        QVERIFY(legendRow(artist, "away").isSelected());
        artist.click(artist.find<QLineEdit>("scatter"));
        artist.type("50");
        artist.drag(artist.view(), artist.onSeat(-18.9F, 12), artist.onSeat(18.9F, 12));
        QVERIFY(std::abs(baked(artist, "away") - (216 + 180)) < 30);
    }

    void lasso_data() { ToolDriver::inBothViews(); }
    void lasso() {
        QFETCH(const bool, inPreview);
        ToolDriver artist(inPreview);
        artist.press(Qt::Key_O);
        const QList loop{artist.onSeat(-6.6F, 2.5F), artist.onSeat(6.6F, 2.5F), artist.onSeat(6.6F, 8.5F),
                         artist.onSeat(-6.6F, 8.5F)};
        artist.cancelThenTrace(loop);
        QCOMPARE(baked(artist, "home"), 6 * 24);
        artist.cancelThenTrace(loop, Qt::ShiftModifier);
        QCOMPARE(baked(artist, "home"), 0);
    }

    void aLassoLeavesWhatTheStandHides() {
        ToolDriver artist(true);
        artist.viewpoint().move([](View& view) { view = {{0, 2, -90}, {0, 2, -40}, 60}; });
        artist.press(Qt::Key_O);
        const QRect all = artist.view().rect().adjusted(2, 2, -2, -2);
        artist.trace(artist.view(), {all.topLeft(), all.topRight(), all.bottomRight(), all.bottomLeft()});
        QVERIFY(baked(artist, "home") <= 2 * 3 * 24);
        artist.viewpoint().move([](View& view) { view = {{0, 20, 10}, {0, 2, -40}, 60}; });
        artist.trace(artist.view(), {all.topLeft(), all.topRight(), all.bottomRight(), all.bottomLeft()});
        QVERIFY(baked(artist, "home") > 4 * 3 * 24);
    }

    void fill_data() { ToolDriver::inBothViews(); }
    void fill() {
        QFETCH(const bool, inPreview);
        ToolDriver artist(inPreview);
        artist.press(Qt::Key_G);
        for (const auto& [scope, seats] : {std::pair{"row", 72}, {"block", 72 + 14 * 24}, {"stand", 1080}}) {
            pick(artist, "fill", scope);
            artist.cancelThenDrag(artist.onSeat(-2, 7), artist.onSeat(2, 7));
            QCOMPARE(baked(artist, "home"), seats);
        }
    }

    void paintsOccupancyShadeAndCards() {
        ToolDriver artist(false);
        artist.press(Qt::Key_G);
        const auto fillWith = [&](const QString& layer, const QString& value) {
            pick(artist, "layer", layer);
            if (!value.isEmpty()) {
                chooseSwatch(artist, value);
            }
            artist.cancelThenDrag(artist.onSeat(-2, 7), artist.onSeat(2, 7));
        };
        fillWith("occupancy", "25%");
        QCOMPARE(counted(artist, "25%"), 360);
        QCOMPARE(valueAt(artist.block(1), occupancyLayer, 3, 3), "25");
        fillWith("shade", "75%");
        QCOMPARE(valueAt(artist.block(1), shadeLayer, 3, 3), "75");
        artist.clickButton("Sightline heat map");
        artist.press(Qt::Key_G);
        QCOMPARE(counted(artist, "75% darker"), 360);
        fillWith("card display", {});
        QCOMPARE(counted(artist, "#ffffff"), 360);
        QVERIFY(artist.block(0).display.empty() && artist.block(1).paint.empty());
    }

    void theOverlayBlendsOnceOverTheCrowd_data() {
        QTest::addColumn<float>("distance");
        QTest::addColumn<bool>("multisampled");
        QTest::newRow("close up") << 14.0F << false;
        QTest::newRow("close up, best quality") << 14.0F << true;
        QTest::newRow("from afar, where the discs overlap") << 120.0F << false;
    }
    void theOverlayBlendsOnceOverTheCrowd() {
        QFETCH(const float, distance);
        QFETCH(const bool, multisampled);
        Project project = threeBlocks();
        project.regions.edit(0).color = rgb(0xff00ff);
        project.stands.edit(0).blocks.edit(1).region = project.regions[0].id;
        ToolDriver artist(true, project);
        artist.find<Viewport>().setQuality(multisampled ? Quality::Best : Quality::Fast);
        artist.viewpoint().move([&](View& view) { view = {{0, 4 + distance / 2, distance - 47}, {0, 4, -47}, 40}; });
        artist.press(Qt::Key_P);
        const auto pictureAt = [&](int percent) {
            setOverlayOpacity(artist, percent);
            return artist.previewPicture();
        };
        const QImage bare = pictureAt(0);
        const QImage solid = pictureAt(100);
        const QImage blended = pictureAt(40);
        int painted = 0;
        int asBlended = 0;
        for (int index = 0; index < bare.width() * bare.height(); ++index) {
            const QPoint at(index % bare.width(), index / bare.width());
            if (solid.pixel(at) == qRgb(255, 0, 255)) {
                ++painted;
                asBlended += std::abs(qGreen(blended.pixel(at)) - 0.6 * qGreen(bare.pixel(at))) < 2 &&
                                     std::abs(qBlue(blended.pixel(at)) - (0.6 * qBlue(bare.pixel(at)) + 0.4 * 255)) < 2
                                 ? 1
                                 : 0;
            }
        }
        // The rest are the rims of large discs.
        QVERIFY2(painted > 300 && asBlended >= (distance > 100 ? painted : painted / 3),
                 qPrintable(QString("%1 of %2").arg(asBlended).arg(painted)));
        QCOMPARE(artist.steps(), 0U);
        QCOMPARE(ActivePaint(artist.workspace.document).settings.opacity, 40);
    }

    void theHeatMapGradesEachSeat() {
        Project project = threeBlocks();
        for (std::size_t index = 0; index < 3; ++index) {
            project.stands.edit(0).blocks.edit(index).rise = index == 0 ? 0.2 : 0.4;
        }
        ToolDriver artist(true, project);
        const auto reds = [&] {
            const QImage picture = artist.previewPicture();
            int count = 0;
            for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
                count +=
                    picture.pixelColor(pixel % picture.width(), pixel / picture.width()) == QColor(0xe5, 0x48, 0x3c)
                        ? 1
                        : 0;
            }
            return count;
        };
        QVERIFY(reds() < 20);
        artist.clickButton("Sightline heat map");
        setOverlayOpacity(artist, 100);
        int excellent = 0;
        int blocked = 0;
        for (const double rise : {0.2, 0.4, 0.4}) {
            for (int row = 0; row < 14; ++row) {
                const double distance = 8.4 + 0.8 * row;
                const double height = 2.2 + rise * row;
                const double value = distance * (rise + height) / (distance + 0.8) - height;
                excellent += value >= 0.1195 ? 24 : 0;
                blocked += value < 0.0595 ? 24 : 0;
            }
        }
        QCOMPARE(counted(artist, "Excellent"), excellent);
        QCOMPARE(counted(artist, "Blocked"), blocked);
        QCOMPARE(counted(artist, "Nobody"), 3 * 24);
        QVERIFY(reds() > 2 * blocked && blocked > 0);
    }

    void aPaintedTwoTierGroundTakesUnderTwentyActions() {
        EditorDriver artist(findTemplate("empty")->build());
        artist.clickButton("Build a bowl");
        for (QPushButton* button : artist.find<QDialog>().findChildren<QPushButton*>()) {
            if (button->text() == "Build") {
                artist.click(*button);
                break;
            }
        }
        const auto lasso = [&](QRect box) {
            artist.trace(artist.plan(), {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()});
        };
        const QRect all = artist.plan().rect().adjusted(1, 1, -1, -1);
        artist.clickButton("Lasso");
        lasso(all);
        chooseSwatch(artist, "home end");
        lasso({all.topLeft(), QPoint(artist.onPlan(-55, 0).x(), all.bottom())});
        chooseSwatch(artist, "away");
        lasso({artist.onPlan(55, 0), all.bottomRight()});

        QVERIFY(artist.mouseActions < 20);
        const int seats = static_cast<int>(artist.pack().crowd.seats.size());
        QCOMPARE_GE(seats, 40'000);
        QCOMPARE_GT(baked(artist, "away"), 2000);
        QCOMPARE_GT(baked(artist, "home end"), 4000);
        QCOMPARE(baked(artist, "home") + baked(artist, "home end") + baked(artist, "away"), seats);
        bool tiered = false;
        for (const Stand& stand : artist.project().stands) {
            for (const Block& block : stand.blocks) {
                tiered = tiered || block.structure == Structure::Tier;
            }
        }
        QVERIFY(tiered);
    }
};

QTEST_MAIN(PaintToolsTest)
#include "PaintToolsTest.moc"
