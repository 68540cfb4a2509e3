#include "core/seatfinding/model/ModelParts.h"

#include "core/base/NameKey.h"
#include "core/base/Text.h"

#include <algorithm>
#include <map>

namespace grandstand {
namespace {

using ObjectsByName = std::map<std::string, std::vector<std::size_t>, std::less<>>;

/// As `PlacedModel::parts` can hold it.
std::string listable(std::string name) {
    std::ranges::replace(name, ';', ',');
    return name.empty() ? "unnamed" : name;
}

/// The objects that each name stands for, for each of the four kinds of name.
struct PartNames {
    explicit PartNames(const ModelSurvey& survey) {
        for (std::size_t index = 0; index < survey.objects.size(); ++index) {
            parts[survey.partOfObject[index]].push_back(index);
            materials[materialPartName(survey.objects[index].material)].push_back(index);
            own[listable(survey.objects[index].name)].push_back(index);
        }
        // Names that a person would take for the same are numbered as one, since either chooses both.
        for (const auto& [name, objects] : parts) {
            std::vector<std::size_t>& all = namesakes[essenceOf(name)];
            all.insert(all.end(), objects.begin(), objects.end());
            std::ranges::sort(all);
        }
        for (const auto& [essence, objects] : namesakes) {
            for (std::size_t number = 0; const std::size_t object : objects) {
                numbered[survey.partOfObject[object] + " #" + std::to_string(++number)] = {object};
            }
        }
    }

    ObjectsByName parts;
    ObjectsByName materials;
    ObjectsByName numbered;
    ObjectsByName own;
    /// By `essenceOf` their part's name.
    ObjectsByName namesakes;
};

PartChoice choiceOf(const ModelSurvey& survey, const std::string& name, const std::vector<std::size_t>& objects) {
    PartChoice choice{name, objects};
    for (const std::size_t index : objects) {
        const ModelObject& object = survey.objects[index];
        choice.triangles += object.triangleCount;
        for (std::uint32_t triangle = 0; triangle < object.triangleCount; ++triangle) {
            std::ranges::for_each(survey.triangle(object, triangle),
                                  [&](glm::vec3 corner) { choice.bounds.add(corner); });
        }
    }
    return choice;
}

bool areCopies(const ModelSurvey& survey, const std::vector<std::size_t>& objects) {
    const auto firstEdgeOf = [&](std::size_t index) {
        const Triangle corners = survey.triangle(survey.objects[index], 0);
        return glm::distance(corners[0], corners[1]);
    };
    const std::size_t first = objects.front();
    return std::ranges::all_of(objects, [&](std::size_t index) {
        return survey.objects[index].triangleCount == survey.objects[first].triangleCount &&
               (survey.objects[first].triangleCount == 0 ||
                std::abs(firstEdgeOf(index) - firstEdgeOf(first)) <= 0.05F * firstEdgeOf(first));
    });
}

} // namespace

std::string PartChoice::description(const PlacedModel& placed) const {
    const Bounds box = transformed(bounds, transformOf(placed));
    const auto listed = [](glm::vec3 values, const std::string& between) {
        return formatFixed(values.x, 0) + between + formatFixed(values.y, 0) + between + formatFixed(values.z, 0);
    };
    return (objects.size() > 1 ? counted(objects.size(), "object") + ", " : "") + listed(box.high - box.low, " x ") +
           " m at " + listed(box.center(), ", ");
}

std::string materialPartName(const std::string& material) {
    return "material: " + listable(material);
}

std::vector<PartChoice> objectChoices(const ModelSurvey& survey) {
    constexpr std::size_t mostCopiesListedSingly = 40;
    const PartNames names(survey);
    std::vector<PartChoice> choices;
    for (const auto& [essence, objects] : names.namesakes) {
        if (objects.size() == 1 || (objects.size() > mostCopiesListedSingly && areCopies(survey, objects))) {
            choices.push_back(choiceOf(survey, survey.partOfObject[objects.front()], objects));
            continue;
        }
        for (std::size_t number = 0; const std::size_t object : objects) {
            const std::string numbered = survey.partOfObject[object] + " #" + std::to_string(++number);
            // A name of its own outlasts a change in the order of the file's objects.
            const std::string own = listable(survey.objects[object].name);
            const bool isUnique = names.own.at(own).size() == 1 && !names.namesakes.contains(essenceOf(own));
            choices.push_back(choiceOf(survey, isUnique ? own : numbered, {object}));
        }
    }
    return choices;
}

std::vector<PartChoice> materialChoices(const ModelSurvey& survey) {
    const PartNames names(survey);
    std::vector<PartChoice> choices;
    for (const auto& [name, objects] : names.materials) {
        choices.push_back(choiceOf(survey, name, objects));
    }
    return choices;
}

std::vector<bool> chosenObjects(const ModelSurvey& survey, const std::string& parts) {
    const std::vector<std::string> wanted = splitParts(parts);
    std::vector<bool> chosen(survey.objects.size(), wanted.empty());
    if (wanted.empty()) {
        return chosen;
    }
    const PartNames names(survey);
    ObjectsByName meanings;
    for (const ObjectsByName* kind : {&names.parts, &names.materials, &names.numbered, &names.own}) {
        ObjectsByName ofKind;
        for (const auto& [name, objects] : *kind) {
            std::ranges::copy(objects, std::back_inserter(ofKind[essenceOf(name)]));
        }
        // This leaves out the names that an earlier kind has.
        meanings.merge(ofKind);
    }
    for (const std::string& name : wanted) {
        for (const std::size_t object : meanings[essenceOf(name)]) {
            chosen[object] = true;
        }
    }
    return chosen;
}

Result<> checkParts(const ModelSurvey& survey, const std::string& parts) {
    const std::vector<bool> chosen = chosenObjects(survey, parts);
    if (splitParts(parts).empty() || std::ranges::count(chosen, true) > 0) {
        return {};
    }
    constexpr std::size_t mostNamed = 20;
    std::vector<std::string> names;
    for (const auto& choices : {objectChoices(survey), materialChoices(survey)}) {
        for (const PartChoice& choice : std::span(choices).first(std::min(choices.size(), mostNamed))) {
            names.push_back(choice.name);
        }
    }
    return fail("it has no part called " + inQuotes(splitParts(parts).front()) + "; choose " +
                listAlternatives(std::vector<std::string_view>(names.begin(), names.end())));
}

} // namespace grandstand
