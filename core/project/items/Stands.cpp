#include "core/project/items/Stands.h"

#include "core/project/schema/SchemaBuilder.h"

namespace grandstand {

template <>
const Schema& schemaOf<Block>() {
    const auto isDrawn = [](const Block& block) { return block.listed.empty(); };
    static const Schema schema =
        SchemaBuilder<Block>("block")
            .named()
            .reference("region", "Region", &Block::region, "regions", "Unpainted",
                       "The region of every seat that is not painted otherwise.")
            .number("position", "Position", &Block::position, "m", worldRange,
                    "The middle of the front edge of the first tread.")
            .number("yaw", "Yaw", &Block::yaw, "°", yawRange, "The way the seats face: 0 is +Z and 90 is +X.")
            .section("Rows")
            .number("rows", "Rows", &Block::rows, "", {1, 200}, "How many rows climb from the front.")
            .only(isDrawn)
            .number("width", "Width", &Block::width, "m", {0.5, 500},
                    "Along the front edge, with half an aisle on each side.")
            .only(isDrawn)
            .number("curve", "Curve", &Block::curve, "°", {0, 180},
                    "The angle that the block wraps round. 0 is straight.")
            .only(isDrawn)
            .number("rowDepth", "Row depth", &Block::rowDepth, "m", {0.3, 5}, "From one riser to the next.")
            .only(isDrawn)
            .number("rise", "Rise", &Block::rise, "m", {0, 3}, "How much higher each row is.")
            .only(isDrawn)
            .number("seatWidth", "Seat width", &Block::seatWidth, "m", {0.3, 3}, "From one seat's middle to the next.")
            .only(isDrawn)
            .number("aisle", "Aisle", &Block::aisle, "m", {0, 10},
                    "The width of a whole aisle between two such blocks.")
            .only(isDrawn)
            .choice("structure", "Structure", &Block::structure, structureNames,
                    "Solid stands on the ground and a tier overhangs. On your own model, build seats alone or none.")
            .flag("terrace", "Standing terrace", &Block::terrace,
                  "Has barriers for chairs, and its people stand whatever their region's stance.")
            .flag("onGround", "Seated on the ground", &Block::onGround,
                  "Has no chairs, as on a grass bank. Its people sit on the ground, unless their region stands.")
            .only([](const Block& block) { return !block.terrace; })
            .choice("stagger", "Stagger", &Block::stagger, staggerNames,
                    "Shifts every other row by half a seat, or brings every other run of billboards forward.")
            .only(isDrawn)
            .number("staggerSeats", "Seats in a group", &Block::staggerSeats, "", {1, 24},
                    "How many neighbours come forward together, when billboards are staggered.")
            .only(isDrawn)
            .number("spacing", "Seat spacing", &Block::spacing, "seats", {1, 10},
                    "Sparse placement: 2 gives every other seat a billboard, and leaves the rest bare.")
            .section("Entrances")
            .number("entrances", "Entrances", &Block::entrances, "", {0, 20},
                    "Openings cut out of the rows, spread evenly across the block.")
            .only(isDrawn)
            .number("entranceWidth", "Opening width", &Block::entranceWidth, "m", {0.8, 20}, "Of each entrance.")
            .only(isDrawn)
            .number("entranceRow", "From row", &Block::entranceRow, "", {1, 200},
                    "The first row that an entrance cuts, counted from 1 at the front.")
            .only(isDrawn)
            .number("entranceRows", "Rows cut", &Block::entranceRows, "", {1, 50}, "How many rows an entrance cuts.")
            .only(isDrawn)
            .section("Crowd")
            .number("brightness", "Brightness", &Block::brightness, "", {0, 4},
                    "Multiplies the baked shade, up to full daylight.")
            .color("tint", "Tint", &Block::tint, "Multiplies these spectators' colours.")
            .number("waveGroup", "Wave group", &Block::waveGroup, "", {0, 9999},
                    "Blocks with one number move as one in a ring wave. 0 moves alone.")
            .number("number", "Number", &Block::number, "", {0, 9999999},
                    "The block's offset i into the height table, and the seed of its people.")
            .section("In the editor")
            .flag("hidden", "Hidden", &Block::hidden,
                  "Leaves it out of the preview and the plan. It is still exported.")
            .flag("locked", "Locked", &Block::locked, "Keeps the tools from selecting, moving or painting it.")
            .text("cardDisplay", "Card display", &Block::cardDisplay,
                  "The id of the entry of cardDisplays that made its cards.")
            .only([](const Block&) { return false; })
            .flag("copied", "Copied", &Block::copied, "Its listed seats are a copy, which a reload leaves alone.")
            .only([](const Block&) { return false; })
            .flag("laid", "Laid", &Block::laid,
                  "Its listed seats were laid on a model by hand, and a search keeps them.")
            .only([](const Block&) { return false; })
            .build();
    return schema;
}

template <>
const Schema& schemaOf<Stand>() {
    static const Schema schema =
        SchemaBuilder<Stand>("stand")
            .named()
            .color("seatColor", "Seat colour", &Stand::seatColor, "Shows wherever a seat is empty.")
            .flag("roof", "Roof", &Stand::roof, "Covers the stand's drawn blocks, and shades the seats under it.")
            .number("roofDepth", "Roof depth", &Stand::roofDepth, "m", {1, 100},
                    "How far it reaches forward from the back wall.")
            .number("roofHeight", "Roof height", &Stand::roofHeight, "m", {2.5, 50}, "Above the back row.")
            .reference("model", "Found on", &Stand::model, "models", "No model",
                       "Reloading this model finds the stand's seats again, and keeps their paint.")
            .section("In the editor")
            .flag("hidden", "Hidden", &Stand::hidden,
                  "Leaves it out of the preview and the plan. It is still exported.")
            .flag("locked", "Locked", &Stand::locked, "Keeps the tools from selecting, moving or painting it.")
            .list("blocks", "Blocks", &Stand::blocks, 10000)
            .build();
    return schema;
}

template <>
const Schema& schemaOf<LostStand>() {
    // They have types of their own, so that no tool takes them for seats that are there.
    const auto stored = [](Schema schema, std::string_view noun) {
        schema.noun = noun;
        schema.isAddable = false;
        for (Parameter& parameter : std::span(schema.parameters).subspan(1)) {
            parameter.applies = [](const Item&) { return false; };
        }
        return schema;
    };
    static const Schema blocks = stored(schemaOf<Block>(), "lost block");
    static const Schema schema = [&] {
        Schema stand = SchemaBuilder<LostStand>({}).build();
        stand.parameters = schemaOf<Stand>().parameters;
        stand.lists = schemaOf<Stand>().lists;
        stand.lists.front().key = "lostBlocks";
        stand.lists.front().schema = &blocks;
        return stored(stand, "lost stand");
    }();
    return schema;
}

const Schema& lostBlockSchema() {
    return *schemaOf<LostStand>().lists.front().schema;
}

} // namespace grandstand
