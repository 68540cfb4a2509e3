#include "core/runtime/crowd/Attendance.h"

#include <algorithm>
#include <cmath>

namespace grandstand {

double fillAt(const CrowdBehaviour& crowd, double occupancy, TeamSide side, std::span<const MatchEvent> goals,
              double time) {
    // `lead` is the region's own lead. Neutrals take any lead as a reason to go.
    const auto wanted = [&](int lead) {
        const int deficit = side == TeamSide::None ? std::abs(lead) - 1 : -lead;
        if (deficit >= crowd.leavingMargin) {
            return occupancy * std::pow(1 - crowd.leavingShare, deficit - crowd.leavingMargin + 1);
        }
        return std::min(1.0, occupancy * (1 + crowd.arrivingShare));
    };
    double fill = occupancy;
    double since = 0;
    int lead = 0;
    const auto advance = [&](double until) {
        const double reach = crowd.attendanceRate / 60 * std::max(0.0, until - since);
        fill += std::clamp(wanted(lead) - fill, -reach, reach);
        since = until;
    };
    for (const MatchEvent& goal : goals) {
        if (goal.time <= time) {
            advance(goal.time);
            lead += goal.team == (side == TeamSide::None ? TeamSide::Home : side) ? 1 : -1;
        }
    }
    advance(time);
    return fill;
}

} // namespace grandstand
