#pragma once

#include "app/editor/document/BackgroundBaker.h"

#include <QElapsedTimer>

namespace grandstand {

/// How many seconds before an event a jump to it lands.
inline constexpr double leadIn = 4;

/// Whether an event is more than the run of play.
bool isNotable(EventKind kind);

/// Such as "45:30", or with `tenths` "45:30.2".
QString clockText(double time, bool tenths = false);

/// Which moment of which scenario the editor shows. None of it is saved with the project.
class MatchClock : public QObject {
    Q_OBJECT

public:
    MatchClock(const Document& document, const BackgroundBaker& baking);

    double time() const { return m_time; }
    double duration() const;
    void seek(double time);
    /// Also ends a loop that it leaves.
    void jumpTo(double time);
    /// Jumps to a few seconds before the next or the previous goal or wave.
    void seekHighlight(bool forwards);
    /// Likewise for any event that is more than the run of play.
    void seekEvent(bool forwards);

    /// The range that play keeps to, if any.
    const std::optional<Range>& loop() const { return m_loop; }
    /// Its ends may come in either order.
    void setLoop(std::optional<Range> loop);

    bool isPlaying() const { return m_ticker.isActive(); }
    void setPlaying(bool playing);
    void setSpeed(double speed) { m_speed = speed; }

    /// Which of the pack's scenarios plays.
    std::size_t scenarioIndex() const;
    /// Null while there is no pack.
    const Pack::Scenario* scenario() const;
    /// Ends a loop over another scenario.
    void chooseScenario(const std::string& name);

    /// The mode in which every region is held, or none.
    const Id& heldMode() const { return m_heldMode; }
    std::optional<int> heldModeIndex() const;
    void holdMode(const Id& mode);

signals:
    void moved();
    /// Of anything but the time.
    void stateChanged();

private:
    void advance(double seconds);
    void seekBefore(bool forwards, bool (*isWanted)(EventKind));

    const BackgroundBaker& m_baking;
    std::optional<Range> m_loop;
    double m_time = 0;
    double m_speed = 1;
    std::string m_scenario;
    Id m_heldMode;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace grandstand
