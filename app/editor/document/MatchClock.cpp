#include "app/editor/document/MatchClock.h"

namespace grandstand {

bool isNotable(EventKind kind) {
    using enum EventKind;
    constexpr std::array routine{Pass, Turnover, Attack, ThrowIn, Out, Beat};
    return std::ranges::count(routine, kind) == 0;
}

QString clockText(double time, bool tenths) {
    constexpr double roundingSlack = 1e-6;
    const auto count = static_cast<int>(time * 10 + roundingSlack);
    return QString::asprintf("%02d:%02d.%d", count / 600, count / 10 % 60, count % 10).chopped(tenths ? 0 : 2);
}

MatchClock::MatchClock(const Document& document, const BackgroundBaker& baking) : m_baking(baking) {
    constexpr int tickerMilliseconds = 16;
    m_ticker.setInterval(tickerMilliseconds);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        const double elapsed = static_cast<double>(m_sinceTick.restart()) / 1000;
        if (scenario() != nullptr) {
            advance(elapsed * m_speed);
        }
    });
    connect(&document, &Document::replaced, this, [this] {
        m_scenario.clear();
        m_loop.reset();
        holdMode({});
        seek(0);
    });
    connect(&document, &Document::changed, this, [this, &document] {
        if (!m_heldMode.empty() && document.project().modes.find(m_heldMode) == nullptr) {
            holdMode({});
        }
    });
    // The scenario whose settings are on show is the one that plays.
    const auto followSelection = [this, &document] {
        const Path path = document.selectedPath();
        if (path.size() > 1 && path[1].as<Scenario>() != nullptr) {
            chooseScenario(path[1].item->name);
        }
    };
    connect(&document, &Document::selectionChanged, this, followSelection);
    connect(&document, &Document::changed, this, followSelection);
    connect(&baking, &BackgroundBaker::baked, this, &MatchClock::stateChanged);
}

double MatchClock::duration() const {
    constexpr double ninetyMinutes = 5400;
    return scenario() != nullptr && scenario()->match.duration() > 0 ? scenario()->match.duration() : ninetyMinutes;
}

void MatchClock::seek(double time) {
    m_time = std::clamp(time, 0.0, duration());
    emit moved();
}

void MatchClock::jumpTo(double time) {
    if (m_loop && (time < m_loop->low || time >= m_loop->high)) {
        setLoop({});
    }
    seek(time);
}

void MatchClock::advance(double seconds) {
    const double time = m_time + seconds;
    const bool leavesLoop = m_loop && (time < m_loop->low || time >= std::min(m_loop->high, duration()));
    seek(leavesLoop ? m_loop->low : time);
    setPlaying(m_time < duration());
}

void MatchClock::setLoop(std::optional<Range> loop) {
    constexpr double shortest = 0.5;
    if (loop) {
        const double low = std::clamp(std::min(loop->low, loop->high), 0.0, std::max(0.0, duration() - shortest));
        loop = {low, std::max(low + shortest, std::min(std::max(loop->low, loop->high), duration()))};
    }
    m_loop = loop;
    emit stateChanged();
}

void MatchClock::seekHighlight(bool forwards) {
    seekBefore(forwards, [](EventKind kind) { return kind == EventKind::Goal || kind == EventKind::Wave; });
}

void MatchClock::seekEvent(bool forwards) {
    seekBefore(forwards, isNotable);
}

void MatchClock::seekBefore(bool forwards, bool (*isWanted)(EventKind)) {
    if (scenario() == nullptr) {
        return;
    }
    double found = forwards ? m_time : 0;
    for (const MatchEvent& event : scenario()->match.events) {
        const double start = event.time - leadIn;
        if (!isWanted(event.kind)) {
            continue;
        }
        if (forwards ? start > m_time && found == m_time : start < m_time - 2) {
            found = start;
        }
    }
    jumpTo(found);
}

void MatchClock::setPlaying(bool playing) {
    if (playing == isPlaying()) {
        return;
    }
    if (playing) {
        m_time = m_time < duration() ? m_time : 0;
        m_sinceTick.start();
        m_ticker.start();
    } else {
        m_ticker.stop();
    }
    emit stateChanged();
}

std::size_t MatchClock::scenarioIndex() const {
    if (!m_baking.pack()) {
        return 0;
    }
    const auto& scenarios = m_baking.pack()->scenarios;
    const auto found = std::ranges::find(scenarios, m_scenario, &Pack::Scenario::name);
    return found == scenarios.end() ? 0 : found - scenarios.begin();
}

const Pack::Scenario* MatchClock::scenario() const {
    return m_baking.pack() ? &m_baking.pack()->scenarios[scenarioIndex()] : nullptr;
}

void MatchClock::chooseScenario(const std::string& name) {
    if (scenario() != nullptr && scenario()->name != name) {
        m_loop.reset();
    }
    m_scenario = name;
    emit stateChanged();
}

std::optional<int> MatchClock::heldModeIndex() const {
    const int index = m_baking.project().modes.indexOf(m_heldMode);
    return index < 0 ? std::nullopt : std::optional(index);
}

void MatchClock::holdMode(const Id& mode) {
    m_heldMode = mode;
    emit stateChanged();
}

} // namespace grandstand
