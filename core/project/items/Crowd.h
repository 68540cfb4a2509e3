#pragma once

#include "core/project/schema/Schema.h"
#include "core/runtime/match/Conditions.h"
#include "core/runtime/pack/CrowdDefaults.h"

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

/// A cell of the texture address table.
struct Address : Item, PoseMix {
    Id mode;
    Density density = Density::Full;
};

struct Rule : Item, Trigger {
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
