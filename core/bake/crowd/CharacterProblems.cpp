#include "core/bake/crowd/CharacterProblems.h"

#include "core/base/Text.h"
#include "core/project/ItemPath.h"

namespace grandstand {
namespace {

template <class Choice>
std::function<void(Project&)> removalFrom(const Person& person, List<Choice> Person::* list, const Id& choice) {
    return [id = person.id, list, choice](Project& fixed) {
        std::erase_if((edit<Person>(fixed, id).*list).ownItems(),
                      [&](const Shared<Item>& each) { return each->id == choice; });
    };
}

/// `named` gives the name of a `noun` that each of the person's `list` refers to, or is empty.
template <class Choice, class Named>
void checkNamesAmong(const Person& person, List<Choice> Person::* list, auto named, const std::vector<Named>& present,
                     std::string_view noun, Problems& problems) {
    for (const Choice& choice : person.*list) {
        const std::string& name = choice.*named;
        if (!name.empty() && std::ranges::count(present, name, &Named::name) == 0) {
            problems.push_back({.message = "Person " + inQuotes(person.name) + " has a setting for the " +
                                           std::string(noun) + " " + inQuotes(name) +
                                           ", which their files no longer have.",
                                .item = person.id,
                                .fixLabel = "Remove the setting",
                                .fix = removalFrom(person, list, choice.id)});
        }
    }
}

} // namespace

bool hidesPart(const Person& person, const std::string& part) {
    return std::ranges::any_of(person.hiddenParts.items(), [&](const auto& hidden) { return hidden->name == part; });
}

Problem clipFileProblem(const Person& person, const ClipFile& file, const Error& cause) {
    return {.severity = Problem::Severity::Error,
            .message = "A clip file of person " + inQuotes(person.name) + " is left out. " + cause.message + ".",
            .item = file.id,
            .fixLabel = "Remove the clip file",
            .fix = removalFrom(person, &Person::clipFiles, file.id)};
}

Problems checkCharacterChoices(const Person& person, const JoinedCharacter& joined) {
    Problems problems;
    for (std::size_t index = 0; const ClipFile& file : person.clipFiles) {
        if (const Result<> fit = joined.clipFiles[index++].map_error(errorIn(file.file)); !fit) {
            problems.push_back(clipFileProblem(person, file, fit.error()));
        }
    }
    const RiggedModel& model = joined.model;
    checkNamesAmong(person, &Person::clips, &PoseClip::clip, model.clips, "clip", problems);
    checkNamesAmong(person, &Person::bones, &MappedBone::joint, model.joints, "bone", problems);
    checkNamesAmong(person, &Person::hiddenParts, &HiddenPart::name, model.parts, "part", problems);
    checkNamesAmong(person, &Person::recolorings, &Recoloring::material, model.materials, "material", problems);
    if (std::ranges::all_of(model.parts, [&](const RiggedPart& part) { return hidesPart(person, part.name); })) {
        problems.push_back(
            {.message = "Every part of person " + inQuotes(person.name) + " is hidden, so all are shown.",
             .item = person.id,
             .fixLabel = "Hide none",
             .fix = [id = person.id](Project& fixed) { edit<Person>(fixed, id).hiddenParts = {}; }});
    }
    return problems;
}

} // namespace grandstand
