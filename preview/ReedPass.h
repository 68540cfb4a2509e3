#pragma once

#include "preview/gl/Geometry.h"
#include "preview/gl/Program.h"
#include "preview/gl/Uploads.h"

namespace grandstand {

/// Draws the reed beds, as cut-outs.
class ReedPass {
public:
    /// `pack` must last until the next call.
    void setPack(const Pack& pack);
    void draw(const FrameContext& context, Programs& programs, Quads& quads) const;

private:
    struct UploadedBed {
        const ReedCards* bed = nullptr;
        std::shared_ptr<Texture> sheet;
        std::shared_ptr<Texture> cards;
    };

    Uploads<Texture> m_textures;
    std::vector<UploadedBed> m_beds;
};

} // namespace grandstand
