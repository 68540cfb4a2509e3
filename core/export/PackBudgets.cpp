#include "core/export/PackBudgets.h"

#include "core/base/Text.h"
#include "core/export/PackSizes.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/runtime/drawing/CameraFollowingBall.h"
#include "core/runtime/drawing/CrowdDrawing.h"
#include "core/runtime/drawing/FrustumCulling.h"
#include "core/runtime/drawing/PlantDrawing.h"
#include "core/runtime/pack/DefaultCamera.h"

namespace grandstand {
namespace {

class CountingSink : public DrawSink {
public:
    FrameCost cost;

    void use(const Shader& /*shader*/) override {}
    void set(const char* /*name*/, const Uniform& /*value*/) override {}
    void bind(const char* /*name*/, const TextureData& /*texture*/) override {}
    void drawQuads(std::size_t count) override { cost = {.quads = cost.quads + count, .draws = cost.draws + 1}; }
    void drawBark(std::size_t /*species*/, int /*level*/) override { ++cost.draws; }
};

} // namespace

HeaviestFrame heaviestFrameOf(const Pack& pack) {
    CrowdDrawing crowd;
    PlantDrawing plants;
    crowd.setCrowd(pack.crowd);
    plants.setPack(pack);
    HeaviestFrame most;
    for (const Pack::Camera& camera : pack.cameras.empty() ? std::vector{defaultCamera(pack)} : pack.cameras) {
        const View view = viewOf(camera, pack.field(), {}, 0);
        const RenderContext renderContext{.view = view,
                                          .viewProjection = view.viewProjection(16.0F / 9),
                                          .pixelsHigh = 1080,
                                          .conditions = &pack.scenarios.front().conditions};
        CountingSink sink;
        crowd.cull(renderContext);
        plants.cull(renderContext);
        crowd.drawBillboards(sink, renderContext);
        const std::size_t crowdQuads = sink.cost.quads;
        for (const auto pass : {&PlantDrawing::drawReeds, &PlantDrawing::drawLeaves, &PlantDrawing::drawImpostors,
                                &PlantDrawing::drawBark}) {
            (plants.*pass)(sink, renderContext);
        }
        for (const Piece& piece : pack.scenery) {
            sink.cost.draws +=
                isInView(renderContext.viewProjection, transformed(piece.model->bounds(), piece.transform))
                    ? piece.model->parts.size()
                    : 0;
        }
        if (sink.cost.quads > most.quads) {
            most = {{sink.cost.quads, most.draws}, camera.name, crowdQuads};
        }
        most.draws = std::max(most.draws, sink.cost.draws);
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
