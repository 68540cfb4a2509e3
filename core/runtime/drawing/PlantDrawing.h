#pragma once

#include "core/base/UploadCache.h"
#include "core/runtime/drawing/DrawSink.h"

#include <optional>

namespace grandstand {

/// Draws the planted trees and the reeds. Only `setPack` allocates.
class PlantDrawing {
public:
    /// `pack` must have its atlases, and last until the next call has returned.
    void setPack(const Pack& pack);

    /// Chooses the trees to draw, and their levels of detail unless `level` does.
    void cull(const RenderContext& renderContext, std::optional<int> level = {});

    // Cut-outs.
    void drawLeaves(DrawSink& sink, const RenderContext& renderContext) const;
    void drawImpostors(DrawSink& sink, const RenderContext& renderContext) const;
    void drawReeds(DrawSink& sink, const RenderContext& renderContext) const;
    /// The impostors that the sun sees, for a context whose projection is the sun's.
    void drawCasters(DrawSink& sink, const RenderContext& renderContext) const;

    void drawBark(DrawSink& sink, const RenderContext& renderContext) const;

    /// From 0 to `impostorLevel`.
    int levelOf(std::size_t tree, const RenderContext& renderContext) const;
    const Bounds& boundsOf(std::size_t tree) const { return m_trees[tree].bounds; }
    void listNeeds(DrawingNeeds& needs) const;

private:
    struct CutoutTextures {
        TextureRef colors;
        /// Of leaves or reeds, or an impostor's normals.
        TextureRef records;
        /// Null unless leaves have them.
        TextureRef corners;
        Shader shader;
    };

    struct SpeciesTextures {
        std::vector<CutoutTextures> groups;
        std::vector<CutoutTextures> impostors;
    };

    struct PlacedTree {
        const TreeRecord* record = nullptr;
        glm::mat4 model;
        Bounds bounds;
    };

    struct Seen {
        const PlacedTree* tree = nullptr;
        float distance = 0;
        int level = 0;
    };

    const Pack::Species& speciesOf(const PlacedTree& tree) const { return m_pack->species[tree.record->species]; }
    void place(DrawSink& sink, const PlacedTree& tree, const RenderContext& renderContext) const;
    void drawLeavesOf(DrawSink& sink, const Seen& seen, const RenderContext& renderContext) const;
    /// `back` points from the tree to whoever sees it. Without an impostor for the season, it uses another.
    void drawBillboard(DrawSink& sink, const PlacedTree& tree, glm::vec3 back,
                       const RenderContext& renderContext) const;

    Shader m_bark{"mesh", "SWAYING TEXTURED CUTOUT"};
    Shader m_impostor{"impostor"};
    Shader m_caster{"impostor", "CASTING"};
    Shader m_reed{"reed"};

    const Pack* m_pack = nullptr;
    UploadCache<TextureData> m_textures;
    std::vector<SpeciesTextures> m_species;
    std::vector<CutoutTextures> m_beds;
    std::vector<PlacedTree> m_trees;
    /// Nearest first.
    std::vector<Seen> m_seen;
};

} // namespace grandstand
