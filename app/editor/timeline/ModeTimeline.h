#pragma once

#include "core/runtime/crowd/Reactions.h"

#include <QStringList>

#include <map>

namespace grandstand {

/// What a pack's crowd does in the course of one scenario.
class ModeTimeline {
public:
    ModeTimeline(Shared<Pack> pack, std::size_t scenario);

    const Pack& pack() const { return *m_pack; }
    const Pack::Scenario& scenario() const { return m_scenario; }
    /// Those that have seats, without variants that react as an earlier one does.
    const std::vector<int>& regions() const { return m_regions; }
    /// For each of `regions`, a name that no other lane of the timeline has.
    const QStringList& names() const { return m_names; }
    TeamSide sideOf(int region) const;
    /// `eventText` for one of the pack's events.
    QString textOf(const MatchEvent& event) const;

    /// From time 0 to the end of the match.
    const std::vector<ModeHistory::Change>& changesOf(int region) const;
    /// The region's mode, and on a second line the rule and the event that began it.
    QString explain(int region, double time) const;

    double fillOf(int region, double time) const;
    /// How many of those who support `side` are there.
    double attendance(TeamSide side, double time) const;
    double attendance(double time) const;

private:
    Shared<Pack> m_pack;
    const Pack::Scenario& m_scenario;
    Reactions m_reactions;
    std::vector<MatchEvent> m_goals;
    std::vector<int> m_seatCounts;
    std::vector<int> m_regions;
    QStringList m_names;
    mutable std::map<int, std::vector<ModeHistory::Change>> m_changes;
};

/// Such as "home goal".
QString eventText(std::string_view name, TeamSide team);

} // namespace grandstand
