#pragma once

#include "core/project/items/CharacterDetail.h"
#include "core/project/items/CustomEvent.h"
#include "core/project/items/Pose.h"
#include "core/project/schema/Schema.h"
#include "core/runtime/match/Conditions.h"
#include "core/runtime/pack/CrowdDefaults.h"

#include <map>

namespace grandstand {

struct Team : Item, Kit {};

struct Region : Item, Temperament {
    Id team;
    Color color = rgb(0x8fa3b8);
    /// The side that it follows where it has no team of its own.
    TeamSide side = TeamSide::None;

    TeamSide followedSide() const { return team.empty() ? side : TeamSide::None; }
};

/// A row of the vibration table.
struct Mode : Item, Vibration {};

/// By the pose's id. It holds no weight of 0.
using PoseWeights = std::map<Id, double>;

/// A cell of the texture address table.
struct Address : Item, PosePlayback {
    Id mode;
    Density density = Density::Full;
    PoseWeights weights;

    double weightOf(const Id& pose) const;
    void setWeight(const Id& pose, double weight);
    double totalWeight() const;
};

/// An address's weight for each of `poses`. Its key is the pose's id, and its label the pose's name.
std::vector<Parameter> weightParameters(const List<Pose>& poses);

struct Rule : Item, Trigger {
    EventReference event = EventKind::Goal;
    Id mode;
};

struct GazeZone : Item, ZoneShape {};

struct CrowdSettings : Item, CrowdBehaviour {
    int seed = 1;
    int stride = 13;
    bool benchMovesAsOne = false;
    Id restMode;
    Id waveMode;
    Id waveTeam;
    bool waveClockwise = true;
    double shadeDepth = 0.7;
    int spriteWidth = 96;
    bool onlyOwnPeople = false;
    /// In megabytes, for the characters' sprites.
    double characterMemory = 160;
    /// Bakes the most detail that fits `characterMemory`, in place of `characterDetail`.
    bool fitsCharacterMemory = true;
    CharacterDetail characterDetail;
};

template <>
const Schema& schemaOf<Team>();
template <>
const Schema& schemaOf<Region>();
template <>
const Schema& schemaOf<Mode>();
template <>
const Schema& schemaOf<Address>();
template <>
const Schema& schemaOf<Rule>();
template <>
const Schema& schemaOf<GazeZone>();
template <>
const Schema& schemaOf<CrowdSettings>();

} // namespace grandstand
