#include "app/editor/tools/ModelPlanImage.h"

#include "app/editor/tools/ViewProjection.h"
#include "core/performance/CacheKey.h"
#include "core/project/ItemLookup.h"
#include "core/spatial/GroundSurface.h"

namespace grandstand {

ModelPlanImage::ModelPlanImage(const BackgroundBaker& baking) : m_baking(baking) {
    connect(&baking, &BackgroundBaker::baked, this, &ModelPlanImage::refresh);
}

std::optional<double> ModelPlanImage::floorAt(glm::dvec2 place) const {
    return m_topView.floorAt(place);
}

std::optional<ModelPlanImage::Hit> ModelPlanImage::cast(const Ray& ray, float reach) const {
    const auto hit = m_topView.rays ? m_topView.rays->cast(ray, reach) : std::nullopt;
    if (!hit) {
        return std::nullopt;
    }
    const glm::vec3 normal = glm::normalize(glm::dvec3(hit->normal));
    return Hit{m_topView.models[hit->piece].source, hit->distance, normal.y < 0 ? -normal : normal};
}

std::optional<double> ModelPlanImage::TopView::floorAt(glm::dvec2 place) const {
    return rays ? modelFloorAt(*rays, level, place) : std::nullopt;
}

void ModelPlanImage::TopView::draw() {
    constexpr int longestSidePixels = 900;
    Bounds bounds;
    for (const Piece& piece : models) {
        bounds.add(transformed(piece.model->bounds(), piece.transform));
    }
    if (bounds.empty()) {
        return;
    }
    rays.emplace(models);
    area = QRectF(qt(inPlan(bounds.low)), qt(inPlan(bounds.high))).adjusted(-0.5, -0.5, 0.5, 0.5);
    picture = QImage(
        area.size().scaled(longestSidePixels, longestSidePixels, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
        QImage::Format_ARGB32_Premultiplied);
    const double pixel = area.width() / picture.width();
    const double tallest = std::max(1.0, bounds.high.y - level);
    std::vector<double> above(picture.width(), level);
    constexpr int lowestGrey = 75;
    constexpr int greyRange = 110;
    constexpr double lowestStep = 0.15;
    constexpr double edgeShade = 0.75;
    constexpr int blueTint = 8;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const auto floor = floorAt(placeOf(area.topLeft()) + (glm::dvec2(x, y) + 0.5) * pixel);
            const double height = floor.value_or(level);
            // Higher is lighter, and a step gets a dark edge.
            const double step = std::max(std::abs(height - above[x]), std::abs(height - above[std::max(0, x - 1)]));
            const auto grey = static_cast<int>((lowestGrey + greyRange * (height - level) / tallest) *
                                               (step > lowestStep ? edgeShade : 1));
            picture.setPixel(x, y, floor ? qRgb(grey, grey, grey + blueTint) : 0);
            above[x] = height;
        }
    }
}

void ModelPlanImage::refresh() {
    const Project& project = m_baking.project();
    Scene models;
    CacheKey key = CacheKey().add(project.field->level);
    const IdSet placed = idsIn(project.models);
    for (const Piece& piece : m_baking.pack() ? m_baking.pack()->scenery : Scene()) {
        if (placed.contains(piece.source)) {
            models.push_back(piece);
            key.add(piece.model.get()).add(piece.transform);
        }
    }
    if (std::exchange(m_key, key.value()) == key.value()) {
        return;
    }
    m_models = models;
    m_worker.clear();
    const auto draw = [models, level = project.field->level] {
        TopView topView{.models = models, .level = level};
        topView.draw();
        return topView;
    };
    m_worker.run(draw, [this](const TopView& topView) {
        m_topView = topView;
        emit changed();
    });
}

} // namespace grandstand
