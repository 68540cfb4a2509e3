#include "app/editor/keymap/MouseHints.h"
#include "app/editor/trees/SpeciesPanel.h"
#include "app/editor/trees/Turntable.h"
#include "app/editor/viewport/Viewport.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/stands/NewBlocks.h"
#include "tests/editor/ToolDriver.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/SampleProject.h"

using namespace grandstand;

namespace {

struct Drag {
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
};

struct Drags {
    Drag orbit;
    Drag pan;
    Drag zoom;
    QPoint zoomIn;
};

Viewpoint& viewpointOf(const EditorDriver& artist) {
    return *artist.window->findChild<Viewpoint*>();
}

Turntable& openTurntable(EditorDriver& artist) {
    artist.clickButton("Trees");
    const SpeciesPreviewBaker& baker = artist.find<SpeciesPanel>().previewBaker();
    EditorDriver::waitUntil([&] { return baker.isCurrent() && baker.pack(); });
    return artist.find<Turntable>();
}

/// From `point`. The eye starts 100 m `back` from it, with its target 10 m ahead. Each turn is two notches.
float distanceAfterWheeling(const EditorDriver& artist, glm::vec3 point, glm::vec3 back, int turns) {
    auto& preview = artist.find<Viewport>();
    Viewpoint& viewpoint = *artist.window->findChild<Viewpoint*>();
    viewpoint.move([&](View& view) { view = {point + 100.0F * back, point + 90.0F * back}; });
    const QPointF middle = QRectF(preview.rect()).center();
    QWheelEvent turn(middle, middle, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
    for (int done = 0; done < turns; ++done) {
        QApplication::sendEvent(&preview, &turn);
    }
    return glm::distance(viewpoint.view().eye, point);
}

} // namespace

class NavigationTest : public QObject {
    Q_OBJECT

private slots:
    void eachPresetsDragsMoveEveryView_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<Drags>("drags");
        const Drag altLeft{Qt::LeftButton, Qt::AltModifier};
        const Drag altRight{Qt::RightButton, Qt::AltModifier};
        const Drag ctrlMiddle{Qt::MiddleButton, Qt::ControlModifier};
        QTest::newRow("Grandstand") << "Grandstand"
                                    << Drags{.orbit = {Qt::MiddleButton},
                                             .pan = {Qt::RightButton},
                                             .zoom = ctrlMiddle,
                                             .zoomIn = {0, -60}};
        QTest::newRow("Blender") << "Blender"
                                 << Drags{.orbit = {Qt::MiddleButton},
                                          .pan = {Qt::MiddleButton, Qt::ShiftModifier},
                                          .zoom = ctrlMiddle,
                                          .zoomIn = {0, -60}};
        QTest::newRow("Maya") << "Maya"
                              << Drags{.orbit = altLeft,
                                       .pan = {Qt::MiddleButton, Qt::AltModifier},
                                       .zoom = altRight,
                                       .zoomIn = {60, 0}};
        QTest::newRow("Unity") << "Unity"
                               << Drags{
                                      .orbit = altLeft, .pan = {Qt::MiddleButton}, .zoom = altRight, .zoomIn = {60, 0}};
    }

    void eachPresetsDragsMoveEveryView() {
        QFETCH(QString, preset);
        QFETCH(Drags, drags);
        EditorDriver artist(sampleProject());
        artist.usePreset(preset);
        const QPoint from(100, 100);
        const auto perform = [&](QWidget& widget, const Drag& drag, QPoint by = {40, 0}) {
            artist.drag(widget, from, from + by, drag.button, {}, drag.modifiers);
        };
        const auto check = [&](QWidget& widget, const std::function<View()>& view) {
            View before = view();
            perform(widget, drags.orbit);
            QVERIFY(view().target == before.target && glm::dot(view().eye - before.eye, before.axes()[0]) < -0.5);
            before = view();
            perform(widget, drags.pan);
            QVERIFY(glm::dot(view().target - before.target, before.axes()[0]) < -0.1);
            QVERIFY(glm::distance(view().axes()[2], before.axes()[2]) < 1e-3);
            before = view();
            perform(widget, drags.zoom, drags.zoomIn);
            QVERIFY(glm::dot(glm::normalize(view().eye - before.eye), before.axes()[2]) < -0.999);
        };
        check(artist.find<Viewport>(), [&] { return viewpointOf(artist).view(); });

        const QTransform whole = artist.plan().transform();
        perform(artist.plan(), drags.pan);
        QCOMPARE(artist.plan().transform().map(QPointF()).toPoint(), (whole.map(QPointF()) + QPointF(40, 0)).toPoint());
        perform(artist.plan(), drags.zoom, drags.zoomIn);
        QVERIFY(artist.plan().transform().m11() > 1.2 * whole.m11());

        Turntable& turntable = openTurntable(artist);
        check(turntable, [&] { return turntable.view(); });
        QCOMPARE(artist.steps(), 0U);
    }

    void aRightClickAsksForAMenuInEveryPreset() {
        EditorDriver artist(groundCalled("Ground"));
        QWidget view;
        Toolbox toolbox(artist.workspace);
        const auto* input = new ToolInput(
            view, toolbox, artist.workspace.keymap, [&] { return ViewProjection(View(), view.size()); }, viewHint);
        int menus = 0;
        connect(input, &ToolInput::menuWanted, this, [&] { ++menus; });
        for (const KeymapPreset& preset : keymapPresets()) {
            artist.usePreset(preset.name);
            menus = 0;
            artist.trace(view, {{50, 50}, {51, 51}}, Qt::RightButton);
            QCOMPARE(menus, 1);
            artist.trace(view, {{50, 50}, {90, 50}, {50, 50}}, Qt::RightButton);
            QCOMPARE(menus, 1);
        }
        artist.usePreset("Maya");
        artist.trace(view, {{50, 50}}, Qt::RightButton, {}, Qt::AltModifier);
        QCOMPARE(menus, 1);
    }

    void inUnityTheRightButtonLooksRoundAndFlies() {
        EditorDriver artist(sampleProject());
        artist.usePreset("Unity");
        const auto check = [&](QWidget& widget, const std::function<View()>& view) {
            View before = view();
            artist.drag(widget, {100, 100}, {200, 100}, Qt::RightButton);
            QVERIFY(view().eye == before.eye && glm::dot(view().target - before.target, before.axes()[0]) > 1);
            before = view();
            QTest::mousePress(&widget, Qt::RightButton);
            artist.press(Qt::Key_S);
            QTest::mouseRelease(&widget, Qt::RightButton);
            QVERIFY(glm::dot(glm::normalize(view().eye - before.eye), before.axes()[2]) > 0.999);
            QVERIFY(artist.window->findChild<Toolbox*>()->isSelecting() &&
                    QApplication::activePopupWidget() == nullptr);
        };
        check(artist.find<Viewport>(), [&] { return viewpointOf(artist).view(); });
        Turntable& turntable = openTurntable(artist);
        check(turntable, [&] { return turntable.view(); });
        artist.press(Qt::Key_S);
        QVERIFY(!artist.window->findChild<Toolbox*>()->isSelecting());
    }

    void whereALeftDragDoesNotOrbitItSelectsWithABox() {
        ToolDriver artist(true);
        artist.usePreset("Blender");
        const View before = artist.viewpoint().view();
        artist.drag(artist.view(), {2, 2}, artist.view().rect().bottomRight());
        QCOMPARE(artist.workspace.document.selected().size(), 3U);
        QVERIFY(artist.viewpoint().view().eye == before.eye);
    }

    void framingShowsARegionFromItsFrontAndAZoneAlone() {
        Project project = threeBlocks();
        Block& turned = project.stands.edit(0).blocks.edit(0);
        turned.region = project.regions[1].id;
        turned.yaw = 90;
        project.stands.edit(0).blocks.edit(1).region.clear();
        project.stands.edit(0).blocks.edit(2).region.clear();
        GazeZone& zone = project.zones.edit(0);
        zone.center = zone.point = {20, 10};
        ToolDriver artist(true, project);
        artist.workspace.document.select(project.regions[1].id);
        artist.press(Qt::Key_F);
        VERIFY_WITHIN(glm::degrees(yawOf(artist.viewpoint().view().axes()[2])), 90, 0.1);
        artist.workspace.document.select(project.zones[0].id);
        artist.press(Qt::Key_F);
        VERIFY_WITHIN(glm::distance(inPlan(artist.viewpoint().view().target), glm::vec2(20, 10)), 0, 0.01);
    }

    void topFrontAndSideViewsFollowTheField() {
        Project project = groundCalled("Ground");
        project.field.edit().yaw = 90;
        EditorDriver artist(project);
        const auto backAfter = [&](Qt::Key key) { return artist.press(key), viewpointOf(artist).view().axes()[2]; };
        // The cosine and the sine of 3°, by which they look down.
        QVERIFY(glm::distance(backAfter(Qt::Key_1), {0.9986F, 0.0523F, 0}) < 1e-3);
        QVERIFY(glm::distance(backAfter(Qt::Key_3), {0, 0.0523F, -0.9986F}) < 1e-3);
        QVERIFY(glm::distance(backAfter(Qt::Key_7), worldUp) < 1e-2);
    }

    void frameAllShowsTheWholeGroundOrTheWholeTree_data() {
        QTest::addColumn<float>("aside");
        QTest::newRow("along the field") << 0.0F;
        QTest::newRow("along its diagonal") << 65.0F;
    }
    void frameAllShowsTheWholeGroundOrTheWholeTree() {
        QFETCH(const float, aside);
        EditorDriver artist(sampleProject());
        viewpointOf(artist).move([&](View& view) { view = {.eye = {500, 2, 0}, .target = {600, 2, aside}}; });
        artist.press(Qt::Key_Home);
        const View ground = viewpointOf(artist).view();
        const auto& preview = artist.find<Viewport>();
        for (const glm::vec3 corner : {glm::vec3(-52, 0, -34), {52, 0, -34}, {52, 0, 34}, {-52, 0, 34}}) {
            QVERIFY(QRectF(preview.rect())
                        .contains(ViewProjection(ground, preview.size()).pixelOf(corner).value_or(QPointF(-1, -1))));
        }
        Turntable& turntable = openTurntable(artist);
        const View tree = turntable.view();
        artist.drag(turntable, {20, 20}, {90, 20}, Qt::RightButton);
        QVERIFY(turntable.view().target != tree.target);
        artist.press(Qt::Key_F);
        QVERIFY(turntable.view().target == tree.target && viewpointOf(artist).view().eye == ground.eye);
    }

    void theWheelKeepsWhatIsUnderThePointerThere() {
        EditorDriver artist(groundCalled("Ground"));
        auto& preview = artist.find<Viewport>();
        const auto projection = [&] {
            return ViewProjection(artist.window->findChild<Viewpoint*>()->view(), preview.size());
        };
        const QPointF pointer(40, 60);
        const Ray before = projection().rayAt(pointer);
        QWheelEvent turn(pointer, pointer, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&preview, &turn);
        const Ray after = projection().rayAt(pointer);
        QVERIFY(glm::distance(after.origin, before.origin) > 5);
        QVERIFY(glm::distance(after.direction, before.direction) < 1e-3);
        QVERIFY(glm::distance(glm::normalize(after.origin - before.origin), before.direction) < 1e-3);
    }

    void theWheelClosesOnSeatsThatLieBeyondTheTarget() {
        Project project = groundCalled("Ground");
        project.stands = {};
        addBlockAt(project, {}, {0, -42}).value();
        const EditorDriver artist(project);
        const glm::vec3 chest = layOutSeats(project.stands[0].blocks[0]).seats[150].position + toChest;
        QVERIFY(std::abs(distanceAfterWheeling(artist, chest, {0, 0.6F, 0.8F}, 1) - 100 * 0.85 * 0.85) < 0.1);
    }

    void theWheelClosesOnBuiltSurfacesThatLieBeyondTheTarget() {
        const EditorDriver artist(groundCalled("Ground"));
        const glm::vec3 grass(10, 0, 5);
        const glm::vec3 back(0, 0.8F, 0.6F);
        QVERIFY(std::abs(distanceAfterWheeling(artist, grass, back, 1) - 100 * 0.85 * 0.85) < 0.1);
        QVERIFY(std::abs(distanceAfterWheeling(artist, grass, back, 21) - 2) < 0.1);
    }
};

QTEST_MAIN(NavigationTest)
#include "NavigationTest.moc"
