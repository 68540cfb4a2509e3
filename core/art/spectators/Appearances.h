#pragma once

#include "core/art/spectators/Paint.h"
#include "core/characters/rig/Mannerisms.h"

#include <span>

namespace grandstand::figures {

enum class Sex { Male, Female };
enum class Age { Teen, Adult, Elderly };
enum class Hairstyle { Bald, Horseshoe, Cropped, Short, Quiff, Fringe, Curly, Bob, Long, Ponytail, Bun };
enum class Beard { None, Stubble, Moustache, Goatee, Full };
enum class Eyewear { None, Glasses, Sunglasses };
enum class Hat { None, Cap, FlatCap, Beanie, Bobble };
enum class Top { ShortSleeves, LongSleeves, Hoodie, Puffer, OpenJacket, Gilet };
enum class Pattern { Plain, Stripes, Hoops, Halves, Sash, ChestBand, ContrastSleeves };

struct Physique {
    Sex sex;
    Age age;
    float height; ///< In metres. It sets the proportions, since everybody is built about as tall.
    float girth;  ///< From 0 for thin to 1 for stout.
    Paint skin;
};

struct Grooming {
    Hairstyle style;
    Paint hair;
    Beard beard = Beard::None;
    Eyewear eyewear = Eyewear::None;
};

struct Outfit {
    Top top;
    Pattern pattern;
    Paint trousers;
    float shade = 1; ///< Darkens the team colours of the top, so that no two garments quite match.
    Hat hat = Hat::None;
    bool neckScarf = false;
    Paint jacket = firstColor; ///< Of an open jacket or a gilet.
};

struct Person {
    Physique body;
    Grooming head;
    Outfit outfit;
    IdlePose idlePose;
    Prop prop = Prop::None;
};

std::span<const Person> people();

} // namespace grandstand::figures
