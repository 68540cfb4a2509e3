#pragma once

#include "core/runtime/opengl/CrowdDrawing.h"
#include "preview/FrameSettings.h"
#include "preview/software/CrowdHeightBounds.h"
#include "preview/software/Slab.h"

#include <unordered_map>

namespace grandstand {

/// Draws far blocks as slabs, in place of the runtime's billboards.
class SlabDrawing {
public:
    /// Both must last while this draws. Only blocks that have changed are fitted again, and only once a view asks.
    void setBatches(const Batches& batches, const CrowdDrawing& billboards);

    /// Takes out of `draws` the blocks that it will draw.
    void takeFrom(std::vector<CrowdDrawing::BlockDraw>& draws, const FrameContext& context);
    bool isAnyInView() const { return !m_draws.empty(); }

    /// Draws into `states()`.
    void drawStates(DrawSink& sink, const FrameTables& frame, float meshReach);
    void draw(DrawSink& sink, const FrameContext& context);
    const Shared<ShaderTable>& states() const { return m_statePass.states(); }

private:
    struct Fitted {
        /// Null where the block is too irregular.
        Shared<Slab> slab;
        /// Where its seats begin among the places, and its corners in the table of slabs.
        std::uint32_t firstPlace = 0;
        std::uint32_t firstTexel = 0;
    };

    void fitBlocks();
    const Shared<Atlas>& gridFor(const Batch& batch, const FrameContext& context);
    void drawOne(DrawSink& sink, const CrowdDrawing::BlockDraw& draw, const FrameContext& context, int strides);

    /// For up to three strides, for four, and for more.
    std::array<Shader, 3> m_shaders;
    const Batches* m_batches = nullptr;
    const CrowdDrawing* m_billboards = nullptr;
    /// The billboards' states when the blocks were fitted, which are replaced whenever the seats move.
    std::weak_ptr<const ShaderTable> m_fittedTo;
    std::vector<Fitted> m_blocks;
    /// By a hash of all that they depend on.
    std::unordered_map<std::uint64_t, Shared<Slab>> m_known;
    Shared<ShaderTable> m_slabs;
    StatePass m_statePass;
    /// Null until a slab is drawn.
    std::unique_ptr<CrowdHeightBounds> m_heightBounds;
    std::weak_ptr<const Atlas> m_gridsOf;
    /// By level, and null until one is drawn.
    std::vector<Shared<Atlas>> m_grids;
    std::vector<CrowdDrawing::BlockDraw> m_draws;
};

} // namespace grandstand
