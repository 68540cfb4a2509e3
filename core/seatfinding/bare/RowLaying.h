#pragma once

#include "core/project/Project.h"
#include "core/seatfinding/bare/SurfaceProbe.h"
#include "core/seatfinding/field/FieldOutline.h"
#include "core/seatfinding/rows/Row.h"

#include <span>
#include <vector>

namespace grandstand {

/// Seats, found by place.
class SeatIndex {
public:
    SeatIndex() = default;
    /// All of the project's, with those that were removed or that sparse placement leaves bare.
    /// Only those of the blocks that reach into `region`, where that is not empty.
    explicit SeatIndex(const Project& project, const Bounds& region = {});

    void add(const RowSpot& seat);
    /// Whether a seat `width` wide at `spot` would overlap one of these, or sit on its knees.
    bool crowds(const RowSpot& spot, float width) const;

    const std::vector<RowSpot>& seats() const { return m_seats; }
    const PointGrid& grid() const { return m_grid; }

private:
    std::vector<RowSpot> m_seats;
    PointGrid m_grid;
};

struct RowSpacing {
    float seatWidth = 0.5F;
    /// From row to row, where steps do not say.
    float rowDepth = 0.8F;
    /// Shorter new rows are left out.
    std::size_t fewestSeats = 1;
};

RowSpacing rowSpacingOf(const PlacedModel& model);

/// Lays rows on any surface, clear of the seats that there are. Rows run along steps and level across slopes, and on
/// a floor they face the field. A row that reaches the surface already is continued.
class RowLayer {
public:
    RowLayer(SurfaceProbe surfaceProbe, const FieldOutline& field, SeatIndex taken)
        : m_surfaceProbe(std::move(surfaceProbe)), m_field(field), m_taken(std::move(taken)) {}

    /// Seats the surface within `reach` of `points`, which lie on it, and gives the new rows.
    std::vector<Row> lay(std::span<const glm::vec3> points, float reach, const RowSpacing& spacing);
    /// Likewise for all that can be walked to within `radius` of `center`, in plan.
    std::vector<Row> dab(glm::vec3 center, float radius, const RowSpacing& spacing);

private:
    /// The place on the nearest row, by a rule that gives the same rows from whichever point it starts.
    std::optional<SurfacePoint> nearestRow(const SurfacePoint& surfacePoint, float rowDepth) const;
    /// The place `distance` to the right on the same row.
    std::optional<SurfacePoint> along(const SurfacePoint& from, float distance) const;
    /// The place at `height` on the slope that `place` is on.
    std::optional<SurfacePoint> onContour(glm::vec3 place, float height) const;
    std::optional<SurfacePoint> surfacePointAt(glm::vec3 place) const;
    bool hasRoom(const SurfacePoint& seat, float width) const;

    SurfaceProbe m_surfaceProbe;
    FieldOutline m_field;
    SeatIndex m_taken;
};

} // namespace grandstand
