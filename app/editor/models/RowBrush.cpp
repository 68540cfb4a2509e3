#include "app/editor/models/RowBrush.h"

#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/base/Text.h"
#include "core/edit/models/LaidRows.h"
#include "core/performance/CacheKey.h"
#include "core/project/schema/SchemaBuilder.h"

#include <QPainter>

namespace grandstand {

template <>
const Schema& schemaOf<RowBrushSettings>() {
    static const Schema schema =
        SchemaBuilder<RowBrushSettings>("row brush")
            .number("rowBrushRadius", "Brush radius", &RowBrushSettings::radius, "m", {0.5, 12},
                    "How far round the pointer rows are laid. The model's settings give the seats' width.")
            .build();
    return schema;
}

Tool::Info RowBrush::info() const {
    return {.name = "Row brush",
            .icon = "row-brush",
            .shortcut = Qt::SHIFT | Qt::Key_R,
            .hint = "Drag over a model's steps, slopes or floors to lay rows of seats on them."};
}

std::optional<RowBrush::Target> RowBrush::targetAt(const Pointer& pointer) const {
    constexpr float overFloor = 0.05F;
    constexpr float shortOfHit = 0.03F;
    const ModelPlanImage& models = m_picker.models();
    Ray ray = pointer.ray();
    if (pointer.projection.isPlan()) {
        const glm::dvec2 place = pointer.placeAt(0);
        const auto floor = models.floorAt(place);
        if (!floor) {
            return std::nullopt;
        }
        ray = {atHeight(place, static_cast<float>(*floor) + overFloor), -worldUp};
    }
    const auto hit = models.cast(ray);
    const PlacedModel* model = hit ? m_document.project().models.find(hit->model) : nullptr;
    // Just short of it, so that a riser stands for the tread at its foot.
    return model != nullptr ? std::optional(Target{model, ray.origin + ray.direction * (hit->distance - shortOfHit)})
                            : std::nullopt;
}

RowLayer RowBrush::makeLayer(std::optional<glm::vec3> around) const {
    constexpr int seatSearchMargin = 3;
    const auto cast = [&models = m_picker.models()](glm::vec3 from, glm::vec3 direction, float reach) {
        const auto hit = models.cast({from, direction}, reach);
        return hit ? std::optional(Surface{from + direction * hit->distance, hit->normal}) : std::nullopt;
    };
    const Project& project = m_document.project();
    const float reach = radius() + seatSearchMargin;
    return {SurfaceProbe(cast), FieldOutline(*project.field),
            around ? SeatIndex(project, {*around - glm::vec3(reach, 3 * reach, reach),
                                         *around + glm::vec3(reach, 3 * reach, reach)})
                   : SeatIndex(project)};
}

const std::vector<Row>& RowBrush::trialAt(const Target& target) const {
    const auto key = CacheKey().add(m_document.history().serial()).add(target.point).add(radius()).value();
    if (key != m_trial.key) {
        m_trial = {key, makeLayer(target.point).dab(target.point, radius(), rowSpacingOf(*target.model))};
    }
    return m_trial.rows;
}

bool RowBrush::press(const Pointer& pointer) {
    const auto target = targetAt(pointer);
    if (!target) {
        return false;
    }
    m_layer = makeLayer({});
    m_model = target->model->id;
    m_rows.clear();
    m_seats = 0;
    m_lastPixel = pointer.pixel;
    m_document.beginGesture("Lay rows");
    move(pointer);
    return true;
}

void RowBrush::click(const Pointer& /*pointer*/) {
    emit m_document.refused(m_document.project().models.empty()
                                ? "The row brush lays seats on a model. Import one first."
                                : "Point at a model to lay rows on it.");
}

void RowBrush::move(const Pointer& pointer) {
    constexpr double mostDabs = 40;
    constexpr double dabSpacingInRadii = 0.35;
    const auto end = targetAt(pointer);
    const QPointF from = std::exchange(m_lastPixel, pointer.pixel);
    const double metres = end ? pointer.pixelsFrom(from) * pointer.projection.metresPerPixel(end->point) : 0;
    const double dabs = std::clamp(std::ceil(metres / (dabSpacingInRadii * radius())), 1.0, mostDabs);
    const std::size_t rowsBefore = m_rows.size();
    for (int step = 1; step <= dabs; ++step) {
        const auto target = targetAt({pointer.projection, from + (pointer.pixel - from) * (step / dabs)});
        if (target && target->model->id == m_model) {
            std::ranges::move(m_layer->dab(target->point, radius(), rowSpacingOf(*target->model)),
                              std::back_inserter(m_rows));
        }
    }
    if (m_rows.size() == rowsBefore) {
        return;
    }
    const auto laid = m_document.redraft([&](Project& project) {
        return addLaidRows(project, m_model, m_rows).map([&](std::size_t seats) { m_seats = seats; });
    });
    if (!laid) {
        emit m_document.refused(qt(laid.error().message));
    }
}

void RowBrush::release(const Pointer& /*pointer*/) {
    m_layer.reset();
    if (m_seats > 0) {
        m_document.endGesture();
        return;
    }
    m_document.cancelGesture();
    emit m_document.refused("No seats were laid: it has seats already, or no room for any.");
}

void RowBrush::draw(const OverlayPainter& overlay, const Pointer* pointer, bool busy) const {
    constexpr double markHalfWidthInSeats = 0.35;
    const auto target = pointer != nullptr ? targetAt(*pointer) : std::nullopt;
    if (!target) {
        return;
    }
    std::size_t seats = busy ? m_seats : 0;
    overlay.painter.setPen(QPen(theme::added, 2));
    for (const Row& row : busy ? std::span<const Row>() : trialAt(*target)) {
        seats += row.size();
        for (const RowSpot& seat : row) {
            const glm::vec3 half = seat.right() * static_cast<float>(markHalfWidthInSeats * target->model->seatWidth);
            overlay.line(seat.position - half, seat.position + half);
        }
    }
    overlay.painter.setPen(QPen(Qt::white, 1.5));
    overlay.ring(target->point, m_settings.radius);
    const double below = m_settings.radius / overlay.projection.metresPerPixel(target->point);
    constexpr QPointF tagOffsetInRadii(0.6, 0.6);
    overlay.tag(pointer->pixel + tagOffsetInRadii * below, qt(counted(seats, "seat")));
}

} // namespace grandstand
