#pragma once

#include "core/seatfinding/model/ModelProbe.h"

#include <functional>
#include <optional>

namespace grandstand {

/// What a ray meets first, as `ModelProbe::cast` gives it.
using SurfaceCast = std::function<std::optional<Surface>(glm::vec3 from, glm::vec3 direction, float reach)>;

/// The tallest step, and the deepest tread, that count as such.
inline constexpr float tallestStep = 2.6F;
inline constexpr float deepestStep = 9;
/// The least height in which somebody can sit.
inline constexpr float sittingHeight = 1.45F;

/// The shape of a surface round one point of it.
struct SurfacePoint {
    enum class Kind { Floor, Step, Slope };

    Kind kind = Kind::Floor;
    glm::vec3 point{0};
    /// The level unit vector down a step or a slope.
    glm::vec3 front{0, 0, 1};
    /// Of a slope: rise over run.
    float slope = 0;
    /// Of a step: how far its tread goes on each way, and the height of the next step there. 0 where there is none.
    float behind = 0;
    float ahead = 0;
    float stepUp = 0;
    float stepDown = 0;

    float depth() const { return behind + ahead; }
};

/// Measures a model's surfaces with rays. It judges nothing, so that any surface can be given rows.
class SurfaceProbe {
public:
    explicit SurfaceProbe(SurfaceCast cast) : m_cast(std::move(cast)) {}

    std::optional<Surface> cast(glm::vec3 from, glm::vec3 direction, float reach) const {
        return m_cast(from, direction, reach);
    }

    /// The highest surface from `above` over `place` to `below` under it, unless that is too steep to stand on.
    std::optional<Surface> floorAt(glm::vec3 place, float above, float below) const;
    /// The open height over `point`, from `from` over it up to `most`.
    float headroomAt(glm::vec3 point, float from, float most) const;

    SurfacePoint measure(const Surface& surface) const;
    /// The step that `point` is on, given that it faces about `front`.
    std::optional<SurfacePoint> stepAt(glm::vec3 point, glm::vec3 front) const;

private:
    /// Where a level surface ends, and how much higher the next one lies. That is 0 where there is none.
    struct Edge {
        float distance = 0;
        float rise = 0;
    };

    bool isOnLevel(glm::vec3 place) const;
    std::optional<float> extent(glm::vec3 point, glm::vec3 direction, float precision) const;
    std::optional<Edge> edgeFrom(glm::vec3 point, glm::vec3 direction, float precision) const;
    /// The direction at right angles to the edge that lies `towards`.
    std::optional<glm::vec3> squareTo(glm::vec3 point, glm::vec3 towards) const;

    SurfaceCast m_cast;
};

/// Whether a surface with this normal is neither level nor too steep to stand on.
bool isSloping(glm::vec3 normal);

} // namespace grandstand
