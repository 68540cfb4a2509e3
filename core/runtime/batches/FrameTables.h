#pragma once

#include "core/runtime/crowd/CrowdFrame.h"
#include "core/runtime/plants/Wind.h"
#include "core/runtime/tables/ShaderTable.h"

namespace grandstand {

/// All that changes from one frame to the next. It knows no camera, so every view and every pass shares it.
/// Only the constructor allocates.
class FrameTables {
public:
    /// `pack` must outlive this.
    explicit FrameTables(const Pack& pack);

    void update(const Moment& moment);

    /// These three are for after an update.
    const CrowdFrame& crowd() const { return *m_crowd; }
    const WindFrame& wind() const { return m_wind; }
    Season season() const { return m_season; }
    bool isFilled() const { return m_crowd != nullptr; }

    /// `gs_frame`, `gs_modes` and `gs_regions`. Their texels never move.
    std::array<Shared<ShaderTable>, 3> tables() const { return {m_frame, m_modes, m_regions}; }
    const ShaderTable& frame() const { return *m_frame; }
    /// The same three as of the update before, for motion vectors. After the first update they equal it.
    const std::array<ShaderTable, 3>& previous() const { return m_previous; }

private:
    void keepAsPrevious();

    const Pack& m_pack;
    CrowdPlayer m_player;
    const CrowdFrame* m_crowd = nullptr;
    WindFrame m_wind;
    Season m_season = Season::Summer;
    std::shared_ptr<ShaderTable> m_frame;
    std::shared_ptr<ShaderTable> m_modes;
    std::shared_ptr<ShaderTable> m_regions;
    std::array<ShaderTable, 3> m_previous;
};

} // namespace grandstand
