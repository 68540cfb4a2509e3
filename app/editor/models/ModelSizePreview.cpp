#include "app/editor/models/ModelSizePreview.h"

#include "app/editor/widgets/Theme.h"
#include "core/performance/ParallelFor.h"
#include "core/stands/seats/FieldToWorld.h"
#include "core/venue/Markings.h"
#include "core/venue/Pitch.h"
#include "preview/cameras/OrbitPanZoom.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <tuple>

namespace grandstand {
namespace {

constexpr float personHeight = 1.75F;
constexpr float farAway = 1e9F;

/// A figure one unit high, standing at the origin with Y down.
void drawPerson(QPainter& painter) {
    painter.setPen(QPen(theme::selection, 0.085, Qt::SolidLine, Qt::RoundCap));
    for (const double side : {-1.0, 1.0}) {
        painter.drawLine(QPointF(0.06 * side, -0.04), QPointF(0.045 * side, -0.78));
        painter.drawLine(QPointF(0.1 * side, -0.79), QPointF(0.16 * side, -0.48));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::selection);
    painter.drawRect(QRectF(-0.08, -0.83, 0.16, 0.35));
    painter.drawEllipse(QPointF(0, -0.925), 0.062, 0.075);
}

float distanceToLines(glm::vec2 place, const std::vector<std::vector<glm::vec2>>& lines) {
    float least = farAway;
    for (const auto& line : lines) {
        for (std::size_t index = 1; index < line.size(); ++index) {
            const glm::vec2 along = line[index] - line[index - 1];
            const glm::vec2 offset = place - line[index - 1];
            const float part = std::clamp(glm::dot(offset, along) / glm::dot(along, along), 0.0F, 1.0F);
            least = std::min(least, glm::distance(offset, along * part));
        }
    }
    return least;
}

} // namespace

ModelSizePreview::ModelSizePreview() {
    setMinimumSize(500, 230);
    setToolTip("Drag to turn. Click to move the person.");
}

void ModelSizePreview::showModel(Shared<SearchableModel> searchable, const PlacedModel& placed, const Field& field) {
    m_modelProbe.emplace(*searchable, placed);
    m_searchable = std::move(searchable);
    m_field = field;
    m_markings = pitchMarkings(field);
    m_person = placeToStand();
    update();
}

glm::vec3 ModelSizePreview::placeToStand() const {
    constexpr int gridSteps = 64;
    // A narrower model is a prop or a miniature, beside which the person stands.
    constexpr float narrowestGround = 3 * personHeight;
    constexpr float besideGap = 0.5F;
    constexpr float overFlatModel = 0.1F;
    // The least upward part of the normal of a floor.
    constexpr float steepestFloor = 0.7F;
    // Shares of the model's height: where rays start so as to miss its roofs, and what counts as up a stand.
    constexpr float underRoofs = 0.6F;
    constexpr float leastClimb = 0.12F;
    // As shares of its box: some way up the far stand, and off its middle aisle.
    constexpr glm::vec3 idealPlace(0.53F, 0.35F, 0.15F);

    const Bounds bounds = m_modelProbe->bounds();
    const glm::vec3 size = bounds.high - bounds.low;
    const glm::vec3 middle = bounds.low + size * glm::vec3(0.5F, underRoofs, 0.5F);
    const glm::vec3 ideal = bounds.low + size * idealPlace;
    const float reach = size.y + 2 * personHeight;
    const auto pitch = m_modelProbe->floorAt(middle, 0, reach);
    const float raisedFrom = (pitch ? pitch->point.y : bounds.low.y) + leastClimb * size.y;

    glm::vec3 best(bounds.high.x + besideGap, bounds.low.y, bounds.high.z);
    // Whether it is hidden from the middle, whether it is low, and how far it is from the ideal. The least wins.
    std::tuple bestRank(true, true, farAway);
    for (int cell = 0; cell < gridSteps * gridSteps && std::max(size.x, size.z) > narrowestGround; ++cell) {
        const glm::vec2 share = (glm::vec2(glm::ivec2(cell % gridSteps, cell / gridSteps)) + 0.5F) / float{gridSteps};
        const glm::vec3 place = atHeight(inPlan(bounds.low) + inPlan(size) * share, middle.y);
        const auto floor = m_modelProbe->floorAt(place, overFlatModel, reach);
        if (floor && floor->normal.y > steepestFloor) {
            const std::tuple rank(!m_modelProbe->isClearBetween(floor->point + worldUp * personHeight, middle),
                                  floor->point.y < raisedFrom, glm::distance(floor->point, ideal));
            best = rank < bestRank ? floor->point : best;
            bestRank = std::min(rank, bestRank);
        }
    }
    return best;
}

std::array<ModelSizePreview::Pane, 2> ModelSizePreview::panes() const {
    constexpr float wholeViewSlope = 0.95F;
    constexpr float wholeZoom = 0.8F;
    constexpr float closeViewSlope = 0.25F;
    constexpr float closeDistance = 12.0F;
    const int split = width() * 3 / 5;
    Bounds all = m_modelProbe->bounds();
    for (const glm::vec3 corner : cornersOf(m_field, {0, 0}, m_field.halfSize())) {
        all.add(corner);
    }
    View whole{.eye = facing(m_turn) + wholeViewSlope * worldUp, .target = {}, .fov = 24};
    frameBounds(whole, all);
    whole.eye = glm::mix(whole.target, whole.eye, wholeZoom);
    const glm::vec3 chest = m_person + worldUp;
    const View close{
        .eye = chest + (facing(m_turn) + closeViewSlope * worldUp) * closeDistance, .target = chest, .fov = 32};
    return {{{{0, 0, split - 2, height()}, whole}, {{split + 2, 0, width() - split - 2, height()}, close}}};
}

QRgb ModelSizePreview::colorAlong(const Ray& ray, float spread) const {
    constexpr glm::vec3 modelColor(200, 205, 215);
    constexpr float ambient = 0.56F;
    constexpr float diffuse = 0.42F;
    constexpr glm::vec3 toLight(-0.36F, 0.9F, 0.24F);
    constexpr float lineHalfWidth = 0.06F;
    constexpr float lineHalfWidthPixels = 0.7F;
    const auto hit = m_modelProbe->cast(ray.origin, ray.direction, farAway);
    const float toModel = hit ? glm::distance(hit->point, ray.origin) : farAway;
    const float toGrass = (static_cast<float>(m_field.level) - ray.origin.y) / ray.direction.y;
    const glm::vec2 place = m_field.frame().toField(inPlan(ray.origin + ray.direction * toGrass));
    const bool onPitch =
        toGrass > 0 && std::abs(place.x) < m_field.length / 2 + 1 && std::abs(place.y) < m_field.width / 2 + 1;
    glm::vec3 color(theme::well.red(), theme::well.green(), theme::well.blue());
    if (hit) {
        const glm::vec3 normal = glm::dot(hit->normal, ray.direction) < 0 ? hit->normal : -hit->normal;
        color = modelColor * (ambient + diffuse * glm::dot(normal, toLight));
    }
    constexpr glm::vec3 lineColor(240);
    constexpr glm::vec3 grassColor(78, 138, 58);
    constexpr float depthBias = 1.001F;
    constexpr float hiddenOpacity = 0.2F;
    if (onPitch) {
        const bool onLine =
            distanceToLines(place, m_markings) < std::max(lineHalfWidth, lineHalfWidthPixels * spread * toGrass);
        // The pitch shows faintly through whatever hides it.
        color = glm::mix(color, onLine ? lineColor : grassColor, toGrass < toModel * depthBias ? 1 : hiddenOpacity);
    }
    return qRgb(static_cast<int>(color.r), static_cast<int>(color.g), static_cast<int>(color.b));
}

QImage ModelSizePreview::trace(const Pane& pane) const {
    // Finer than the screen, so that rows of steps do not shimmer.
    constexpr double fineness = 1.5;
    QImage image(pane.area.size() * fineness, QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const float spread = glm::radians(pane.view.fov) / static_cast<float>(pane.area.height());
    const ViewProjection projection = pane.projection();
    parallelFor(image.height(), [&](std::size_t y) {
        for (int x = 0; x < image.width(); ++x) {
            const QPointF pixel = QPointF(x, static_cast<double>(y)) / fineness;
            pixels[y * image.width() + x] = colorAlong(projection.rayAt(pixel), spread);
        }
    });
    return image;
}

void ModelSizePreview::paintEvent(QPaintEvent* /*event*/) {
    constexpr QColor captionBackground(0, 0, 0, 130);
    QPainter painter(this);
    if (!m_modelProbe) {
        painter.fillRect(rect(), theme::well);
        return;
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const std::array<QString, 2> captions{QString("Pitch %1 x %2 m").arg(m_field.length).arg(m_field.width),
                                          QString("Person %1 m").arg(personHeight)};
    constexpr int markerRadius = 6;
    for (std::size_t index = 0; const Pane& pane : panes()) {
        painter.save();
        painter.setClipRect(pane.area);
        painter.drawImage(pane.area, trace(pane));
        const QRect strip(pane.area.left(), pane.area.bottom() - 19, pane.area.width(), 20);
        painter.fillRect(strip, captionBackground);
        painter.setPen(theme::text);
        painter.drawText(strip, Qt::AlignCenter, captions[index++]);
        const QLineF figure = pane.projection().lineOf(m_person, m_person + worldUp * personHeight);
        const QPointF feet = figure.p1() + pane.area.topLeft();
        const double size = -figure.dy();
        constexpr double smallestPlainFigure = 10;
        if (size < smallestPlainFigure) {
            painter.setPen(QPen(theme::selection, 1.5));
            painter.drawEllipse(feet, markerRadius, markerRadius);
        }
        painter.translate(feet);
        painter.scale(size, size);
        drawPerson(painter);
        painter.restore();
    }
}

void ModelSizePreview::mousePressEvent(QMouseEvent* event) {
    m_pressed = m_last = event->pos();
}

void ModelSizePreview::mouseMoveEvent(QMouseEvent* event) {
    constexpr float radiansPerPixel = 0.012F;
    m_turn -= radiansPerPixel * static_cast<float>(event->pos().x() - std::exchange(m_last, event->pos()).x());
    update();
}

void ModelSizePreview::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_modelProbe || (event->pos() - m_pressed).manhattanLength() >= QApplication::startDragDistance()) {
        return;
    }
    for (const Pane& pane : panes()) {
        const Ray ray = pane.projection().rayAt(event->position() - pane.area.topLeft());
        if (const auto hit = m_modelProbe->cast(ray.origin, ray.direction, farAway);
            hit && pane.area.contains(event->pos())) {
            m_person = hit->point;
            update();
        }
    }
}

} // namespace grandstand
