#include "app/editor/characters/CharacterEdits.h"

#include "app/editor/widgets/Text.h"
#include "core/edit/items/ItemEditing.h"

namespace grandstand {
namespace {

template <class T, class Matches>
const T* lastMatching(const List<T>& list, const Matches& matches) {
    const T* found = nullptr;
    for (const T& item : list) {
        found = matches(item) ? &item : found;
    }
    return found;
}

template <class T, class Matches>
void removeMatching(List<T>& list, const Matches& matches) {
    std::erase_if(list.ownItems(), [&](const Shared<Item>& item) { return matches(static_cast<const T&>(*item)); });
}

/// `label` is followed by the person's name. `change` may add to their list `listKey`.
void changePerson(Document& document, const Id& person, const QString& label, std::string_view listKey,
                  const std::function<void(Person&)>& change) {
    if (const Person* before = document.project().people.find(person)) {
        document.change(label + " of " + qt(before->name), [&, id = person](Project& project) -> Result<> {
            auto& changed = edit<Person>(project, id);
            const ChildList& list = *schemaOf<Person>().list(listKey);
            change(changed);
            return list.in(changed).size() > list.limit ? checkRoom(list, changed) : Result<>();
        });
    }
}

} // namespace

QString labelOf(ColorRole role) {
    return qt(colorRoleLabels.at(static_cast<std::size_t>(role)));
}

QString labelOf(HumanoidBone bone) {
    return capitalized(qt(humanoidBoneNames.at(static_cast<std::size_t>(bone))).replace('-', ' '));
}

const PoseClip* chosenClipOf(const Person& person, const Id& pose) {
    return lastMatching(person.clips, [&](const PoseClip& each) { return each.pose == pose; });
}

void putChosenClip(Person& person, PoseClip chosen) {
    const PoseClip* before = chosenClipOf(person, chosen.pose);
    chosen.id = before != nullptr ? before->id : newId();
    if (before != nullptr) {
        person.clips.edit(person.clips.indexOf(chosen.id)) = chosen;
    } else {
        person.clips.add(std::move(chosen));
    }
}

void chooseClip(Document& document, const Id& person, const Id& pose, const std::optional<std::string>& clip) {
    changePerson(document, person, "Choose a clip", "clips", [&](Person& changed) {
        if (clip) {
            putChosenClip(changed, {.pose = pose, .clip = *clip});
        } else {
            removeMatching(changed.clips, [&](const PoseClip& each) { return each.pose == pose; });
        }
    });
}

const MappedBone* correctionOf(const Person& person, HumanoidBone bone) {
    return lastMatching(person.bones, [&](const MappedBone& each) { return each.bone == bone; });
}

void correctBone(Document& document, const Id& person, HumanoidBone bone, const std::optional<std::string>& joint) {
    changePerson(document, person, "Map the " + labelOf(bone).toLower(), "bones", [&](Person& changed) {
        removeMatching(changed.bones, [&](const MappedBone& each) { return each.bone == bone; });
        if (joint) {
            changed.bones.add({{newId(), {}}, bone, *joint});
        }
    });
}

void setPartHidden(Document& document, const Id& person, const std::string& part, bool hidden) {
    changePerson(document, person, (hidden ? "Hide " : "Show ") + qt(part), "hiddenParts", [&](Person& changed) {
        removeMatching(changed.hiddenParts, [&](const HiddenPart& each) { return each.name == part; });
        if (hidden) {
            changed.hiddenParts.add({{newId(), part}});
        }
    });
}

void recolor(Document& document, const Id& person, const MeshSurface& point, RecolorScope scope, ColorRole role) {
    constexpr double usualTolerance = 0.15;
    const bool isWhole = scope == RecolorScope::Material;
    changePerson(
        document, person, isWhole ? "Recolour a material" : "Recolour a colour", "recolorings", [&](Person& changed) {
            removeMatching(changed.recolorings, [&](const Recoloring& each) {
                return each.material == point.material && (each.tolerance == 0) == isWhole &&
                       (isWhole || each.color == point.color);
            });
            changed.recolorings.add({{newId(), {}}, role, point.material, point.color, isWhole ? 0 : usualTolerance});
        });
}

} // namespace grandstand
