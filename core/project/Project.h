#pragma once

#include "core/project/items/Budgets.h"
#include "core/project/items/Camera.h"
#include "core/project/items/CardDisplay.h"
#include "core/project/items/Crowd.h"
#include "core/project/items/CustomEvent.h"
#include "core/project/items/ExportProfile.h"
#include "core/project/items/Field.h"
#include "core/project/items/People.h"
#include "core/project/items/PlacedModel.h"
#include "core/project/items/Plants.h"
#include "core/project/items/Pose.h"
#include "core/project/items/Scenario.h"
#include "core/project/items/Stands.h"

namespace grandstand {

/// All that an artist authors. A value: copies are cheap, and share what neither has changed.
/// Files are held by absolute path.
struct Project : Item {
    Project() { id = "project"; }

    Id defaultScenario;
    bool exportMatches = true;
    Part<Field> field{"field"};
    Part<CrowdSettings> crowd{"crowd"};
    List<Team> teams;
    List<Region> regions;
    List<Stand> stands;
    List<Mode> modes;
    /// Never empty. A pack numbers its poses in this order.
    List<Pose> poses = standardPoses();
    List<Address> addresses;
    List<Rule> rules;
    /// A pack numbers them in this order, after the standard events.
    List<CustomEvent> customEvents;
    List<GazeZone> zones;
    List<Person> people;
    List<Species> species;
    List<Tree> trees;
    List<ReedBed> reeds;
    List<PlacedModel> models;
    List<Camera> cameras;
    List<Scenario> scenarios;
    Part<Budgets> budgets{"budgets"};
    List<Profile> profiles;
    /// The one that is previewed and exported, if any.
    Id profile;
    /// The one applied last comes last.
    List<CardDisplay> cardDisplays;

    /// The cell of the texture address table, or null.
    const Address* addressOf(const Id& mode, Density density) const;
    bool isSeated(const Person& person) const {
        return person.share > 0 && !(crowd->onlyOwnPeople && person.isBuiltIn());
    }
};

template <>
const Schema& schemaOf<Project>();

} // namespace grandstand
