#pragma once

#include "app/editor/camera/ViewCommands.h"
#include "app/editor/characters/ShownCharacter.h"

#include <QElapsedTimer>
#include <QWidget>

namespace grandstand {

/// How far over its standing height the turntable lifts a head.
inline constexpr float highestJumpMetres = 0.35F;

/// Plays one clip of a character: its mesh on the left, and on the right the sprite that stands in for that. A drag
/// turns and tilts them, and the wheel zooms.
class CharacterTurntable : public QWidget {
    Q_OBJECT

public:
    struct Display {
        bool isPlaying = true;
        bool isSpinning = false;
        /// In metres. Without it, the character stands.
        std::optional<float> head;
        /// With it, the right half shows the skeleton, and marks this bone.
        std::optional<HumanoidBone> bone;
        /// Whose colours are worn. Where the project has no such team, the first one's.
        Id team;
    };

    CharacterTurntable(const Workspace& workspace, const ShownCharacter& shown);

    const Display& display() const { return m_display; }
    void setDisplay(const Display& display);
    /// The clip, the head's height and the point of the loop that are due. There must be a character.
    ClipMoment moment() const;
    void turnTo(ViewSide side);
    void resetView();

    /// Where a point of the character's space shows in the mesh's half.
    QPoint onMesh(glm::vec3 point) const;
    /// Whether all that is due has been drawn.
    bool isDrawn() const { return !m_isDrawing && m_shown.isCurrent(); }

signals:
    /// With the colour as authored. `at` is on the screen.
    void surfaceClicked(const grandstand::MeshSurface& point, QPoint at);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// Its pictures are in the device's pixels, and its camera in the widget's.
    struct Frame {
        Shared<LoadedCharacter> character;
        ClipMoment moment;
        CharacterCamera camera;
        QImage mesh;
        CardPicture card;
    };

    CharacterCamera camera() const;
    void replan();
    void tick();
    void redraw();
    void paintHalf(QPainter& painter, bool isMesh) const;
    QString captionOf(bool isMesh) const;

    const Workspace& m_workspace;
    const ShownCharacter& m_shown;
    Display m_display;
    /// Null where there is no character.
    Shared<SpritePlan> m_plan;
    /// In radians.
    float m_yaw = 0;
    float m_elevation = 0;
    float m_zoom = 1;
    double m_seconds = 0;
    QTimer m_ticks;
    QElapsedTimer m_clock;
    QPointF m_pressedAt;
    QPointF m_draggedTo;
    bool m_hasDragged = false;
    Frame m_frame;
    bool m_isDrawing = false;
    bool m_isFrameStale = false;
    BackgroundWorker m_worker;
};

} // namespace grandstand
