#pragma once

#include "app/editor/characters/CharacterPictures.h"
#include "app/editor/document/Document.h"

// What the character workspace changes of a person. Each is one undo step.

namespace grandstand {

/// Such as "Team's first colour".
QString labelOf(ColorRole role);
/// Such as "Left upper arm".
QString labelOf(HumanoidBone bone);

/// Null where the pose's clip is matched by name.
const PoseClip* chosenClipOf(const Person& person, const Id& pose);
/// Replaces what was chosen for the same pose.
void putChosenClip(Person& person, PoseClip chosen);
/// Without `clip`, the pose's clip is matched by name again. An empty one is the built-in clip.
void chooseClip(Document& document, const Id& person, const Id& pose, const std::optional<std::string>& clip);

/// Null where the bone is as it was found.
const MappedBone* correctionOf(const Person& person, HumanoidBone bone);
/// Without `joint`, the bone is as it was found. An empty one leaves the bone out.
void correctBone(Document& document, const Id& person, HumanoidBone bone, const std::optional<std::string>& joint);

void setPartHidden(Document& document, const Id& person, const std::string& part, bool hidden);

enum class RecolorScope { Color, Material };
/// Gives a role to the colour at `point` or to all its material, in place of any role that just that had.
void recolor(Document& document, const Id& person, const MeshSurface& point, RecolorScope scope, ColorRole role);

} // namespace grandstand
