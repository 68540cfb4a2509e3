#pragma once

#include "app/editor/timeline/ModeTimeline.h"
#include "app/editor/tools/Toolbox.h"

namespace grandstand {

/// Says why the spectator who was clicked last is in their mode, for as long as their block is selected.
class SpectatorTag {
public:
    SpectatorTag(const Workspace& workspace, const Toolbox& toolbox) : m_workspace(workspace), m_toolbox(toolbox) {}

    /// A click on no spectator takes the tag away.
    void pin(const Pointer& pointer);
    /// Empty while there is no tag.
    QString text() const;
    void draw(const OverlayPainter& overlay) const;

private:
    /// Null once the seat has moved or gone.
    const SeatRecord* recordIn(const Pack::Crowd& crowd) const;

    const Workspace& m_workspace;
    const Toolbox& m_toolbox;
    Id m_block;
    glm::vec3 m_place{0};
    mutable std::optional<ModeTimeline> m_timeline;
};

} // namespace grandstand
