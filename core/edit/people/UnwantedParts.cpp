#include "core/edit/people/UnwantedParts.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace grandstand {
namespace {

using Names = std::vector<std::string>;

bool isWeaponName(const std::string& name) {
    static const QRegularExpression wordStart("(?<=[a-z])(?=[A-Z])");
    static const QRegularExpression weapon(
        "(sword|axe|gun|bomb|hammer|(cross|long|short)bow|(^|[^a-z])(weapon|knife|knives|dagger|blade|katana|sab(er|re)"
        "|"
        "bow(?!.?tie)|arrow|quiver|spear|lance|halberd|scythe|mace|club|staff|wand|spellbook|shield|pistol|revolver|"
        "rifle|sniper|smg|blaster|launcher|grenade|throwable))s?($|[^a-z])");
    return weapon.match(QString::fromStdString(name).replace(wordStart, " ").toLower()).hasMatch();
}

Names weaponsOf(const ImportedRig& rig) {
    Names weapons;
    std::ranges::copy_if(rig.rigidParts, std::back_inserter(weapons), isWeaponName);
    const auto isWeapon = [&](const std::string& part) { return std::ranges::count(weapons, part) > 0; };
    return std::ranges::all_of(rig.model.parts, isWeapon, &RiggedPart::name) ? Names() : weapons;
}

/// From 1 for a name such as "ultralowpoly" to 4 for "hipoly", or 0 for any other.
int finenessOf(const std::string& name) {
    static const QRegularExpression level("(?:(ultra.?low)|(low)|(mid|med|medium)|(hi|high)).?(?:poly|res)",
                                          QRegularExpression::CaseInsensitiveOption);
    return std::max(level.match(QString::fromStdString(name)).lastCapturedIndex(), 0);
}

/// The parts that are named as coarser than another of their size. Those named by LOD numbers were never read.
Names coarserCopiesOf(const RiggedModel& model) {
    std::map<std::string, Bounds> named;
    for (const RiggedPart& part : model.parts) {
        for (const RiggedVertex& vertex :
             finenessOf(part.name) > 0 ? std::span(part.vertices) : std::span<const RiggedVertex>()) {
            named[part.name].add(vertex.position);
        }
    }
    Names copies;
    for (const auto& part : named) {
        const auto isFinerCopy = [&](const auto& other) {
            constexpr float mostDifference = 0.2F;
            return finenessOf(other.first) > finenessOf(part.first) &&
                   std::abs(other.second.radius() - part.second.radius()) < mostDifference * other.second.radius();
        };
        if (std::ranges::any_of(named, isFinerCopy)) {
            copies.push_back(part.first);
        }
    }
    return copies;
}

} // namespace

std::vector<std::string> hideUnwantedParts(Person& person, const ImportedRig& rig) {
    std::vector<std::string> notes;
    const auto hide = [&](Names parts, const char* one, const char* several) {
        parts.resize(std::min(parts.size(), schemaOf<Person>().list("hiddenParts")->limit - person.hiddenParts.size()));
        std::string names;
        for (const std::string& part : parts) {
            person.hiddenParts.add({{newId(), part}});
            names += (names.empty() ? "" : ", ") + inQuotes(part);
        }
        if (!parts.empty()) {
            notes.push_back("Hid " + counted(parts.size(), "part") + " named as " +
                            (parts.size() == 1 ? one : several) + ": " + names + ".");
        }
    };
    hide(weaponsOf(rig), "a weapon", "weapons");
    hide(coarserCopiesOf(rig.model), "a coarser copy", "coarser copies");
    return notes;
}

} // namespace grandstand
