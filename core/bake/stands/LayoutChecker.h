#pragma once

#include "core/bake/stands/StandBaker.h"
#include "core/project/checks/Problem.h"
#include "core/stands/checks/SeatClearance.h"

#include <span>
#include <vector>

namespace grandstand {

/// Finds what is wrong with where seats are, as one problem for each kind of fault. It looks again only at the blocks
/// that have changed, so it keeps up with a drag.
class LayoutChecker {
public:
    /// Without `models`, no seat is found to float or to be buried.
    std::vector<Problem> check(const Project& project, std::span<const BuiltBlock> blocks, const ModelRays* models);

private:
    /// What one block's seats come to by themselves.
    struct BlockFindings {
        Bounds room;
        std::vector<Seat> onPitch;
        std::vector<Seat> poorViews;
        float worstView = 0;
    };
    using Findings = std::vector<Shared<BlockFindings>>;

    static BlockFindings findingsOf(const BuiltBlock& built, const Field& field);
    void checkPitch(const Field& field, std::span<const BuiltBlock> blocks, const Findings& findings);
    void checkViews(const Field& field, std::span<const BuiltBlock> blocks, const Findings& findings);
    void checkOverlaps(std::span<const BuiltBlock> blocks, const Findings& findings);
    void checkSupport(const Field& field, std::span<const BuiltBlock> blocks, const ModelRays& models);

    BakeCache<BlockFindings> m_findings;
    BakeCache<std::vector<Seat>> m_overlaps;
    BakeCache<SeatSupport> m_supports;
    std::vector<Problem> m_problems;
};

} // namespace grandstand
