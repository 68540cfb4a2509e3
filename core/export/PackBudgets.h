#pragma once

#include "core/project/checks/Problem.h"
#include "core/runtime/drawing/FrameCost.h"
#include "core/runtime/pack/Pack.h"

namespace grandstand {

struct HeaviestFrame : FrameCost {
    /// The camera that draws the most quads, and how many of those are spectators.
    std::string camera;
    std::size_t crowdQuads = 0;
    /// The seats of the blocks that it sees. Only `gs_draw` lets neighbours share a quad.
    std::size_t seats = 0;
};

/// The most that any of the pack's cameras draws of its crowd, plants and scenery, at kick-off and 1920 x 1080.
HeaviestFrame heaviestFrameOf(const Pack& pack);

/// What a pack asks of one of a project's budgets.
struct BudgetUse {
    const Parameter* parameter = nullptr;
    double used = 0;
    double budget = 0;

    bool isOver() const { return used > budget; }
};

/// Of quads, draws and texture memory. Frame time depends on the machine, and is left out.
std::array<BudgetUse, 3> budgetUseOf(const Budgets& budgets, const Pack& pack, const HeaviestFrame& frame);

/// A warning for each budget that the pack is over. `frame` is its heaviest.
std::vector<Problem> checkBudgets(const Budgets& budgets, const Pack& pack, const HeaviestFrame& frame);

} // namespace grandstand
