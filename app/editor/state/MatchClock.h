#pragma once

#include "app/editor/state/Baking.h"

#include <QElapsedTimer>

namespace grandstand {

/// Which moment of which scenario the editor shows. None of it is saved with the project.
class MatchClock : public QObject {
    Q_OBJECT

public:
    MatchClock(const Document& document, const Baking& baking);

    double time() const { return m_time; }
    double duration() const;
    void seek(double time);
    /// Jumps to a few seconds before the next or the previous goal or wave.
    void seekHighlight(bool forwards);

    bool isPlaying() const { return m_ticker.isActive(); }
    void setPlaying(bool playing);
    void setSpeed(double speed) { m_speed = speed; }

    /// Which of the pack's scenarios plays.
    std::size_t scenarioIndex() const;
    /// Null while there is no pack.
    const Pack::Scenario* scenario() const;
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
    const Baking& m_baking;
    double m_time = 0;
    double m_speed = 1;
    std::string m_scenario;
    Id m_heldMode;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace grandstand
