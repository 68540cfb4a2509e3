#include "core/base/Hash.h"
#include "core/base/Text.h"
#include "core/formats/files/FileLock.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/project/ProjectFile.h"
#include "core/project/Limits.h"
#include "core/project/items/PaintLayers.h"

#include <nlohmann/json.hpp>

namespace grandstand {
namespace {

using Lines = std::vector<std::string>;

struct JsonOf {
    std::string operator()(bool flag) const { return flag ? "true" : "false"; }
    std::string operator()(double number) const { return formatNumber(number); }
    std::string operator()(const std::string& text) const {
        return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
    std::string operator()(Color color) const { return inQuotes(formatColor(color)); }
    std::string operator()(glm::dvec2 point) const {
        return "[" + formatNumber(point.x) + ", " + formatNumber(point.y) + "]";
    }
    std::string operator()(glm::dvec3 point) const {
        return "[" + formatNumber(point.x) + ", " + formatNumber(point.y) + ", " + formatNumber(point.z) + "]";
    }
};

std::string member(std::string_view key, const std::string& json) {
    return inQuotes(key) + ": " + json;
}

std::string enclosed(char open, const Lines& lines, char close, std::size_t depth) {
    std::string text(1, open);
    for (const std::string& line : lines) {
        text += (&line == lines.data() ? "\n" : ",\n") + std::string(depth + 1, '\t') + line;
    }
    return text + (lines.empty() ? "" : "\n" + std::string(depth, '\t')) + close;
}

std::string paintJson(const Paint& paint, std::size_t depth) {
    Lines runs;
    for (const PaintRun& run : paint) {
        runs.push_back("[" + std::to_string(run.row) + ", " + std::to_string(run.first) + ", " +
                       std::to_string(run.count) + ", " + JsonOf()(run.value) + "]");
    }
    return enclosed('[', runs, ']', depth);
}

void addSeatData(const Block& block, Lines& members, std::size_t depth) {
    Lines runs;
    for (const SeatRun& run : block.listed) {
        runs.push_back("[" + std::to_string(run.row) + ", " + std::to_string(run.count) + ", " + JsonOf()(run.from) +
                       ", " + JsonOf()(run.to) + ", " + JsonOf()(run.yaws) + "]");
    }
    if (!runs.empty()) {
        members.push_back(member("listed", enclosed('[', runs, ']', depth)));
    }
    for (const Layer* layer : allLayers) {
        if (!(block.*layer->paint).empty()) {
            members.push_back(member(layer->key, paintJson(block.*layer->paint, depth)));
        }
    }
}

/// The item, where it is a branch that the recipe grew. Only what the artist has set of it is stored.
const Branch* asGrown(const Item& item, const Schema& schema) {
    const auto* branch = &schema == &schemaOf<Branch>() ? static_cast<const Branch*>(&item) : nullptr;
    return branch != nullptr && branch->grown ? branch : nullptr;
}

std::string itemJson(const Item& item, const Schema& schema, Lines members, const std::string& folder,
                     std::size_t depth) {
    const Branch* grown = asGrown(item, schema);
    if (grown != nullptr) {
        members.push_back(member("grown", "true"));
    }
    for (const Parameter& parameter : schema.parameters) {
        if (grown != nullptr && !grown->isEdited(parameter)) {
            continue;
        }
        Value value = parameter.get(item);
        if (parameter.isFile() && !std::get<std::string>(value).empty()) {
            value = relativePath(std::get<std::string>(value), folder);
        }
        members.push_back(member(parameter.key, std::visit(JsonOf(), value)));
    }
    if (holdsSeats(schema)) {
        addSeatData(static_cast<const Block&>(item), members, depth + 1);
    }
    for (const ChildList& list : schema.lists) {
        Lines children;
        for (const Shared<Item>& child : list.in(item).items()) {
            if (const Branch* branch = asGrown(*child, *list.schema); branch != nullptr && !branch->isByHand()) {
                continue;
            }
            children.push_back(
                list.isPart() ? itemJson(*child, *list.schema, {}, folder, depth + 1)
                              : itemJson(*child, *list.schema, {member("id", JsonOf()(child->id))}, folder, depth + 2));
        }
        // Few models have anything in theirs.
        if (children.empty() && &schema == &schemaOf<PlacedModel>()) {
            continue;
        }
        members.push_back(member(list.key, list.isPart() ? children.front() : enclosed('[', children, ']', depth + 1)));
    }
    return enclosed('{', members, '}', depth);
}

} // namespace

std::string encodeProject(const Project& project, const std::string& folder) {
    const Lines header{member("format", inQuotes(projectFormat)), member("version", std::to_string(projectVersion))};
    return itemJson(project, schemaOf<Project>(), header, realPath(folder), 0) + "\n";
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
        .map([](const std::string& text) { return Fingerprint().add(text).value(); })
        .value_or(0);
}

Result<> editProjectFile(const std::string& path, const std::function<Result<Project>(Project)>& edit) {
    const auto lock = lockFile(path);
    if (!lock) {
        return tl::unexpected(lock.error());
    }
    const std::uint64_t revision = revisionOf(path);
    return loadProject(path).and_then(edit).and_then([&](const Project& edited) -> Result<> {
        if (revisionOf(path) != revision) {
            return fail(path + ": was changed by another program in the meantime, and so was not saved; try again");
        }
        return saveProject(edited, path);
    });
}

} // namespace grandstand
