#include "app/editor/viewport/SpectatorTag.h"

#include <QPainter>

namespace grandstand {

void SpectatorTag::pin(const Pointer& pointer) {
    const auto hit = m_toolbox.picker.seatAt(pointer, SeatSet::Placed);
    m_block = hit ? hit->block->id : Id();
    m_place = hit ? hit->seat.position : glm::vec3(0);
}

const SeatRecord* SpectatorTag::recordIn(const Pack::Crowd& crowd) const {
    for (int first = 0; const Pack::Block& block : crowd.blocks) {
        for (int seat = 0; block.source == m_block && seat < block.seatCount(); ++seat) {
            // The seat of somebody very short lies under its tread.
            if (glm::length(inPlan(block.positionOf(crowd.seats[first + seat]) - m_place)) < 0.05F) {
                return &crowd.seats[first + seat];
            }
        }
        first += block.seatCount();
    }
    return nullptr;
}

QString SpectatorTag::text() const {
    const MatchClock& clock = m_workspace.clock;
    const Shared<Pack>& pack = m_workspace.baking.pack();
    const bool wanted = pack && m_toolbox.isSelecting() && m_workspace.document.selection() == m_block &&
                        !m_workspace.document.inGesture();
    const SeatRecord* seat = wanted ? recordIn(pack->crowd) : nullptr;
    if (seat == nullptr) {
        m_timeline.reset();
        return {};
    }
    if (!m_timeline || &m_timeline->scenario() != clock.scenario()) {
        m_timeline.emplace(pack, clock.scenarioIndex());
    }
    if (clock.heldModeIndex()) {
        return "Every region is held in one mode.";
    }
    const bool isTaken = (seat->fillOrder + 0.5) / 256 < m_timeline->fillOf(seat->region, clock.time());
    return m_timeline->explain(seat->region, clock.time()) + (isTaken ? "" : "\nThis seat is empty.");
}

void SpectatorTag::draw(const OverlayPainter& overlay) const {
    const QString words = text();
    if (const auto pixel = overlay.projection.pixelOf(m_place + toChest); pixel && !words.isEmpty()) {
        overlay.painter.setPen(QPen(Qt::white, 1.5));
        overlay.painter.setBrush(Qt::NoBrush);
        overlay.ring(m_place + toChest, 0.5);
        overlay.tag(*pixel, words);
    }
}

} // namespace grandstand
