#pragma once

#include "preview/gl/ModelUploads.h"
#include "preview/gl/Program.h"

namespace grandstand {

/// Draws stands, pitch and models.
class SceneryPass {
public:
    void setPack(const Pack& pack);
    /// Draws the parts of one opacity, nearest piece first.
    void draw(const FrameContext& context, Programs& programs, Opacity opacity);
    /// The depths of the opaque parts that cast shadows.
    void drawCasters(const FrameContext& context, Programs& programs);
    Bounds casterBounds() const;
    void addOccluders(const FrameContext& context, Occlusion& occlusion) const;

private:
    struct Placed {
        std::shared_ptr<UploadedModel> model;
        glm::mat4 transform;
        Bounds bounds;
        /// Drawn only while the eye is within it.
        bool encloses = false;
        /// May be null.
        std::shared_ptr<UploadedModel> distant;
    };

    ModelUploads m_uploads;
    std::vector<Placed> m_pieces;
};

} // namespace grandstand
