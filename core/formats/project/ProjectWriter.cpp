#include "core/base/Hash.h"
#include "core/base/Text.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/project/storage/StorageByType.h"
#include "core/project/checks/LimitChecks.h"

namespace grandstand {
namespace {

std::string itemJson(const Item& item, const Schema& schema, std::span<const Parameter> extras, JsonLines members,
                     const std::string& folder, std::size_t depth) {
    const ItemStorage& storage = storageOf(schema);
    storage.writeLeadingKeys(item, members);
    for (const Parameter& parameter : schema.parameters) {
        if (!storage.writesParameter(item, parameter)) {
            continue;
        }
        Value value = parameter.get(item);
        if (parameter.isFile() && !std::get<std::string>(value).empty()) {
            value = relativePath(std::get<std::string>(value), folder);
        }
        members.push_back(memberJson(parameter.key, valueJson(value)));
    }
    for (const Parameter& extra : extras) {
        members.push_back(valueJson(std::string(extra.key)) + ": " + valueJson(extra.get(item)));
    }
    storage.writeTrailingKeys(item, members, depth + 1);
    for (const ChildList& list : schema.lists) {
        const std::vector<Parameter> ofChildren = list.extraParameters(item);
        JsonLines children;
        for (const Shared<Item>& child : list.in(item).items()) {
            if (list.schema->isDerived(*child)) {
                continue;
            }
            children.push_back(list.isPart() ? itemJson(*child, *list.schema, ofChildren, {}, folder, depth + 1)
                                             : itemJson(*child, *list.schema, ofChildren,
                                                        {memberJson("id", valueJson(child->id))}, folder, depth + 2));
        }
        if (children.empty() && !storage.writesEmptyLists()) {
            continue;
        }
        members.push_back(
            memberJson(list.key, list.isPart() ? children.front() : bracketedLines('[', children, ']', depth + 1)));
    }
    return bracketedLines('{', members, '}', depth);
}

} // namespace

std::string encodeProject(const Project& project, const std::string& folder) {
    const JsonLines header{memberJson("format", inQuotes(projectFormat)),
                           memberJson("version", std::to_string(projectVersion))};
    return itemJson(project, schemaOf<Project>(), {}, header, realPath(folder), 0) + "\n";
}

Result<> saveProject(const Project& project, const std::string& path) {
    const std::string folder = folderOf(realPath(path));
    // A file that the reader refuses could never be opened again.
    return checkLimits(project)
        .map_error(errorIn("was not saved"))
        .and_then([&] { return writeFile(path, encodeProject(project, folder)); })
        .map_error(errorIn(path));
}

std::uint64_t revisionOf(const std::string& path) {
    return readFile(path, maxProjectBytes)
        .map([](const std::string& text) { return StableHash().add(text).value(); })
        .value_or(0);
}

} // namespace grandstand
