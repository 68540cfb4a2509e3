#include "app/editor/timeline/ModeTimeline.h"

#include "app/editor/document/MatchClock.h"
#include "app/editor/widgets/Text.h"
#include "core/runtime/crowd/Attendance.h"

namespace grandstand {

ModeTimeline::ModeTimeline(Shared<Pack> pack, std::size_t scenario)
    : m_pack(std::move(pack)), m_scenario(m_pack->scenarios[scenario]), m_reactions(m_pack->crowd),
      m_goals(goalsAmong(*m_scenario.match.events)), m_seatCounts(m_pack->crowd.regions.size()) {
    const QStringList otherLanes{"Log", "Script", "Play", "Crowd"};
    for (const SeatRecord& seat : m_pack->crowd.seats) {
        ++m_seatCounts[seat.region];
    }
    for (int region = 0; region < std::ssize(m_seatCounts); ++region) {
        const auto& all = m_pack->crowd.regions;
        const auto reactsAlike = [&](int other) {
            const auto traits = [](const Pack::Region& each) {
                return std::tie(each.name, each.cards, each.team, each.passion);
            };
            return traits(all[other]) == traits(all[region]);
        };
        if (m_seatCounts[region] > 0 && std::ranges::none_of(m_regions, reactsAlike)) {
            m_regions.push_back(region);
            // Seats that hold cards answer more rules than the rest of their region.
            const QString name = qt(all[region].name) + (all[region].cards ? " (cards)" : "");
            QString free = name;
            for (int number = 2; m_names.contains(free) || otherLanes.contains(free); ++number) {
                free = name + " (" + QString::number(number) + ")";
            }
            m_names += free;
        }
    }
}

TeamSide ModeTimeline::sideOf(int region) const {
    return m_pack->crowd.regions[region].sideIn(m_scenario.conditions);
}

const std::vector<ModeHistory::Change>& ModeTimeline::changesOf(int region) const {
    const auto [entry, isNew] = m_changes.try_emplace(region);
    if (isNew) {
        entry->second =
            m_reactions.changesOf(region, m_scenario.conditions, *m_scenario.match.events, m_scenario.match.duration());
    }
    return entry->second;
}

QString ModeTimeline::explain(int region, double time) const {
    const Pack::Crowd& crowd = m_pack->crowd;
    const ModeCause cause = m_reactions.causeAt(region, m_scenario.conditions, *m_scenario.match.events, time);
    const QString mode = qt(crowd.regions[region].name).left(40) + ": " + qt(crowd.modes[cause.mode].name).left(40);
    if (cause.rule < 0) {
        return mode + "\nNo rule applies.";
    }
    const Pack::Rule& rule = crowd.rules[cause.rule];
    return mode + QString("\nRule %1 (%2, %3), set off by the %4 at %5.")
                      .arg(QString::number(cause.rule + 1), qt(crowd.events[rule.event]),
                           qt(relationNames[static_cast<std::size_t>(rule.relation)]), textOf(cause.event),
                           clockText(cause.event.time, true));
}

double ModeTimeline::fillOf(int region, double time) const {
    const Pack::Crowd& crowd = m_pack->crowd;
    return fillAt(crowd, crowd.regions[region].occupancy * m_scenario.conditions.attendance, sideOf(region), m_goals,
                  time);
}

double ModeTimeline::attendance(TeamSide side, double time) const {
    double count = 0;
    for (int region = 0; region < std::ssize(m_seatCounts); ++region) {
        count += sideOf(region) == side ? m_seatCounts[region] * fillOf(region, time) : 0;
    }
    return count;
}

double ModeTimeline::attendance(double time) const {
    return attendance(TeamSide::Home, time) + attendance(TeamSide::Away, time) + attendance(TeamSide::None, time);
}

QString ModeTimeline::textOf(const MatchEvent& event) const {
    return eventText(m_pack->crowd.events[static_cast<std::size_t>(event.kind)], event.team);
}

QString eventText(std::string_view name, TeamSide team) {
    return team == TeamSide::None ? qt(name) : qt(teamSideNames[static_cast<std::size_t>(team)]) + " " + qt(name);
}

} // namespace grandstand
