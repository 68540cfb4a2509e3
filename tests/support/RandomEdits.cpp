#include "tests/support/RandomEdits.h"

#include "core/edit/items/ItemEditing.h"
#include "core/edit/stands/SeatPainting.h"
#include "tests/support/TestImages.h"

namespace grandstand {
namespace {

Id anyItemOf(const Project& project, std::mt19937& random) {
    std::vector<Id> ids;
    forEachItem(project, [&](const Path& path) { ids.push_back(path.back().item->id); });
    return ids[random() % ids.size()];
}

} // namespace

std::optional<Value> anotherValue(const Path& path, const Parameter& parameter) {
    using enum Parameter::Kind;
    const Value now = parameter.get(*path.back().item);
    const auto nudged = [&](double value) {
        const double step =
            parameter.kind == Whole ? 1 : std::min(1.0, (parameter.range.high - parameter.range.low) / 3);
        return value + (value + step <= parameter.range.high ? step : -step);
    };
    switch (parameter.kind) {
    case Flag:
        return !std::get<bool>(now);
    case Whole:
    case Number:
        return parameter.key == "spriteWidth" ? 96 : nudged(std::get<double>(now));
    case Text:
        return std::get<std::string>(now) + " again";
    case Choice:
        return std::string(parameter.choices[parameter.choices[0] == std::get<std::string>(now) ? 1 : 0]);
    case Color:
        return pureYellow;
    case PlanPoint:
        return glm::dvec2(nudged(std::get<glm::dvec2>(now).x), std::get<glm::dvec2>(now).y);
    case Point:
        return std::get<glm::dvec3>(now) + glm::dvec3(1, 0, 0);
    case Reference:
        if (const auto& targets = targetsOf(path, parameter).items(); !targets.empty()) {
            return std::get<std::string>(now).empty() ? targets.back()->id : Id();
        }
        break;
    case ImageFile:
    case ModelFile:
        break;
    }
    return std::nullopt;
}

void changeAtRandom(Project& project, std::mt19937& random) {
    const std::size_t action = random() % 4;
    const Id id = action == 0 ? project.id : anyItemOf(project, random);
    const Schema& schema = *pathTo(project, id).back().schema;
    if (action <= 1 && !schema.lists.empty()) {
        std::ignore = addItem(project, id, schema.lists[random() % schema.lists.size()].key);
    } else if (action == 2) {
        std::ignore = duplicateItem(project, id);
    } else {
        removeItem(project, id);
    }
}

void editAtRandom(Project& project, std::mt19937& random) {
    const std::size_t action = random() % 8;
    const Id id = anyItemOf(project, random);
    const Path path = pathTo(project, id);
    const auto& parameters = path.back().schema->parameters;
    if (action < 2 || parameters.empty()) {
        changeAtRandom(project, random);
    } else if (action == 2 && !project.regions.empty()) {
        const glm::dvec2 place(static_cast<double>(random() % 5) - 2, random() % 2 == 0 ? -41 : 41);
        paintSeats(project, {place, place, 1}, project.regions[random() % project.regions.size()].id);
    } else if (const Parameter& parameter = parameters[random() % parameters.size()];
               const auto value = anotherValue(path, parameter)) {
        std::ignore = setParameter(project, id, parameter, *value);
    }
}

} // namespace grandstand
