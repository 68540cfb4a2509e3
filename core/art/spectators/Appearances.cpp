#include "core/art/spectators/Appearances.h"

namespace grandstand::figures {
namespace {

constexpr Paint pale = paintOf(0xeec6ae);
constexpr Paint rosy = paintOf(0xe4ae96);
constexpr Paint fair = paintOf(0xe0b293);
constexpr Paint olive = paintOf(0xcb9c74);
constexpr Paint tan = paintOf(0xb27f5a);
constexpr Paint brown = paintOf(0x8f5e40);
constexpr Paint deep = paintOf(0x68432f);

constexpr Paint black = paintOf(0x211d1d);
constexpr Paint brunette = paintOf(0x3f2c21);
constexpr Paint chestnut = paintOf(0x69472e);
constexpr Paint ginger = paintOf(0xa25a2c);
constexpr Paint sandy = paintOf(0x96764c);
constexpr Paint blond = paintOf(0xcdac70);
constexpr Paint grey = paintOf(0x8f8c89);
constexpr Paint white = paintOf(0xd2d0cb);

constexpr Paint denim = paintOf(0x4b6585);
constexpr Paint indigo = paintOf(0x313f5a);
constexpr Paint faded = paintOf(0x7890aa);
constexpr Paint charcoal = paintOf(0x3d3f44);
constexpr Paint ink = paintOf(0x292a2f);
constexpr Paint khaki = paintOf(0x9f8d6b);
constexpr Paint stone = paintOf(0xb9b2a4);
constexpr Paint moss = paintOf(0x555b41);
constexpr Paint leather = paintOf(0x563b2b);

using enum Sex;
using enum Age;
using enum Hairstyle;
using enum Top;
using enum Pattern;
using enum IdlePose;

constexpr bool scarf = true;
constexpr bool noScarf = false;

// clang-format off
constexpr auto everybody = std::to_array<Person>({
    {{Male, Adult, 1.75F, 0.4F, fair}, {Short, brunette, Beard::Stubble},
     {ShortSleeves, Stripes, denim, 1}, Folded},
    {{Female, Adult, 1.66F, 0.25F, pale}, {Long, blond},
     {OpenJacket, Plain, ink, 1, Hat::None, noScarf, denim}, ArmsDown, Prop::Phone},
    {{Male, Adult, 1.74F, 0.45F, deep}, {Cropped, black, Beard::Goatee},
     {Hoodie, Plain, charcoal, 0.72F}, Pockets},
    {{Male, Elderly, 1.69F, 0.6F, rosy}, {Horseshoe, white, Beard::None, Eyewear::Glasses},
     {OpenJacket, Plain, charcoal, 0.7F, Hat::FlatCap, scarf, khaki}, Clasped},
    {{Female, Adult, 1.64F, 0.35F, tan}, {Ponytail, black},
     {ShortSleeves, ContrastSleeves, indigo, 1}, HandsOnHips, Prop::Flag},
    {{Male, Adult, 1.73F, 1, rosy}, {Bald, chestnut, Beard::Full},
     {ShortSleeves, Plain, indigo, 0.92F}, ArmsDown, Prop::Cup},
    {{Male, Teen, 1.6F, 0, pale}, {Fringe, ginger},
     {LongSleeves, Hoops, ink, 1}, ArmsDown, Prop::Flag},
    {{Female, Adult, 1.68F, 0.45F, brown}, {Curly, black},
     {OpenJacket, Plain, faded, 0.8F, Hat::None, scarf, stone}, Folded},
    {{Male, Adult, 1.75F, 0.5F, olive}, {Quiff, black, Beard::Full},
     {OpenJacket, Plain, denim, 1, Hat::None, noScarf, ink}, HandOnChin},
    {{Male, Adult, 1.72F, 0.6F, fair}, {Short, sandy},
     {Puffer, Plain, indigo, 0.7F, Hat::Bobble}, Pockets, Prop::Scarf},
    {{Female, Elderly, 1.59F, 0.6F, pale}, {Bob, white, Beard::None, Eyewear::Glasses},
     {Puffer, Plain, charcoal, 0.8F, Hat::None, scarf}, ArmsDown, Prop::Cup},
    {{Male, Adult, 1.71F, 0.2F, tan}, {Short, black, Beard::Stubble},
     {ShortSleeves, Sash, khaki, 1, Hat::Cap}, ArmsDown, Prop::Scarf},
    {{Male, Adult, 1.74F, 0.8F, rosy}, {Short, grey, Beard::Moustache},
     {OpenJacket, Stripes, denim, 0.9F, Hat::None, noScarf, indigo}, Pockets},
    {{Female, Teen, 1.58F, 0.05F, fair}, {Long, chestnut},
     {Hoodie, Plain, faded, 0.95F, Hat::Bobble}, ArmsDown, Prop::Phone},
    {{Male, Adult, 1.75F, 0.35F, brown}, {Bald, black, Beard::Stubble, Eyewear::Sunglasses},
     {ShortSleeves, ChestBand, ink, 0.88F}, HandsOnHips},
    {{Male, Adult, 1.7F, 0.25F, fair}, {Fringe, black, Beard::None, Eyewear::Glasses},
     {Gilet, Plain, khaki, 0.8F, Hat::None, scarf, charcoal}, HandOnChin},
    {{Female, Adult, 1.7F, 0.3F, pale}, {Long, ginger},
     {OpenJacket, Plain, indigo, 0.75F, Hat::None, scarf, moss}, Clasped},
    {{Male, Adult, 1.73F, 0.7F, pale}, {Short, ginger, Beard::Full},
     {Hoodie, ChestBand, denim, 0.74F, Hat::Beanie}, ArmsDown, Prop::Cup},
    {{Male, Teen, 1.65F, 0.05F, brown}, {Curly, black},
     {ShortSleeves, Plain, charcoal, 1}, ArmsDown, Prop::Flag},
    {{Male, Elderly, 1.7F, 0.45F, olive}, {Horseshoe, grey, Beard::Moustache},
     {LongSleeves, Plain, charcoal, 0.68F, Hat::None, scarf}, Folded},
    {{Female, Adult, 1.62F, 0.75F, olive}, {Bun, brunette, Beard::None, Eyewear::Glasses},
     {ShortSleeves, Stripes, ink, 0.94F}, ArmsDown, Prop::Scarf},
    {{Male, Adult, 1.75F, 0.3F, pale}, {Quiff, blond},
     {LongSleeves, Halves, indigo, 0.95F}, Clasped},
    {{Male, Adult, 1.72F, 0.55F, tan}, {Cropped, black, Beard::Full},
     {OpenJacket, Plain, ink, 0.7F, Hat::Beanie, scarf, leather}, Folded},
    {{Female, Adult, 1.63F, 0.15F, fair}, {Bob, black},
     {LongSleeves, ContrastSleeves, denim, 0.9F}, HandOnChin},
    {{Male, Adult, 1.74F, 0.85F, rosy}, {Cropped, sandy, Beard::Stubble},
     {ShortSleeves, Hoops, faded, 0.9F}, Folded, Prop::Scarf},
    {{Male, Elderly, 1.71F, 0.4F, deep}, {Cropped, grey, Beard::Full, Eyewear::Glasses},
     {OpenJacket, Plain, khaki, 0.8F, Hat::None, scarf, charcoal}, ArmsDown},
    {{Female, Adult, 1.67F, 0.3F, rosy}, {Ponytail, sandy},
     {Gilet, Plain, denim, 0.9F, Hat::Cap, noScarf, indigo}, ArmsDown, Prop::Cup},
    {{Male, Adult, 1.73F, 0.3F, olive}, {Curly, brunette, Beard::Stubble},
     {OpenJacket, Plain, charcoal, 0.9F, Hat::None, noScarf, faded}, ArmsDown, Prop::Scarf},
});
// clang-format on

} // namespace

std::span<const Person> people() {
    return everybody;
}

} // namespace grandstand::figures
