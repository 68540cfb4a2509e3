#include "core/formats/project/ProjectComparison.h"

#include "core/formats/project/storage/StorageByType.h"

namespace grandstand {
namespace {

bool sameItem(const Item& first, const Item& second, const Schema& schema, std::span<const Parameter> extras) {
    const auto sameValue = [&](const Parameter& parameter) { return parameter.get(first) == parameter.get(second); };
    const auto sameList = [&](const ChildList& list) {
        const std::vector<Parameter> ofChildren = list.extraParameters(first);
        return std::ranges::equal(list.in(first).items(), list.in(second).items(),
                                  [&](const auto& one, const auto& other) {
                                      return one == other || sameItem(*one, *other, *list.schema, ofChildren);
                                  });
    };
    return first.id == second.id && std::ranges::all_of(schema.parameters, sameValue) &&
           std::ranges::all_of(extras, sameValue) && std::ranges::all_of(schema.lists, sameList) &&
           storageOf(schema).sameBesidesParameters(first, second);
}

} // namespace

bool sameProject(const Project& first, const Project& second) {
    return sameItem(first, second, schemaOf<Project>(), {});
}

} // namespace grandstand
