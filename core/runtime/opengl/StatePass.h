#pragma once

#include "core/runtime/crowd/BillboardLayout.h"
#include "core/runtime/opengl/DrawSink.h"

namespace grandstand {

/// Works out spectators once a view, into a texel each, so that several of them can share a quad.
class StatePass {
public:
    StatePass() = default;
    /// `shader` may be one that writes more into a state. `spareRows` follow those of the places in `states()`.
    StatePass(const std::vector<BillboardSeat>& places, Shader shader, int spareRows = 0);

    /// Asks for these places in the next `draw`.
    void include(BillboardRange places);
    /// Draws into `states()`. `batch` is any batch of spectators. Characters within `meshReach` are left out.
    void draw(DrawSink& sink, const Batch& batch, const FrameTables& frame, float meshReach);

    const Shared<ShaderTable>& places() const { return m_places; }
    const Shared<ShaderTable>& states() const { return m_states; }
    const Shader& shader() const { return m_shader; }

private:
    Shader m_shader;
    Shared<ShaderTable> m_places;
    Shared<ShaderTable> m_states;
    std::vector<bool> m_includedRows;
};

} // namespace grandstand
