#include "core/project/items/PlacedModel.h"

#include "core/project/schema/SchemaBuilder.h"

namespace grandstand {

template <>
const Schema& schemaOf<DeletedBlock>() {
    static const Schema schema = SchemaBuilder<DeletedBlock>("deleted block")
                                     .notAddable()
                                     .named()
                                     .number("center", "Centre", &DeletedBlock::center, "m", worldRange,
                                             "The middle of its seats, before the model's yaw and offset.")
                                     .build();
    return schema;
}

template <>
const Schema& schemaOf<DismissedArea>() {
    static const Schema schema = SchemaBuilder<DismissedArea>("dismissed area")
                                     .notAddable()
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
            .notAddable()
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

} // namespace grandstand
