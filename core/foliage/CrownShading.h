#pragma once

#include "core/base/Mesh.h"
#include "core/runtime/pack/Records.h"

#include <span>

namespace grandstand {

/// A crown as a cloud of leaf, which says how much sky reaches a point in it, and from where.
class CrownShading {
public:
    struct LeafCloud {
        std::span<LeafRecord> leaves;
        /// The length of the largest.
        float size = 1;
        /// How much of the light they stop, against those that are always there.
        float share = 1;
    };

    explicit CrownShading(std::span<const LeafCloud> groups);

    /// Sets each leaf's openness, and bends its lighting normal out of its clump.
    void shade(const LeafCloud& group);
    /// Darkens the wood that lies deep in the crown.
    void shade(Mesh& wood);

private:
    static constexpr int cellsAcross = 26;

    std::size_t indexOf(glm::ivec3 cell) const;
    glm::vec4 gatherSky(glm::ivec3 cell) const;
    /// The mean direction of the light, and the share of it that arrives.
    glm::vec4 skyAt(glm::vec3 point);

    glm::vec3 m_low{0};
    float m_cell = 1;
    glm::ivec3 m_cells{1};
    /// The optical depth of each cell.
    std::vector<float> m_depths;
    /// Each is gathered when first needed, and has no light until then.
    std::vector<glm::vec4> m_sky;
};

} // namespace grandstand
