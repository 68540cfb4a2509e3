#pragma once

#include "core/runtime/opengl/StatePass.h"

namespace grandstand {

/// How many spare rows of the states the meshes of `crowd` need for their poses.
int poseRowsOf(const Pack::Crowd& crowd);

/// Draws the characters' meshes: first each instance's bones into the spare rows of the states, and then the meshes
/// from those. Only `setBatches` allocates.
class CharacterDrawing {
public:
    /// Both must last while this draws.
    void setBatches(const Batches& batches, const StatePass& states);

    /// Into the states. The batches must have meshes, or `choice` none.
    void drawPoses(DrawSink& sink, const MeshChoice& choice, const FrameTables& frame);
    void drawMeshes(DrawSink& sink, const MeshChoice& choice) const;

    void listNeeds(DrawingNeeds& needs) const;

private:
    void useWithTables(DrawSink& sink, const Shader& shader) const;

    Shader m_poses{"characterPoses"};
    Shader m_meshes{"character"};
    const Batches* m_batches = nullptr;
    const StatePass* m_states = nullptr;
    int m_rowsPerPose = 0;
    std::shared_ptr<ShaderTable> m_seats;
};

} // namespace grandstand
