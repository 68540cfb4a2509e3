#pragma once

#include "app/editor/document/BackgroundBaker.h"
#include "app/editor/document/BackgroundWorker.h"
#include "core/spatial/RayCaster.h"

#include <QImage>

namespace grandstand {

/// The imported models seen from above, with their roofs off, so that blocks can be laid on them.
class ModelPlanImage : public QObject {
    Q_OBJECT

public:
    explicit ModelPlanImage(const BackgroundBaker& baking);

    /// Null where there are no models.
    const QImage& picture() const { return m_topView.picture; }
    /// What the picture covers, in metres.
    const QRectF& area() const { return m_topView.area; }
    /// The height of the surface that spectators would stand on: not a hidden floor, and not a roof.
    std::optional<double> floorAt(glm::dvec2 place) const;

    struct Hit {
        Id model;
        float distance = 0;
        /// Of unit length, and never downwards.
        glm::vec3 normal{0, 1, 0};
    };

    std::optional<Hit> cast(const Ray& ray, float reach = std::numeric_limits<float>::infinity()) const;

signals:
    void changed();

private:
    struct TopView {
        Scene models;
        std::optional<RayCaster> rays;
        double level = 0;
        QRectF area;
        QImage picture;

        std::optional<double> floorAt(glm::dvec2 place) const;
        void draw();
    };

    void refresh();

    const BackgroundBaker& m_baking;
    /// Held, so that `m_key` cannot come to mean another model at the same address.
    Scene m_models;
    std::uint64_t m_key = 0;
    TopView m_topView;
    BackgroundWorker m_worker;
};

} // namespace grandstand
