#pragma once

#include "core/seatfinding/model/ModelProbe.h"
#include "core/seatfinding/rows/Row.h"

#include <optional>

namespace grandstand {

/// On a deep tread the back row is near the riser.
inline constexpr float farthestFromRiser = 0.5F;

/// Measures treads with vertical rays, so that it does not matter how their faces are joined. A tread is a nearly level
/// strip with headroom, from 0.5 to 5 m deep, with another like it a step up behind or a step down in front. One that
/// is far deeper than those is a walkway.
class TreadProbe {
public:
    /// Whatever stands up to `cover` over a tread ends it.
    TreadProbe(const ModelProbe& modelProbe, float cover) : m_modelProbe(modelProbe), m_cover(cover) {}

    /// The spot in the back row of the tread that `place` is on, whichever way that runs.
    std::optional<RowSpot> find(glm::vec3 place) const;

    /// Moves `guess` onto the back row. A tread that is about `knownDepth` deep needs no other beside it, so that a row
    /// can be followed out to a ragged end.
    std::optional<RowSpot> settle(const RowSpot& guess, float knownDepth) const;

    /// The spot `distance` in front of `back`, if it is on the same tread and has headroom.
    std::optional<RowSpot> ahead(const RowSpot& back, float distance) const;

    /// Lengthens `row`, which is not at the back of its tread, at both ends for as far as the nose runs on before it.
    void extendAlongNose(Row& row) const;

private:
    struct Edge {
        float distance = 0;
        glm::vec3 point{0};
        /// Of the tread there.
        glm::vec3 normal{0, 1, 0};
    };

    /// The surface within `unevenness` of `place`, if it could be a tread and is uncovered.
    std::optional<Surface> floorAt(glm::vec3 place, float unevenness = 0.03F) const;
    /// The same tread, a level `offset` from `from`.
    std::optional<Surface> onward(const Surface& from, glm::vec3 offset) const;
    /// Where the tread ends. The distance is more than any tread's depth where it does not.
    Edge edgeOf(const Surface& from, glm::vec3 direction, float precision = 0.002F) const;
    std::optional<glm::vec3> nearestEdge(const Surface& from) const;
    /// The direction at right angles to the edge that lies `towards`.
    std::optional<glm::vec3> squareTo(const Surface& from, glm::vec3 towards) const;
    /// The depth of the tread beyond `edge`, a step up where `way` is 1 and down where it is -1. 0 if there is none.
    float depthOfNext(const Edge& edge, glm::vec3 outwards, float way, float ownDepth) const;
    bool isFootPlank(const Edge& back, glm::vec3 backwards, float depth) const;
    bool isSeatPan(const RowSpot& spot) const;

    const ModelProbe& m_modelProbe;
    float m_cover;
};

} // namespace grandstand
