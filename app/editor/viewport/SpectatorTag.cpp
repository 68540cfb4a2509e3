#include "app/editor/viewport/SpectatorTag.h"

#include <QPainter>

namespace grandstand {

void SpectatorTag::pin(const Pointer& pointer) {
    const auto hit = m_toolbox.ground.seatAt(pointer, SeatSet::Placed);
    m_block = hit ? hit->block->id : Id();
    m_place = hit ? hit->seat.position : glm::vec3(0);
}

const SeatRecord* SpectatorTag::recordIn(const Pack::Crowd& crowd) const {
    for (int first = 0; const Pack::Block& block : crowd.blocks) {
        for (int seat = 0; block.source == m_block && seat < block.seatCount(); ++seat) {
            if (glm::distance(block.positionOf(crowd.seats[first + seat]), m_place) < 0.05F) {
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
        m_story.reset();
        return {};
    }
    if (!m_story || &m_story->scenario() != clock.scenario()) {
        m_story.emplace(pack, clock.scenarioIndex());
    }
    if (clock.heldModeIndex()) {
        return "Every region is held in one mode.";
    }
    const bool isTaken = (seat->rank + 0.5) / 256 < m_story->fillOf(seat->region, clock.time());
    return m_story->explain(seat->region, clock.time()) + (isTaken ? "" : "\nThis seat is empty.");
}

void SpectatorTag::draw(const Sketch& sketch) const {
    const QString words = text();
    if (const auto pixel = sketch.canvas.pixelOf(m_place + toChest); pixel && !words.isEmpty()) {
        sketch.painter.setPen(QPen(Qt::white, 1.5));
        sketch.painter.setBrush(Qt::NoBrush);
        sketch.ring(m_place + toChest, 0.5);
        sketch.tag(*pixel, words);
    }
}

} // namespace grandstand
