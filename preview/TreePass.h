#pragma once

#include "core/runtime/TreeDetail.h"
#include "preview/ModelUploads.h"
#include "preview/gl/Program.h"

namespace grandstand {

/// Draws the planted trees.
class TreePass {
public:
    /// `pack` must last until the next call.
    void setPack(const Pack& pack);
    /// Comes first in each frame.
    void chooseLevels(const FrameContext& context);
    /// Cut-outs: the leaves of near trees, and the impostors of far ones.
    void drawFoliage(const FrameContext& context, Programs& programs, Quads& quads);
    void drawBark(const FrameContext& context, Programs& programs);
    /// The depths of the impostors that the sun sees.
    void drawCasters(const FrameContext& context, Programs& programs, Quads& quads);

private:
    struct UploadedGroup {
        std::shared_ptr<Texture> sheet;
        std::shared_ptr<Texture> leaves;
        /// Null where the group has none.
        std::shared_ptr<Texture> corners;
        std::string defines;
    };
    struct UploadedImpostor {
        std::shared_ptr<Texture> colors;
        std::shared_ptr<Texture> normals;
    };
    struct UploadedSpecies {
        std::vector<std::shared_ptr<UploadedModel>> bark;
        std::vector<UploadedGroup> groups;
        std::vector<UploadedImpostor> impostors;
    };
    struct Placed {
        const TreeRecord* record = nullptr;
        glm::mat4 model;
        Bounds bounds;
    };
    struct Seen {
        const Placed* tree = nullptr;
        float distance = 0;
        int level = 0;
    };

    const Pack::Species& speciesOf(const Placed& tree) const { return m_pack->species[tree.record->species]; }
    void place(Program& program, const Placed& tree, const FrameContext& context) const;
    void drawLeaves(const Seen& seen, const FrameContext& context, Programs& programs, Quads& quads) const;
    /// `back` points from the tree to whoever sees it. Without an impostor for the season, another stands in.
    void drawCard(Program& program, const Placed& tree, glm::vec3 back, const FrameContext& context,
                  Quads& quads) const;

    const Pack* m_pack = nullptr;
    ModelUploads m_models;
    Uploads<Texture> m_textures;
    std::vector<UploadedSpecies> m_species;
    std::vector<Placed> m_trees;
    /// Nearest first.
    std::vector<Seen> m_seen;
};

} // namespace grandstand
