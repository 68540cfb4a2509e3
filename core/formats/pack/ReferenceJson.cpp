#include "core/formats/pack/ReferenceJson.h"

#include "core/base/Hash.h"
#include "core/runtime/crowd/Spectator.h"
#include "core/runtime/plants/LeafOrientation.h"
#include "core/runtime/plants/Wind.h"

#include <nlohmann/json.hpp>

namespace grandstand {
namespace {

using ReferenceJson = nlohmann::ordered_json;

constexpr std::size_t seatsPerMoment = 32;
constexpr std::size_t leavesPerGroup = 4;
constexpr std::size_t treesPerMoment = 4;

/// In eighths of a tree's height, from its top down to where the sway of its limbs fades out.
constexpr std::array<glm::vec3, 4> swayPoints{{{2, 6, -1}, {-3, 1, 2}, {1, 8, 0.5F}, {-1, 3, -3}}};

const std::vector<MatchEvent> referenceEvents{
    {2, {}, EventKind::KickOff, TeamSide::Home}, {20, {}, EventKind::Attack, TeamSide::Home},
    {24, {}, EventKind::Goal, TeamSide::Home},   {50, {}, EventKind::Wave},
    {110, {}, EventKind::Miss, TeamSide::Away},  {130, {}, EventKind::Lull},
    {200, {}, EventKind::Goal, TeamSide::Home},  {260, {}, EventKind::Goal, TeamSide::Home},
    {7000, {}, EventKind::Goal, TeamSide::Away}};

struct Glance {
    double time;
    /// Listed in field space.
    glm::vec3 eye;
    /// In a tree's own space.
    glm::vec3 leafEye;
};

/// At rest, under a display, blending, celebrating, in a wave, dismayed, chanting, thinning out, and in extra time.
constexpr std::array<Glance, 9> glances{{{1.13, {0, 18, 60}, {0, 2, 30}},
                                         {6.37, {-120, 125, 165}, {22, 9, -14}},
                                         {24.41, {3, 4, -20}, {-9, 1.5F, 4}},
                                         {27.19, {70, 9, 5}, {1, 60, 2}},
                                         {63.07, {0, 250, 1}, {-40, 25, -40}},
                                         {111.53, {-58, 2, 30}, {0.5F, 7, 0.5F}},
                                         {137.71, {10, 30, -80}, {14, 3, 14}},
                                         {371.29, {0, 18, 60}, {-3, 14, -20}},
                                         {7003.83, {45, 6, -30}, {80, 4, 0}}}};

ReferenceJson jsonOf(glm::vec3 point) {
    const glm::dvec3 tidy = rounded(glm::dvec3(point), 1e5);
    return {tidy.x, tidy.y, tidy.z};
}

std::vector<BallKey> referenceBall(glm::vec2 field) {
    const auto key = [&](float time, glm::vec2 share, bool inPlay) {
        // Zones are drawn in round numbers. Off those, rounding never has to choose between two that are equally near.
        const glm::vec2 place = glm::round(share * field) + glm::vec2(0.137F, 0.291F);
        return BallKey{time, atHeight(place, 0), place + glm::vec2(2, -1), 0, inPlay};
    };
    return {key(0, {0, 0}, true),  key(10, {-0.3F, 0.3F}, true),    key(25, {0.5F, 0.05F}, false),
            key(55, {0, 0}, true), key(120, {-0.45F, -0.3F}, true), key(400, {0.3F, 0.35F}, true)};
}

class Sampler {
public:
    Sampler(const Pack& pack, const MatchInputs& inputs)
        : m_pack(pack), m_conditions(pack.scenarios.front().conditions), m_inputs(inputs),
          m_seatsOfRegions(pack.crowd.regions.size()) {
        std::size_t end = 0;
        for (const Pack::Block& block : pack.crowd.blocks) {
            m_blockEnds.push_back(end += block.seatCount());
        }
        for (std::size_t seat = 0; seat < pack.crowd.seats.size(); ++seat) {
            m_seatsOfRegions[pack.crowd.seats[seat].region].push_back(seat);
        }
        std::erase_if(m_seatsOfRegions, [](const auto& seats) { return seats.empty(); });
    }

    ReferenceJson at(const Glance& glance, std::size_t salt) const {
        const CrowdFrame frame = frameAt(glance.time, glance.eye);
        std::vector<double> excitement;
        std::vector<double> fill;
        std::vector<int> modes;
        for (std::size_t region = 0; region < frame.regions.size(); ++region) {
            excitement.push_back(rounded<double>(excitementOf(m_pack.crowd, frame, region), 1e5));
            const RegionFrame& now = frame.regions[region];
            fill.push_back(rounded<double>(now.fill, 1e5));
            modes.push_back(now.latestMode());
        }
        const glm::dvec4 phases = rounded(glm::degrees(glm::dvec4(windAt(m_conditions, glance.time).phases)), 1e4);
        return {{"time", glance.time},
                {"eye", jsonOf(glance.eye)},
                {"leafEye", jsonOf(glance.leafEye)},
                {"focus", {rounded<double>(frame.focus.x, 1e5), rounded<double>(frame.focus.y, 1e5)}},
                {"crest", rounded<double>(frame.crest, 1e6)},
                {"windPhases", {phases.x, phases.y, phases.z, phases.w}},
                {"excitement", excitement},
                {"fill", fill},
                {"modes", modes},
                {"spectators", spectators(glance, frame, salt)},
                {"leaves", leaves(glance.leafEye, salt)},
                {"trees", trees(glance.time, salt)}};
    }

private:
    CrowdFrame frameAt(double time, glm::vec3 eye) const {
        return CrowdPlayer(m_pack.crowd).evaluate({m_inputs, m_conditions, time, eye});
    }

    Spectator spectator(const CrowdFrame& frame, std::size_t seat, glm::vec3 eye) const {
        const auto block = static_cast<std::size_t>(std::ranges::upper_bound(m_blockEnds, seat) - m_blockEnds.begin());
        return spectatorAt(m_pack.crowd, frame, block, seat, eye);
    }

    /// Up to half are each from a region of its own, so that a small card display or terrace is not missed. Those are
    /// variants, which come last.
    std::size_t sampledSeat(std::size_t index, std::size_t salt) const {
        if (index < std::min(seatsPerMoment / 2, m_seatsOfRegions.size())) {
            const std::vector<std::size_t>& seats = m_seatsOfRegions[m_seatsOfRegions.size() - 1 - index];
            return seats[hashOf(salt, index) % seats.size()];
        }
        return hashOf(salt, index) % m_pack.crowd.seats.size();
    }

    ReferenceJson spectators(const Glance& glance, const CrowdFrame& frame, std::size_t salt) const {
        constexpr double moment = 0.002;
        constexpr float sameYawWithin = 0.01F;
        const glm::vec3 nudge(0.013F, 0, 0.007F);
        const CrowdFrame before = frameAt(glance.time - moment, glance.eye);
        const CrowdFrame after = frameAt(glance.time + moment, glance.eye);
        ReferenceJson list = ReferenceJson::array();
        for (std::size_t index = 0; index < std::min(seatsPerMoment, m_pack.crowd.seats.size()); ++index) {
            const std::size_t seat = sampledSeat(index, salt);
            const Spectator now = spectator(frame, seat, glance.eye);
            const auto agrees = [&](const Spectator& near) {
                return near.sprite == now.sprite && near.pose == now.pose && near.occupied == now.occupied &&
                       std::abs(wrapAngle(near.yaw - now.yaw)) < sameYawWithin;
            };
            if (agrees(spectator(before, seat, glance.eye - nudge)) &&
                agrees(spectator(after, seat, glance.eye + nudge))) {
                list.push_back({{"seat", seat},
                                {"position", jsonOf(now.position)},
                                {"occupied", now.occupied},
                                {"height", rounded<double>(now.height, 1e5)},
                                {"yaw", rounded<double>(glm::degrees(now.yaw), 1e4)},
                                {"sprite", now.sprite},
                                {"pose", now.pose},
                                {"card", rounded<double>(now.card, 1e5)},
                                {"first", jsonOf(now.outfit.first * now.outfit.fade)},
                                {"second", jsonOf(now.outfit.second * now.outfit.fade)}});
            }
        }
        return list;
    }

    static void addLeaves(ReferenceJson& list, ReferenceJson entry, const Pack::LeafGroup& group, glm::vec3 eye,
                          std::size_t salt) {
        constexpr float nudgeShare = 1e-4F;
        constexpr float sameNormalWithin = 0.005F;
        for (std::size_t index = 0; index < std::min(leavesPerGroup, group.leaves.size()); ++index) {
            const std::size_t leaf = hashOf(salt, index) % group.leaves.size();
            const auto normalFrom = [&](glm::vec3 from) {
                return leafNormal(group, leaf, {from, glm::normalize(from)});
            };
            const glm::vec3 nudge = nudgeShare * glm::length(eye) * glm::vec3(1, 0.7F, 0.4F);
            if (glm::distance(normalFrom(eye - nudge), normalFrom(eye + nudge)) < sameNormalWithin) {
                entry["leaf"] = leaf;
                entry["normal"] = jsonOf(normalFrom(eye));
                list.push_back(entry);
            }
        }
    }

    ReferenceJson leaves(glm::vec3 eye, std::size_t salt) const {
        ReferenceJson list = ReferenceJson::array();
        for (std::size_t species = 0; species < m_pack.species.size(); ++species) {
            for (std::size_t group = 0; group < m_pack.species[species].groups.size(); ++group) {
                addLeaves(list, {{"species", species}, {"group", group}}, m_pack.species[species].groups[group], eye,
                          salt);
            }
        }
        return list;
    }

    ReferenceJson trees(double time, std::size_t salt) const {
        ReferenceJson list = ReferenceJson::array();
        for (std::size_t index = 0; index < std::min(treesPerMoment, m_pack.trees.size()); ++index) {
            const std::size_t tree = hashOf(salt, index) % m_pack.trees.size();
            const Pack::Species& species = m_pack.species[m_pack.trees[tree].species];
            const glm::vec3 point = swayPoints[(salt + index) % swayPoints.size()];
            const glm::vec3 within = glm::round(point * species.bounds.high.y) / 8.0F;
            const glm::vec3 moved = swayed(species, m_pack.trees[tree], windAt(m_conditions, time), within);
            list.push_back({{"tree", tree}, {"point", jsonOf(within)}, {"swayed", jsonOf(moved)}});
        }
        return list;
    }

    const Pack& m_pack;
    const Conditions& m_conditions;
    MatchInputs m_inputs;
    std::vector<std::size_t> m_blockEnds;
    /// Of those that have any.
    std::vector<std::vector<std::size_t>> m_seatsOfRegions;
};

/// A match of its own, in which a wave starts at a corner of the field.
ReferenceJson placedWaveOf(const Pack& pack) {
    const MatchEvent wave{.time = 40,
                          .place = glm::round(pack.fieldSize * glm::dvec2(0.43, -0.61)),
                          .kind = EventKind::Wave,
                          .placed = 1};
    const glm::vec2 place = pack.field().toWorld(wave.place);
    const Glance glance{47.31, pack.field().toWorld(glm::vec3(0, 18, 60)), {0, 2, 30}};
    return {{"time", wave.time},
            {"place", {place.x, place.y}},
            {"moment", Sampler(pack, {.events = {&wave, 1}}).at(glance, glances.size())}};
}

} // namespace

std::string encodeReference(const Pack& pack) {
    const std::vector<BallKey> ball = referenceBall(pack.fieldSize);
    const std::vector<MatchEvent> goals = goalsAmong(referenceEvents);
    ReferenceJson json;
    for (const MatchEvent& event : referenceEvents) {
        json["events"].push_back({{"time", event.time},
                                  {"event", eventNames[static_cast<std::size_t>(event.kind)]},
                                  {"side", teamSideNames[static_cast<std::size_t>(event.team)]}});
    }
    for (const BallKey& key : ball) {
        const glm::vec2 carrier = pack.field().toWorld(key.carrier);
        json["ball"].push_back({{"time", key.time},
                                {"position", jsonOf(pack.field().toWorld(key.position))},
                                {"carrier", {carrier.x, carrier.y}},
                                {"inPlay", key.inPlay != 0}});
    }
    const Sampler sampler(pack, {referenceEvents, goals, ball});
    for (std::size_t index = 0; index < glances.size(); ++index) {
        Glance glance = glances[index];
        glance.eye = pack.field().toWorld(glance.eye);
        json["moments"].push_back(sampler.at(glance, index));
    }
    json["placedWave"] = placedWaveOf(pack);
    return json.dump() + "\n";
}

} // namespace grandstand
