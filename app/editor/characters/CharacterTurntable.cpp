#include "app/editor/characters/CharacterTurntable.h"

#include "app/editor/characters/SkeletonDrawing.h"
#include "app/editor/keymap/ViewDrag.h"
#include "app/editor/widgets/TeamColors.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace grandstand {
namespace {

constexpr float steepestTilt = glm::radians(85.0F);
constexpr int turntableCaptionHeight = 26;
/// In metres, of the disc on which the character stands.
constexpr double turntableRadius = 0.42;

CharacterCamera enlargedBy(CharacterCamera camera, double times) {
    camera.texelsPerMetre *= static_cast<float>(times);
    camera.size = glm::round(glm::dvec2(camera.size) * times);
    return camera;
}

} // namespace

CharacterTurntable::CharacterTurntable(const Workspace& workspace, const ShownCharacter& shown)
    : m_workspace(workspace), m_shown(shown) {
    constexpr int frameMilliseconds = 33;
    setMinimumSize(240, 140);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setStatusTip("Drag to turn and tilt. The wheel zooms. Click your own character's mesh to recolour it.");
    m_ticks.setInterval(frameMilliseconds);
    connect(&m_ticks, &QTimer::timeout, this, &CharacterTurntable::tick);
    connect(&shown, &ShownCharacter::changed, this, &CharacterTurntable::replan);
    connect(&workspace.baking, &BackgroundBaker::baked, this, &CharacterTurntable::replan);
}

void CharacterTurntable::setDisplay(const Display& display) {
    m_display = display;
    redraw();
}

void CharacterTurntable::turnTo(ViewSide side) {
    m_yaw = side == ViewSide::Side ? fullTurn / 4 : 0;
    m_elevation = side == ViewSide::Top ? steepestTilt : 0;
    redraw();
}

void CharacterTurntable::resetView() {
    m_zoom = 1;
    turnTo(ViewSide::Front);
}

ClipMoment CharacterTurntable::moment() const {
    const LoadedCharacter& character = *m_shown.character();
    const PackCharacter& rig = character.skinned.rig;
    const int clip = rig.poseClips[std::max(m_shown.loaded().poses.indexOf(m_shown.pose()), 0)];
    return {.clip = clip,
            .head = std::min(m_display.head.value_or(static_cast<float>(character.measures[clip].stances.front().head)),
                             static_cast<float>(character.skinned.rig.standingHead) + highestJumpMetres),
            .phase = static_cast<float>(glm::fract(m_seconds * usualFrameRate / rig.clips[clip].length))};
}

CharacterCamera CharacterTurntable::camera() const {
    // One framing serves every clip, so that a change of pose leaves the character's size alone.
    const auto head = static_cast<float>(m_plan->character.standingHead);
    float top = 1.2F * head;
    for (const ClipMeasures& clip : m_shown.character()->measures) {
        top = std::max(top, clip.stances.front().bounds.high.y);
    }
    const glm::vec2 size(width() / 2, height());
    constexpr float marginMetres = 0.2F;
    const float wide = std::min(static_cast<float>(m_plan->character.width), head);
    const float perMetre = m_zoom * std::min((size.y - turntableCaptionHeight) / (top + marginMetres), size.x / wide);
    const float middle = glm::mix(0.88F * head, top / 2, 1 / m_zoom);
    return {.yaw = m_yaw,
            .elevation = m_elevation,
            .texelsPerMetre = perMetre,
            .size = size,
            .ground = (size.y - turntableCaptionHeight) / 2 / perMetre - middle * std::cos(m_elevation)};
}

QPoint CharacterTurntable::onMesh(glm::vec3 point) const {
    return inPictureOf(m_frame.camera, point).toPoint();
}

void CharacterTurntable::replan() {
    m_plan.reset();
    if (const LoadedCharacter* character = m_shown.character()) {
        const SpectatorCatalog& catalog = m_workspace.baking.catalog();
        m_plan = share(catalog.cast.planAt(*character, catalog.detail));
    }
    redraw();
}

void CharacterTurntable::tick() {
    constexpr double secondsPerTurn = 12;
    const double passed = static_cast<double>(m_clock.restart()) / 1000;
    m_seconds += m_display.isPlaying ? passed : 0;
    m_yaw += m_display.isSpinning ? static_cast<float>(passed / secondsPerTurn) * fullTurn : 0;
    if (m_display.isPlaying || m_display.isSpinning) {
        redraw();
    }
}

void CharacterTurntable::redraw() {
    if (!m_plan || m_shown.character() == nullptr || !isVisible()) {
        m_frame = {};
        update();
        return;
    }
    m_isFrameStale = m_isDrawing;
    if (std::exchange(m_isDrawing, true)) {
        return;
    }
    const Project& project = m_workspace.document.project();
    const Team* team = project.teams.find(m_display.team);
    const auto draw = [character = m_shown.loaded().dressed, plan = m_plan, due = moment(), from = camera(),
                       ratio = devicePixelRatioF(), kit = team != nullptr ? Kit(*team) : displayKit(project)] {
        return Frame{character.loaded, due, from, drawMesh(character, due, enlargedBy(from, ratio), kit),
                     drawCard(character, *plan, due, from, kit)};
    };
    m_worker.run(draw, [this](const Frame& frame) {
        m_isDrawing = false;
        m_frame = frame;
        update();
        if (m_isFrameStale || m_shown.character() != frame.character.get()) {
            redraw();
        }
    });
}

QString CharacterTurntable::captionOf(bool isMesh) const {
    if (isMesh) {
        return "Mesh: " + countText(m_frame.character->skinned.trianglesAt(0).size()) + " triangles";
    }
    const CardPicture& card = m_frame.card;
    return m_display.bone ? "Skeleton at rest"
                          : QString("Sprite: from %1°, %2° up%3")
                                .arg(card.yaw)
                                .arg(card.elevation)
                                .arg(card.isMirrored ? ", mirrored" : "");
}

void CharacterTurntable::paintHalf(QPainter& painter, bool isMesh) const {
    const CharacterCamera& from = m_frame.camera;
    const QRectF half(0, 0, from.size.x, from.size.y);
    const QPointF tread = inPictureOf(from, glm::vec3(0));
    const double radius = turntableRadius * from.texelsPerMetre;
    const double depth = std::max(radius * std::sin(from.elevation), 2.0);
    painter.setClipRect(half);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::panel);
    painter.drawEllipse(tread, radius, depth);
    if (isMesh) {
        painter.drawImage(half, m_frame.mesh);
    } else if (m_display.bone) {
        drawSkeleton(painter, m_frame.character->character, from, *m_display.bone);
    } else {
        const CardPicture& card = m_frame.card;
        painter.setClipRect(QRectF(0, 0, half.width(), card.bottom));
        painter.drawImage(card.place, card.cell);
        painter.setClipRect(half);
        // A crowd never shows it larger than this.
        painter.drawImage(QPointF(half.width() - card.cell.width(), turntableCaptionHeight), card.cell);
    }
    const QRectF caption(0, 0, half.width(), turntableCaptionHeight);
    painter.fillRect(caption, theme::raised);
    painter.setPen(theme::text);
    painter.drawText(caption, Qt::AlignCenter, captionOf(isMesh));
}

void CharacterTurntable::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::line);
    if (!m_frame.character) {
        painter.setPen(theme::text);
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_shown.person() == nullptr ? "Drop a rigged glTF or FBX file here to add a character."
                         : m_shown.isCurrent() && m_shown.character() == nullptr ? "The model cannot be read."
                                                                                 : "Loading…");
        return;
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintHalf(painter, true);
    painter.translate(m_frame.camera.size.x, 0);
    paintHalf(painter, false);
    painter.fillRect(0, 0, 1, height(), theme::panel);
}

void CharacterTurntable::resizeEvent(QResizeEvent* /*event*/) {
    redraw();
}

void CharacterTurntable::showEvent(QShowEvent* /*event*/) {
    m_clock.start();
    m_ticks.start();
    replan();
}

void CharacterTurntable::hideEvent(QHideEvent* /*event*/) {
    m_ticks.stop();
}

void CharacterTurntable::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = m_draggedTo = event->position();
    m_hasDragged = false;
}

void CharacterTurntable::mouseMoveEvent(QMouseEvent* event) {
    constexpr float radiansPerPixel = 0.01F;
    m_hasDragged = m_hasDragged || QLineF(m_pressedAt, event->position()).length() > leastDragPixels;
    if (m_hasDragged && event->buttons() != Qt::NoButton) {
        const QPointF by = event->position() - std::exchange(m_draggedTo, event->position());
        m_yaw -= static_cast<float>(by.x()) * radiansPerPixel;
        m_elevation = std::clamp(m_elevation + static_cast<float>(by.y()) * radiansPerPixel, 0.0F, steepestTilt);
        redraw();
    }
}

void CharacterTurntable::mouseReleaseEvent(QMouseEvent* event) {
    const ShownCharacter::Loaded& loaded = m_shown.loaded();
    if (m_hasDragged || !m_frame.character || m_frame.character != loaded.dressed.loaded || !loaded.authored.loaded) {
        return;
    }
    const QPoint at = event->position().toPoint();
    if (const auto point = surfaceSeenAt(loaded.authored, m_frame.moment, m_frame.camera, {at.x(), at.y()})) {
        emit surfaceClicked(*point, event->globalPosition().toPoint());
    }
}

void CharacterTurntable::wheelEvent(QWheelEvent* event) {
    constexpr float mostZoom = 5;
    m_zoom = std::clamp(m_zoom * std::exp2(static_cast<float>(event->angleDelta().y()) / 480), 1.0F, mostZoom);
    redraw();
}

} // namespace grandstand
