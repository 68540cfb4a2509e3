#pragma once

#include "core/runtime/crowd/BillboardLayout.h"
#include "core/runtime/crowd/CrowdFrame.h"
#include "core/runtime/crowd/CrowdHeightBounds.h"
#include "core/runtime/drawing/DrawSink.h"

namespace grandstand {

/// Draws the spectators: first works out those in view into the state texture, then draws their billboards from it.
/// Only `setCrowd` allocates.
class CrowdDrawing {
public:
    /// `crowd` must have its atlas, and last until the next call has returned. What it shares with the last keeps its
    /// texture, so new paint or a new table lays out no billboards.
    void setCrowd(const Pack::Crowd& crowd);

    /// Chooses what to draw. `form` overrides the choice of form.
    void cull(const RenderContext& renderContext, std::optional<BillboardForm> form = {});
    /// After `cull`: leaves out of the billboards' textures the finest levels of the atlas, until a view needs them.
    /// They are most of its memory. It is for a sink that heeds `TextureData::firstLevel`.
    void fitLevelsTo(const RenderContext& renderContext);
    bool isAnyInView() const { return !m_seen.empty(); }

    /// Draws into `states()`.
    void drawStates(DrawSink& sink, const CrowdFrame& frame);
    void drawBillboards(DrawSink& sink, const RenderContext& renderContext,
                        std::optional<BillboardForm> only = {}) const;

    const TextureData& states() const { return m_states; }
    const std::vector<Chunk>& chunks() const { return m_chunks; }
    /// Leaves a chunk out until it is shown again.
    void setHidden(std::size_t chunk, bool hidden) { m_hidden[chunk] = hidden; }
    /// What it needs where `RenderContext::simplifies` is off.
    void listNeeds(DrawingNeeds& needs) const;

private:
    struct Seen {
        float distance = 0;
        const Chunk* chunk = nullptr;
        BillboardForm form = BillboardForm::Single;
    };

    struct SlabLevel {
        TextureData colors;
        TextureData masks;
    };

    void layOut(const Pack::Crowd& crowd);
    void setAtlas(const Shared<Atlas>& atlas);
    BillboardRange placesOf(const Seen& seen) const;
    void useSpectatorShader(DrawSink& sink, const Shader& shader, const RenderContext& renderContext) const;
    void drawSlab(DrawSink& sink, const Seen& seen, const RenderContext& renderContext, int strides) const;
    void drawSlabs(DrawSink& sink, const RenderContext& renderContext) const;
    void bindSeats(DrawSink& sink) const;
    void setBehaviour(DrawSink& sink, const CrowdFrame& frame) const;

    Shader m_spectators{"spectators"};
    Shader m_singleBillboard{"billboard"};
    Shader m_sharedBillboard{"billboard", "SHARED"};
    /// For up to three strides, for four, and for more.
    std::array<Shader, 3> m_slabShaders{{{"slab", "THREE_STRIDES"}, {"slab", "FOUR_STRIDES"}, {"slab"}}};

    const Pack::Crowd* m_crowd = nullptr;
    BillboardLayouts m_layouts;
    std::vector<Chunk> m_chunks;
    CrowdHeightBounds m_heightBounds;
    TextureData m_seats;
    TextureData m_display;
    TextureData m_places;
    TextureData m_billboards;
    TextureData m_slabs;
    TextureData m_blocks;
    TextureData m_persons;
    TextureData m_spriteTops;
    TextureData m_colors;
    TextureData m_masks;
    /// The first level of those two, once it has been fitted.
    std::optional<int> m_fittedLevel;
    /// The coarser levels of the atlas.
    std::vector<SlabLevel> m_slabLevels;
    TextureData m_modes;
    TextureData m_regions;
    TextureData m_states;

    std::vector<bool> m_hidden;
    /// Nearest first.
    std::vector<Seen> m_seen;
    std::vector<bool> m_rowsInView;
};

} // namespace grandstand
