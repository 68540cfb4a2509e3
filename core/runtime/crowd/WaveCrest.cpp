#include "core/runtime/crowd/WaveCrest.h"

namespace grandstand {

WaveCrest::WaveCrest(const Pack::Crowd& crowd) : m_crowd(crowd) {
    for (const Pack::Rule& rule : crowd.rules) {
        m_startsWave[rule.event] = m_startsWave[rule.event] || rule.mode == crowd.waveMode;
    }
    for (std::size_t firstSeat = 0; const Pack::Block& block : crowd.blocks) {
        if (block.seatCount() > 0) {
            const SeatRecord& seat = crowd.seats[firstSeat + block.leadSeat()];
            m_leadSeats.push_back({crowd.field.toField(inPlan(block.positionOf(seat))), unpackTurns(seat.wave)});
        }
        firstSeat += block.seatCount();
    }
}

double WaveCrest::lapsAt(std::span<const MatchEvent> events, double time) {
    if (m_crowd.waveMode < 0) {
        return 0;
    }
    const Pack::Mode& mode = m_crowd.modes[m_crowd.waveMode];
    const double lapSeconds = m_crowd.waveKind == WaveKind::Ring ? mode.period : m_crowd.waveLap / m_crowd.waveSpeed;
    // The wave still shows while the resting mode blends in over it.
    const double earliest = time - mode.duration - m_crowd.modes[m_crowd.restMode].blend - m_crowd.personalDelay;
    auto event = std::make_reverse_iterator(std::ranges::upper_bound(events, time, {}, &MatchEvent::time));
    event = std::find_if(event, events.rend(), [&](const MatchEvent& each) {
        return each.time <= earliest || m_startsWave[static_cast<std::size_t>(each.kind)];
    });
    if (event == events.rend() || event->time <= earliest || event->placed == 0 || m_leadSeats.empty()) {
        return time / lapSeconds;
    }
    if (!m_lastStart || m_lastStart->place != event->place) {
        const auto distance = [&](const Start& seat) { return glm::distance(seat.place, event->place); };
        m_lastStart = {event->place, std::ranges::min(m_leadSeats, {}, distance).alongWave};
    }
    return m_lastStart->alongWave + (time - event->time) / lapSeconds;
}

} // namespace grandstand
