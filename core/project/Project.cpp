#include "core/project/Project.h"

#include "core/project/schema/SchemaBuilder.h"

namespace grandstand {

const Address* Project::addressOf(const Id& mode, Density density) const {
    for (const Address& address : addresses) {
        if (address.mode == mode && address.density == density) {
            return &address;
        }
    }
    return nullptr;
}

template <>
const Schema& schemaOf<LocatedTexture>() {
    static const Schema schema = SchemaBuilder<LocatedTexture>("texture")
                                     .named()
                                     .file("file", "File", &LocatedTexture::file, Parameter::Kind::ImageFile,
                                           "Used wherever the model asks for a texture of this name.")
                                     .build();
    return schema;
}

template <>
const Schema& schemaOf<DeletedBlock>() {
    static const Schema schema = SchemaBuilder<DeletedBlock>("deleted block")
                                     .named()
                                     .number("center", "Centre", &DeletedBlock::center, "m", worldRange,
                                             "The middle of its seats, before the model's yaw and offset.")
                                     .build();
    return schema;
}

template <>
const Schema& schemaOf<DismissedArea>() {
    static const Schema schema = SchemaBuilder<DismissedArea>("dismissed area")
                                     .named()
                                     .number("point", "Point", &DismissedArea::point, "m", worldRange,
                                             "A point on it, before the model's yaw and offset.")
                                     .build();
    return schema;
}

template <>
const Schema& schemaOf<PlacedModel>() {
    using M = PlacedModel;
    static const Schema schema =
        SchemaBuilder<M>("model")
            .named()
            .file("file", "File", &M::file, Parameter::Kind::ModelFile,
                  "glTF, FBX, OBJ or DAE. It reloads when it changes.")
            .number("scale", "Scale", &M::scale, "m", {0.0001, 10000}, "Metres in one of the file's units.")
            .choice("up", "Up axis", &M::up, upAxisNames, "Which of the file's axes points up.")
            .number("offset", "Offset", &M::offset, "m", worldRange, "Where the file's origin lies.")
            .number("yaw", "Yaw", &M::yaw, "°", yawRange, "Turns it about its origin.")
            .text("seatedShape", "Seated shape", &M::seatedShape,
                  "A digest of the triangles on which its seats were found, which tells when they are out of date.")
            .only([](const M&) { return false; })
            .number("seatedScale", "Seated scale", &M::seatedScale, "m", {0.0001, 10000},
                    "The scale with which its seats were found.")
            .only([](const M&) { return false; })
            .choice("seatedUp", "Seated up axis", &M::seatedUp, upAxisNames,
                    "The up axis with which its seats were found.")
            .only([](const M&) { return false; })
            .flag("floodlights", "Floodlights", &M::floodlights, "Makes the model's own lamps shine at night.")
            .text("lampNames", "Lamp names", &M::lampNames,
                  "Part of the name of the lamps' objects or materials, with semicolons between several. Empty "
                  "looks for usual names, such as Floodlight, and for materials that emit light.")
            .only([](const M& model) { return model.floodlights; })
            .section("Finding seats")
            .choice("seatsOn", "Seats on", &M::seatsOn, seatSourceNames,
                    "The treads of steps, bare ramps, repeated chair objects, or whichever each stand has.")
            .text("parts", "Only parts", &M::parts,
                  "The objects and materials to search, between semicolons. Empty searches all.")
            .number("seatWidth", "Seat width", &M::seatWidth, "m", {0.3, 3}, "From one seat's middle to the next.")
            .number("rowDepth", "Row depth", &M::rowDepth, "m", {0.5, 2},
                    "From one row to the next, on a ramp or a deep step.")
            .flag("addAisles", "Add aisles", &M::addAisles, "Cuts aisles up the rake, besides those of the model.")
            .number("seatsBetweenAisles", "Seats between", &M::seatsBetweenAisles, "", {6, 200},
                    "The most seats from one aisle to the next, in the back row.")
            .number("aisle", "Aisle width", &M::aisle, "m", {0.6, 5}, "Of each added aisle.")
            .flag("addChairs", "Add chairs", &M::addChairs,
                  "Builds a chair at each seat, unless the model has chairs of its own.")
            .list("textures", "Located textures", &M::textures, 1000)
            .list("deletedBlocks", "Deleted blocks", &M::deletedBlocks, 10000)
            .list("lostStands", "Lost seats", &M::lostStands, 10000)
            .list("dismissedAreas", "Dismissed areas", &M::dismissedAreas, 10000)
            .build();
    return schema;
}

template <>
const Schema& schemaOf<Camera>() {
    static const Schema schema =
        SchemaBuilder<Camera>("camera")
            .named()
            .number("eye", "Eye", &Camera::eye, "m", worldRange, "Where the camera stands.")
            .number("target", "Target", &Camera::target, "m", worldRange, "What it looks at.")
            .number("fov", "Field of view", &Camera::fov, "°", {1, 150}, "From the top of the picture to the bottom.")
            .number("follow", "Follows the ball", &Camera::follow, "", unitRange,
                    "How far the target moves with the ball.")
            .number("followAcross", "And across", &Camera::followAcross, "", unitRange,
                    "Multiplies that across the field.")
            .flag("changesEnds", "Changes ends", &Camera::changesEnds,
                  "Cuts to the same place at the other end of the field while the play is there.")
            .flag("director", "Director", &Camera::director,
                  "Cuts behind the goal for a set piece, and to the end that celebrates a goal.")
            .build();
    return schema;
}

template <>
const Schema& schemaOf<Budgets>() {
    static const Schema schema =
        SchemaBuilder<Budgets>("budgets")
            .number("quads", "Quads", &Budgets::quads, "", {1, 1e9},
                    "Spectators' billboards, leaves and reeds in one frame.")
            .number("draws", "Draws", &Budgets::draws, "", {1, 1e6}, "Draw calls in one frame.")
            .number("textureMemory", "Texture memory", &Budgets::textureMemory, "MB", {1, 65536},
                    "The pack's sheets and textures, with their mip levels.")
            .number("frameTime", "Frame time", &Budgets::frameTime, "ms", {0.1, 10000},
                    "Of the preview, on this computer.")
            .build();
    return schema;
}

template <>
const Schema& schemaOf<Project>() {
    static const Schema schema =
        SchemaBuilder<Project>("project")
            .named()
            .reference("defaultScenario", "Default scenario", &Project::defaultScenario, "scenarios", "First scenario",
                       "The one that plays unless another is asked for.")
            .reference("profile", "Export profile", &Project::profile, "profiles", "None",
                       "The detail that the preview shows and an export keeps. With none, nothing is reduced.")
            .flag("exportMatches", "Export matches", &Project::exportMatches,
                  "Off, a pack holds no events or tracks, for a game that brings its own.")
            .list("field", "Field", &Project::field)
            .list("crowd", "Crowd", &Project::crowd)
            .list("stands", "Stands", &Project::stands, 10000)
            .list("regions", "Regions", &Project::regions, maxRegions - 1)
            .list("teams", "Teams", &Project::teams, 255)
            .list("modes", "Modes", &Project::modes, maxModes)
            .list("addresses", "Addresses", &Project::addresses, 2 * std::size_t{maxModes})
            .list("rules", "Rules", &Project::rules, 1000)
            .list("people", "People", &Project::people, maxPersons)
            .list("zones", "Gaze zones", &Project::zones, 256)
            .list("species", "Species", &Project::species, 256)
            .list("trees", "Trees", &Project::trees, 100000)
            .list("reeds", "Reed beds", &Project::reeds, 1000)
            .list("models", "Models", &Project::models, 10000)
            .list("cameras", "Cameras", &Project::cameras, 1000)
            .list("scenarios", "Scenarios", &Project::scenarios, 100)
            .list("profiles", "Export profiles", &Project::profiles, 100)
            .list("budgets", "Budgets", &Project::budgets)
            .list("cardDisplays", "Card displays", &Project::cardDisplays, 10000)
            .build();
    return schema;
}

} // namespace grandstand
