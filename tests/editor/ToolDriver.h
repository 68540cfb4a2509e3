#pragma once

#include "app/editor/viewport/Viewport.h"
#include "core/edit/stands/StandDrawing.h"
#include "core/templates/StarterProject.h"
#include "tests/editor/EditorDriver.h"

namespace grandstand {

inline QPoint pixelIn(const ViewProjection& projection, glm::vec3 point) {
    return projection.pixelOf(point).value_or(QPointF()).toPoint();
}

/// Three blocks of 15 rows of (13.2 - 1.2) / 0.5 = 24 seats, whose front lies 1 m up along z = -42.
inline Project threeBlocks() {
    Project project = starterProject();
    addStand(project, blocksAlongLines({}, std::array<glm::dvec2, 2>{{{-19.8, -42}, {19.8, -42}}})).value();
    return project;
}

/// An artist with a large plan, who works in that or in the preview.
class ToolDriver : public EditorDriver {
public:
    explicit ToolDriver(bool inPreview, const Project& start = threeBlocks())
        : EditorDriver(start), m_inPreview(inPreview) {
        press(Qt::Key_M);
        viewpoint().move([](View& view) { view = {{0, 45, 10}, {0, 0, -40}, 60}; });
        waitUntil([&] { return plan().width() > 500; });
    }

    Viewpoint& viewpoint() const { return *window->findChild<Viewpoint*>(); }
    QWidget& view() const { return m_inPreview ? static_cast<QWidget&>(find<Viewport>()) : plan(); }
    const Block& block(std::size_t index, std::size_t stand = 0) const { return project().stands[stand].blocks[index]; }

    ViewProjection projection() const {
        return m_inPreview ? ViewProjection(viewpoint().view(), view().size()) : ViewProjection(plan().transform());
    }
    QPoint at(glm::vec3 point) const { return pixelIn(projection(), point); }
    QPoint onGround(float x, float z) const { return at({x, 0, z}); }

    /// The spectator in `row` of `threeBlocks`.
    QPoint onSeat(float x, float row) const { return at({x, 1.7F + 0.4F * row, -42.4F - 0.8F * row}); }

    /// Drags through `points` twice. Escape must leave the first without a trace, and the second must be one step,
    /// which can be undone and redone.
    void cancelThenTrace(const QList<QPoint>& points, Qt::KeyboardModifiers modifiers = {}) {
        const std::string before = saved();
        const std::size_t position = steps();
        trace(view(), points, Qt::LeftButton, [&] { press(Qt::Key_Escape); }, modifiers);
        QCOMPARE(saved(), before);
        QCOMPARE(steps(), position);
        trace(view(), points, Qt::LeftButton, {}, modifiers);
        checkUndo(before);
    }

    void cancelThenDrag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) {
        const auto along = [&](int step) { return from + (to - from) * step / 4; };
        cancelThenTrace({from, along(1), along(2), along(3), to}, modifiers);
    }

    /// One undo must give `before`.
    void checkUndo(const std::string& before) {
        const std::string after = saved();
        const std::vector<Id> selected = workspace.document.selected();
        QVERIFY(after != before);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(saved(), before);
        press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(saved(), after);
        workspace.document.selectAll(selected);
    }

    static void inBothViews() {
        QTest::addColumn<bool>("inPreview");
        QTest::newRow("plan") << false;
        QTest::newRow("preview") << true;
    }

private:
    bool m_inPreview;
};

} // namespace grandstand
