#pragma once

#include "core/project/items/CardDisplay.h"
#include "core/project/items/Crowd.h"
#include "core/project/items/ExportProfile.h"
#include "core/project/items/Field.h"
#include "core/project/items/People.h"
#include "core/project/items/Plants.h"
#include "core/project/items/Scenario.h"
#include "core/project/items/Stands.h"

namespace grandstand {

/// What seats are found on.
enum class SeatSource { Any, Treads, Ramps, Chairs };
inline constexpr std::array<std::string_view, 4> seatSourceNames{"any", "treads", "ramps", "chairs"};

/// An image to use for the texture of a model that has the same name as this item.
struct LocatedTexture : Item {
    std::string file;
};

/// Keeps a found block that the artist has deleted from being found again.
struct DeletedBlock : Item {
    /// The middle of its seats, before the model's yaw and offset.
    glm::dvec3 center{0};
};

/// Keeps bare seating that the artist wants bare from being listed again.
struct DismissedArea : Item {
    /// A point on it, before the model's yaw and offset.
    glm::dvec3 point{0};
};

/// Scenery from a file of the artist's own.
struct PlacedModel : Item {
    std::string file;
    double scale = 1;
    UpAxis up = UpAxis::Y;
    glm::dvec3 offset{0};
    double yaw = 0;
    /// How seats are found on it, kept for the next reload.
    SeatSource seatsOn = SeatSource::Any;
    /// Names between semicolons. Empty is all.
    std::string parts;
    double seatWidth = 0.5;
    double rowDepth = 0.8;
    bool addAisles = false;
    int seatsBetweenAisles = 28;
    double aisle = 1.2;
    bool addChairs = false;
    /// `shapeDigestOf` the model on which its seats were last found. Empty where that is unknown.
    std::string seatedShape;
    List<LocatedTexture> textures;
    List<DeletedBlock> deletedBlocks;
    /// The scale and the up axis with which its seats were last found. They count only with a `seatedShape`.
    double seatedScale = 1;
    UpAxis seatedUp = UpAxis::Y;
    /// Seats that a reload did not find again, until one does or the artist discards them.
    List<LostStand> lostStands;
    List<DismissedArea> dismissedAreas;
    bool floodlights = false;
    /// Words between semicolons, as `modelFloodlights` takes them.
    std::string lampNames;
};

struct Camera : Item {
    glm::dvec3 eye{0, 20, 60};
    glm::dvec3 target{0};
    double fov = 40;
    double follow = 0;
    double followAcross = 0.35;
    bool director = false;
    bool changesEnds = false;
};

/// What the game can afford, which the preview measures itself against.
struct Budgets : Item {
    int quads = 100000;
    int draws = 1000;
    double textureMemory = 256;
    double frameTime = 16.7;
};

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
    List<Address> addresses;
    List<Rule> rules;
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
        return person.share > 0 && !(crowd->onlyOwnPeople && person.pictures.empty());
    }
};

inline constexpr std::size_t maxSeats = 2'000'000;

template <>
const Schema& schemaOf<PlacedModel>();
template <>
const Schema& schemaOf<Camera>();
template <>
const Schema& schemaOf<Budgets>();
template <>
const Schema& schemaOf<Project>();

} // namespace grandstand
