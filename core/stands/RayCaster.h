#pragma once

#include "core/base/Mesh.h"

#include <optional>

struct RTCSceneTy;

namespace grandstand {

/// Casts rays against the opaque parts of a scene. Any number of threads may cast at once.
class RayCaster {
public:
    struct Hit {
        /// Which of the scene's pieces.
        std::size_t piece = 0;
        float distance = 0;
    };

    explicit RayCaster(const Scene& scene);

    std::optional<Hit> cast(const Ray& ray) const;
    bool isBlocked(const Ray& ray) const;

private:
    std::shared_ptr<RTCSceneTy> m_scene;
    std::vector<std::size_t> m_pieceOfGeometry;
};

} // namespace grandstand
