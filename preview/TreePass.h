#pragma once

#include "core/runtime/Foliage.h"
#include "preview/ModelUploads.h"
#include "preview/gl/Program.h"

namespace grandstand {

/// Draws the planted trees.
class TreePass {
public:
    /// `pack` must last until the next call.
    void setPack(const Pack& pack);
    void drawBark(const FrameContext& context, Programs& programs);
    void drawLeaves(const FrameContext& context, Programs& programs, Quads& quads);

private:
    struct UploadedGroup {
        std::shared_ptr<Texture> sheet;
        std::shared_ptr<Texture> leaves;
    };
    struct UploadedSpecies {
        std::vector<std::shared_ptr<UploadedModel>> bark;
        std::vector<UploadedGroup> groups;
    };
    struct Seen {
        float distance = 0;
        std::uint32_t species = 0;
        glm::mat4 model;
        TreeDetail detail;
    };

    /// Nearest first.
    std::vector<Seen> treesInView(const FrameContext& context) const;
    void place(Program& program, const Seen& tree, const FrameContext& context) const;

    const Pack* m_pack = nullptr;
    ModelUploads m_models;
    Uploads<Texture> m_textures;
    std::vector<UploadedSpecies> m_species;
};

} // namespace grandstand
