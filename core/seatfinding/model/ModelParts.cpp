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
    explicit PartNames(const SearchableModel& searchable) {
        for (std::size_t index = 0; index < searchable.objects.size(); ++index) {
            parts[searchable.partOfObject[index]].push_back(index);
            materials[materialPartName(searchable.objects[index].material)].push_back(index);
            own[listable(searchable.objects[index].name)].push_back(index);
        }
        // Names that a person would take for the same are numbered as one, since either chooses both.
        for (const auto& [name, objects] : parts) {
            std::vector<std::size_t>& all = namesakes[nameKeyOf(name)];
            all.insert(all.end(), objects.begin(), objects.end());
            std::ranges::sort(all);
        }
        for (const auto& [nameKey, objects] : namesakes) {
            for (std::size_t number = 0; const std::size_t object : objects) {
                numbered[searchable.partOfObject[object] + " #" + std::to_string(++number)] = {object};
            }
        }
    }

    ObjectsByName parts;
    ObjectsByName materials;
    ObjectsByName numbered;
    ObjectsByName own;
    /// By `nameKeyOf` their part's name.
    ObjectsByName namesakes;
};

PartChoice choiceOf(const SearchableModel& searchable, const std::string& name,
                    const std::vector<std::size_t>& objects) {
    PartChoice choice{name, objects};
    for (const std::size_t index : objects) {
        const ModelObject& object = searchable.objects[index];
        choice.triangles += object.triangleCount;
        for (std::uint32_t triangle = 0; triangle < object.triangleCount; ++triangle) {
            std::ranges::for_each(searchable.triangle(object, triangle),
                                  [&](glm::vec3 corner) { choice.bounds.add(corner); });
        }
    }
    return choice;
}

bool areCopies(const SearchableModel& searchable, const std::vector<std::size_t>& objects) {
    constexpr float edgeTolerance = 0.05F;
    const auto firstEdgeOf = [&](std::size_t index) {
        const Triangle corners = searchable.triangle(searchable.objects[index], 0);
        return glm::distance(corners[0], corners[1]);
    };
    const std::size_t first = objects.front();
    return std::ranges::all_of(objects, [&](std::size_t index) {
        return searchable.objects[index].triangleCount == searchable.objects[first].triangleCount &&
               (searchable.objects[first].triangleCount == 0 ||
                std::abs(firstEdgeOf(index) - firstEdgeOf(first)) <= edgeTolerance * firstEdgeOf(first));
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

std::vector<PartChoice> objectChoices(const SearchableModel& searchable) {
    constexpr std::size_t mostCopiesListedSingly = 40;
    const PartNames names(searchable);
    std::vector<PartChoice> choices;
    for (const auto& [nameKey, objects] : names.namesakes) {
        if (objects.size() == 1 || (objects.size() > mostCopiesListedSingly && areCopies(searchable, objects))) {
            choices.push_back(choiceOf(searchable, searchable.partOfObject[objects.front()], objects));
            continue;
        }
        for (std::size_t number = 0; const std::size_t object : objects) {
            const std::string numbered = searchable.partOfObject[object] + " #" + std::to_string(++number);
            // A name of its own outlasts a change in the order of the file's objects.
            const std::string own = listable(searchable.objects[object].name);
            const bool isUnique = names.own.at(own).size() == 1 && !names.namesakes.contains(nameKeyOf(own));
            choices.push_back(choiceOf(searchable, isUnique ? own : numbered, {object}));
        }
    }
    return choices;
}

std::vector<PartChoice> materialChoices(const SearchableModel& searchable) {
    const PartNames names(searchable);
    std::vector<PartChoice> choices;
    for (const auto& [name, objects] : names.materials) {
        choices.push_back(choiceOf(searchable, name, objects));
    }
    return choices;
}

std::vector<bool> chosenObjects(const SearchableModel& searchable, const std::string& parts) {
    const std::vector<std::string> wanted = splitParts(parts);
    std::vector<bool> chosen(searchable.objects.size(), wanted.empty());
    if (wanted.empty()) {
        return chosen;
    }
    const PartNames names(searchable);
    ObjectsByName meanings;
    for (const ObjectsByName* kind : {&names.parts, &names.materials, &names.numbered, &names.own}) {
        ObjectsByName ofKind;
        for (const auto& [name, objects] : *kind) {
            std::ranges::copy(objects, std::back_inserter(ofKind[nameKeyOf(name)]));
        }
        // This leaves out the names that an earlier kind has.
        meanings.merge(ofKind);
    }
    for (const std::string& name : wanted) {
        for (const std::size_t object : meanings[nameKeyOf(name)]) {
            chosen[object] = true;
        }
    }
    return chosen;
}

Result<> checkParts(const SearchableModel& searchable, const std::string& parts) {
    const std::vector<bool> chosen = chosenObjects(searchable, parts);
    if (splitParts(parts).empty() || std::ranges::count(chosen, true) > 0) {
        return {};
    }
    constexpr std::size_t mostNamed = 20;
    std::vector<std::string> names;
    for (const auto& choices : {objectChoices(searchable), materialChoices(searchable)}) {
        for (const PartChoice& choice : std::span(choices).first(std::min(choices.size(), mostNamed))) {
            names.push_back(choice.name);
        }
    }
    return fail("it has no part called " + inQuotes(splitParts(parts).front()) + "; choose " +
                listAlternatives(std::vector<std::string_view>(names.begin(), names.end())));
}

} // namespace grandstand
