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
        /// At right angles to the triangle, on either side and of any length.
        glm::vec3 normal{0};
        /// Which of the piece's parts, and which of that part's triangles.
        std::size_t part = 0;
        std::uint32_t triangle = 0;
    };

    explicit RayCaster(const Scene& scene);

    std::optional<Hit> cast(const Ray& ray, float reach = std::numeric_limits<float>::infinity()) const;
    bool isBlocked(const Ray& ray) const;

private:
    std::shared_ptr<RTCSceneTy> m_scene;
    /// The piece and the part of each geometry.
    std::vector<std::pair<std::size_t, std::size_t>> m_origins;
};

} // namespace grandstand
