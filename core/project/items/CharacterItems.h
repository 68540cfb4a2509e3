#pragma once

#include "core/project/items/HumanoidBone.h"
#include "core/project/schema/Schema.h"

// What an artist says of a rigged character. Bones, clips, parts and materials go by the names in its files, so that
// all of this outlasts a reload.

namespace grandstand {

/// The axis of a character's file that points up. `Auto` goes by its skeleton.
enum class CharacterUp { Auto, Y, Z, X, MinusY, MinusZ, MinusX };
inline constexpr std::array<std::string_view, 7> characterUpNames{"auto",    "y",       "z",      "x",
                                                                  "minus-y", "minus-z", "minus-x"};

/// A file of further clips for a character's skeleton.
struct ClipFile : Item {
    std::string file;
};

/// Which clip plays a pose, in place of the one that is matched by name.
struct PoseClip : Item {
    Id pose;
    /// Empty is the built-in clip.
    std::string clip;
    /// The part that loops, in seconds. A `to` of 0 is the clip's end.
    double from = 0;
    double to = 0;
};

/// A correction to the humanoid map.
struct MappedBone : Item {
    HumanoidBone bone = HumanoidBone::Hips;
    /// Empty leaves the bone out.
    std::string joint;
};

/// Hides the parts of a character's model that have this item's name.
struct HiddenPart : Item {};

/// `First` and `Second` take a seat's colours. The others differ from one of a character's looks to the next.
enum class ColorRole { First, Second, Everyday, Skin, Hair };
inline constexpr std::array<std::string_view, 5> colorRoleNames{"first", "second", "everyday", "skin", "hair"};
inline constexpr std::array<std::string_view, colorRoleNames.size()> colorRoleLabels{
    "Team's first colour", "Team's second colour", "Everyday colour", "Skin", "Hair"};

/// Gives a role to a material, or to one colour of it. Of two that cover a texel, the later holds.
struct Recoloring : Item {
    ColorRole role = ColorRole::First;
    /// Empty is every material.
    std::string material;
    Color color{255};
    /// How far from `color` a texel may be. 0 takes the whole material.
    double tolerance = 0;
};

template <>
const Schema& schemaOf<ClipFile>();
template <>
const Schema& schemaOf<PoseClip>();
template <>
const Schema& schemaOf<MappedBone>();
template <>
const Schema& schemaOf<HiddenPart>();
template <>
const Schema& schemaOf<Recoloring>();

} // namespace grandstand
