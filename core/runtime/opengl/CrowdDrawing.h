#pragma once

#include "core/runtime/opengl/CharacterDrawing.h"

namespace grandstand {

/// The defines that leave out of a program the kind of person that `crowd` lacks.
std::string definesForPeopleOf(const Pack::Crowd& crowd);

/// Draws the batches of spectators: first their states, then their billboards. Only `setBatches` allocates.
class CrowdDrawing {
public:
    struct BlockDraw {
        std::uint32_t block = 0;
        BillboardForm form = BillboardForm::Single;
        float distance = 0;
    };

    /// `batches` must last while this draws. `before` is the crowd of the last call, or null. New paint or a new table
    /// lays out no billboards.
    void setBatches(const Batches& batches, const Pack::Crowd* before = nullptr);

    /// Chooses a form for each block that `culling` has in view. The caller may change or remove entries.
    std::vector<BlockDraw>& chooseForms(const Culling& culling, const CullingView& view);

    /// Draws into `states()`. Characters within `meshReach` are left to `characters()`.
    void drawStates(DrawSink& sink, const FrameTables& frame, float meshReach);
    void drawBillboards(DrawSink& sink, std::optional<BillboardForm> only = {}) const;

    CharacterDrawing& characters() { return m_characters; }
    const Shared<ShaderTable>& states() const { return m_statePass.states(); }
    const std::vector<BlockBillboards>& blocks() const { return m_blocks; }
    void listNeeds(DrawingNeeds& needs) const;

private:
    Shader m_singleBillboard;
    Shader m_sharedBillboard;
    const Batches* m_batches = nullptr;
    std::vector<BlockBillboards> m_blocks;
    Shared<ShaderTable> m_billboards;
    StatePass m_statePass;
    CharacterDrawing m_characters;
    /// Nearest first.
    std::vector<BlockDraw> m_draws;
};

} // namespace grandstand
