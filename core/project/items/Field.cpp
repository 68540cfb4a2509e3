#include "core/project/items/Field.h"

#include "core/project/schema/SchemaBuilder.h"

namespace grandstand {

Field withSport(Field field, Sport sport) {
    struct Preset {
        double length;
        double width;
        double margin;
        Color surface;
        Color surround;
    };
    // In the order of `Sport`.
    static const std::array<Preset, sportNames.size()> presets{
        {{.length = Field().length,
          .width = Field().width,
          .margin = Field().margin,
          .surface = Field().surface,
          .surround = Field().surround},
         {.length = 28, .width = 15, .margin = 3, .surface = rgb(0xdcab6c), .surround = rgb(0x27324a)},
         {.length = 18, .width = 9, .margin = 5, .surface = rgb(0xe08a5c), .surround = rgb(0x2b8f9c)},
         {.length = 23.77, .width = 10.97, .margin = 6.4, .surface = rgb(0x3b68a8), .surround = rgb(0x4d8a62)},
         {.length = 130, .width = 144, .margin = 5, .surface = rgb(0x5c9440), .surround = rgb(0x4e8236)},
         {.length = 6.1, .width = 6.1, .margin = 4, .surface = rgb(0xc4d0de), .surround = rgb(0x30333c)},
         {.length = 18, .width = 10, .margin = 4, .surface = rgb(0x3a3840), .surround = rgb(0x30333c)}}};
    const Preset& preset = presets[static_cast<std::size_t>(sport)];
    field.sport = sport;
    field.length = preset.length;
    field.width = preset.width;
    field.margin = preset.margin;
    field.surface = preset.surface;
    field.surround = preset.surround;
    return field;
}

template <>
const Schema& schemaOf<Field>() {
    static const Schema schema =
        SchemaBuilder<Field>("field")
            .choice("sport", "Sport", &Field::sport, sportNames,
                    "Choosing one sets the size, the colours and the gaze zones, and what the scenarios play.")
            .number("length", "Length", &Field::length, "m", {4, 200}, "From end to end.")
            .number("width", "Width", &Field::width, "m", {4, 150}, "From side to side.")
            .number("margin", "Run-off", &Field::margin, "m", {1, 20}, "The floor beyond the lines.")
            .number("center", "Centre", &Field::center, "m", worldRange,
                    "The X and Z of the centre spot. Gaze zones, cameras and the match move with it.")
            .number("yaw", "Heading", &Field::yaw, "°", yawRange,
                    "At 0 its length runs along X, and at 90 along Z. North, the sun and the wind turn with it.")
            .number("level", "Level", &Field::level, "m", {-500, 500},
                    "The height of the grass. Raise it to the pitch of an imported model.")
            .color("surface", "Surface", &Field::surface, "Within the lines.")
            .color("surround", "Surround", &Field::surround, "Of the run-off.")
            .section("Draw")
            .flag("pitch", "The pitch", &Field::pitch, "Surface, markings, and goals, nets or ropes.")
            .flag("grounds", "Paving and parkland", &Field::grounds,
                  "Paving round the stands, and parkland to the horizon.")
            .flag("boards", "Boards", &Field::boards, "Along the edge of the run-off.")
            .flag("scoreboard", "Scoreboards", &Field::scoreboard, "One at each end or, in a hall, over the field.")
            .flag("floodlights", "Floodlights", &Field::floodlights,
                  "Under a roof that goes all round, or else on four masts. Nights are lit either way.")
            .flag("hall", "A hall", &Field::hall,
                  "Walls and a ceiling round the stands. They shut out sun and weather.")
            .build();
    return schema;
}

} // namespace grandstand
