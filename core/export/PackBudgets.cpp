#include "core/export/PackBudgets.h"

#include "core/base/Text.h"
#include "core/export/PackSizes.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/runtime/batches/Culling.h"
#include "core/runtime/crowd/BillboardLayout.h"
#include "core/runtime/drawing/CameraFollowingBall.h"
#include "core/runtime/drawing/FrustumCulling.h"
#include "core/runtime/pack/DefaultCamera.h"

namespace grandstand {
HeaviestFrame heaviestFrameOf(const Pack& pack) {
    const Batches batches = BatchLister().of(pack);
    const BillboardLayout layout = layOutBillboards(pack.crowd);
    Culling culling(batches);
    HeaviestFrame most;
    for (const Pack::Camera& camera : pack.cameras.empty() ? std::vector{defaultCamera(pack)} : pack.cameras) {
        const View view = viewOf(camera, pack.field(), {}, 0);
        const glm::mat4 viewProjection = view.viewProjection(16.0F / 9);
        const CullingView seen{.view = view, .viewProjection = viewProjection, .pixelsHigh = 1080};
        culling.cull(seen, pack.scenarios.front().conditions.season);
        FrameCost cost{.draws = culling.visible().size()};
        std::size_t crowdQuads = 0;
        std::size_t seats = 0;
        for (const VisibleBatch& visible : culling.visible()) {
            if (const Batch& batch = batches.all[visible.batch]; batch.kind == BatchKind::Spectators) {
                const BlockBillboards& block = layout.blocks[batch.source];
                crowdQuads += block.billboardsIn(chooseForm(block, view.eye, seen.pixelsPerMetre(1))).count;
                seats += block.seats.count;
            } else {
                cost.quads += std::size_t{batch.quadsAt(visible.level)} * std::max(visible.treeCount, 1U);
            }
        }
        for (const MeshDraw& draw : culling.meshes().draws()) {
            cost.meshTriangles +=
                std::size_t{draw.count} * pack.crowd.characters.all[draw.character].levels[draw.level].count;
            ++cost.draws;
        }
        cost.quads += crowdQuads;
        for (const Piece& piece : pack.scenery) {
            cost.draws += isInView(viewProjection, transformed(piece.model->bounds(), piece.transform))
                              ? piece.model->parts.size()
                              : 0;
        }
        if (cost.quads > most.quads) {
            most = {{cost.quads, most.draws, most.meshes, most.meshTriangles}, camera.name, crowdQuads, seats};
        }
        most.draws = std::max(most.draws, cost.draws);
        most.meshes = std::max(most.meshes, culling.meshes().seats().size());
        most.meshTriangles = std::max(most.meshTriangles, cost.meshTriangles);
    }
    return most;
}

std::array<BudgetUse, 3> budgetUseOf(const Budgets& budgets, const Pack& pack, const HeaviestFrame& frame) {
    const auto use = [&](std::string_view key, double used) {
        const Parameter* parameter = schemaOf<Budgets>().parameter(key);
        return BudgetUse{parameter, used, std::get<double>(parameter->get(budgets))};
    };
    return {use("quads", static_cast<double>(frame.quads)), use("draws", static_cast<double>(frame.draws)),
            use("textureMemory", static_cast<double>(textureBytesOf(pack)) / mebibyte)};
}

std::vector<Problem> checkBudgets(const Budgets& budgets, const Pack& pack, const HeaviestFrame& frame) {
    std::vector<Problem> problems;
    for (const BudgetUse& use : budgetUseOf(budgets, pack, frame)) {
        if (!use.isOver()) {
            continue;
        }
        const std::string used = formatCount(static_cast<std::size_t>(std::ceil(use.used)));
        const std::string excess =
            use.parameter->unit.empty()
                ? "The heaviest frame has " + used + " " + std::string(use.parameter->key) + ", over the budget of " +
                      formatCount(static_cast<std::size_t>(use.budget))
                : "The textures take " + used + " MB, over the budget of " + formatNumber(use.budget) + " MB";
        problems.push_back(
            {.message = excess + ". Choose a lighter export profile, or raise the budget.", .item = budgets.id});
    }
    return problems;
}

} // namespace grandstand
