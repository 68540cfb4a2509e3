#include "core/base/ConflictMarkers.h"
#include "core/base/Text.h"
#include "core/foliage/BranchGrowth.h"
#include "core/formats/files/FileSearch.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/project/ProjectFile.h"
#include "core/project/Limits.h"
#include "core/project/items/PaintLayers.h"
#include "core/runtime/pack/PackValidation.h"

#include <QDir>
#include <nlohmann/json.hpp>

#include <set>
#include <tuple>
#include <unordered_set>

namespace grandstand {
namespace {

using Json = nlohmann::json;
using Kind = Parameter::Kind;

void require(bool holds, const std::string& place, const std::string& complaint) {
    if (!holds) {
        throw Error{place + ": " + complaint};
    }
}

/// Some tools write 3 as 3.0.
bool isCount(const Json& json) {
    return json.is_number() && json >= 0 && json < 1'000'000 && json == std::floor(json.get<double>());
}

template <class Point>
Point pointIn(const Json& json, const std::string& place) {
    const auto isNumber = [](const Json& each) { return each.is_number(); };
    require(json.is_array() && std::ssize(json) == Point::length() && std::all_of(json.begin(), json.end(), isNumber),
            place, "must be a list of " + std::to_string(Point::length()) + " numbers");
    Point point;
    for (int axis = 0; axis < Point::length(); ++axis) {
        point[axis] = json[axis].get<double>();
    }
    return point;
}

std::vector<SeatRun> listedIn(const Json& json, const std::string& place) {
    constexpr int mostRows = 1000;
    require(json.is_array(), place, "must be a list");
    std::vector<SeatRun> runs;
    for (const Json& run : json) {
        const std::string here = place + "/" + std::to_string(runs.size());
        require(run.is_array() && run.size() == 5 && isCount(run[0]) && isCount(run[1]) && run[1] > 0, here,
                "must be [row, count, first seat, last seat, their yaws]");
        const SeatRun read{run[0].get<int>(), run[1].get<int>(), pointIn<glm::dvec3>(run[2], here),
                           pointIn<glm::dvec3>(run[3], here), pointIn<glm::dvec2>(run[4], here)};
        require(read.row < mostRows && (runs.empty() || read.row >= runs.back().row), here,
                "rows must be in order, and below " + std::to_string(mostRows));
        require(glm::length(read.from) + glm::length(read.to) + glm::length(read.yaws) < 50'000, here,
                "is out of range");
        runs.push_back(read);
    }
    return runs;
}

Paint paintIn(const Json& json, const Layer& layer, const std::string& place) {
    require(json.is_array(), place, "must be a list");
    Paint paint;
    for (std::size_t index = 0; index < json.size(); ++index) {
        const Json& run = json[index];
        require(run.is_array() && run.size() == 4 && isCount(run[0]) && isCount(run[1]) && isCount(run[2]) &&
                    run[2] > 0 && run[3].is_string() && layer.allows(run[3].get<std::string>()),
                place + "/" + std::to_string(index),
                "must be [row, first seat, count, " + std::string(layer.valueHelp()) + "]");
        paintOver(paint, {run[0].get<int>(), run[1].get<int>(), run[2].get<int>(), run[3].get<Id>()});
    }
    return paint;
}

/// Follows the parser, to refuse a key that a merge or a hand edit left in twice, which would silently take its last
/// value. Throws `Error`.
class RepeatFinder {
public:
    bool operator()(int /*depth*/, Json::parse_event_t event, const Json& parsed) {
        using enum Json::parse_event_t;
        if (event == object_start || event == array_start) {
            require(m_open.size() < maxDepth, "is nested too deeply");
            m_open.emplace_back();
        } else if (event == key) {
            m_open.back().key = parsed.get<std::string>();
            require(m_open.back().keys.insert(m_open.back().key).second, "appears twice");
        } else {
            m_open.resize(m_open.size() - (event == value ? 0 : 1));
            if (!m_open.empty()) {
                ++m_open.back().index;
            }
        }
        // It keeps nothing, since a parser that is followed searches its list after each object.
        return event != object_end;
    }

private:
    struct Level {
        std::set<std::string> keys;
        std::string key;
        std::size_t index = 0;
    };
    static constexpr std::size_t maxDepth = 16;

    void require(bool holds, const char* complaint) const {
        if (holds) {
            return;
        }
        std::string place;
        for (const Level& level : m_open) {
            place += "/" + (level.keys.empty() ? std::to_string(level.index) : level.key);
        }
        throw Error{place + ": " + complaint};
    }

    std::vector<Level> m_open;
};

/// Throws `Error`, which `decodeProject` returns.
class ProjectReader {
public:
    ProjectReader(const std::string& folder, const std::string& linkedFolder)
        : m_folder(QString::fromStdString(realPath(folder))), m_linkedFolder(QString::fromStdString(linkedFolder)) {}

    void readItem(const Json& json, Item& item, const Schema& schema, const std::string& place) {
        require(json.is_object(), place, "must be an object");
        const bool isBlock = holdsSeats(schema);
        for (const auto& [key, value] : json.items()) {
            const std::string here = place + "/" + key;
            if (const Parameter* parameter = schema.parameter(key)) {
                const Value read = valueIn(value, *parameter, here);
                const auto valid = parameter->validate(read);
                require(valid.has_value(), here, valid ? "" : valid.error().message);
                parameter->set(item, read);
            } else if (const ChildList* list = schema.list(key)) {
                readList(value, list->of(item).ownItems(), *list, here);
            } else if (const auto* layer = std::ranges::find(allLayers, key, &Layer::key);
                       isBlock && layer != allLayers.end()) {
                static_cast<Block&>(item).*(*layer)->paint = paintIn(value, **layer, here);
            } else if (isBlock && key == "listed") {
                static_cast<Block&>(item).listed = listedIn(value, here);
            } else if (&schema == &schemaOf<Branch>() && key == "grown") {
                static_cast<Branch&>(item).grown = std::get<bool>(valueIn(value, {.kind = Kind::Flag}, here));
            } else {
                require(key == "id", here, "is not a setting of any " + std::string(schema.noun));
            }
        }
        // Version 1 does not say how a model was placed when its seats were found.
        if (&schema == &schemaOf<PlacedModel>() && !json.contains("seatedScale")) {
            auto& model = static_cast<PlacedModel&>(item);
            model.seatedScale = model.scale;
            model.seatedUp = model.up;
        }
    }

private:
    Value valueIn(const Json& json, const Parameter& parameter, const std::string& place) const {
        switch (parameter.kind) {
        case Kind::Flag:
            require(json.is_boolean(), place, "must be true or false");
            return json.get<bool>();
        case Kind::Whole:
        case Kind::Number:
            require(json.is_number(), place, "must be a number");
            return json.get<double>();
        case Kind::PlanPoint:
            return pointIn<glm::dvec2>(json, place);
        case Kind::Point:
            return pointIn<glm::dvec3>(json, place);
        default:
            require(json.is_string(), place, "must be text in quotation marks");
        }
        const auto text = json.get<std::string>();
        if (parameter.kind == Kind::Color) {
            const auto color = parseColor(text);
            require(color.has_value(), place, "must be a colour such as #c8202f");
            return *color;
        }
        if (parameter.isFile() && !text.empty()) {
            return fileAt(QString::fromStdString(text).replace('\\', '/'));
        }
        return text;
    }

    std::string fileAt(const QString& path) const {
        const std::string file = absolutePath(QDir(m_folder).filePath(path).toStdString());
        if (QFileInfo::exists(QString::fromStdString(file))) {
            return file;
        }
        const QString fromLink = QDir::cleanPath(QDir(m_linkedFolder).filePath(path));
        if (!m_linkedFolder.isEmpty() && QFileInfo::exists(fromLink)) {
            return fromLink.toStdString();
        }
        return findMisnamedFile(path.toStdString(), m_folder.toStdString()).value_or(file);
    }

    void readList(const Json& json, ItemList::Items& items, const ChildList& list, const std::string& place) {
        if (list.isPart()) {
            const auto part = list.schema->clone(*items.front());
            readItem(json, *part, *list.schema, place);
            items.front() = part;
            return;
        }
        require(json.is_array(), place, "must be a list");
        require(json.size() <= list.limit, place, "holds more than the limit of " + std::to_string(list.limit));
        for (const Json& each : json) {
            const std::string here = place + "/" + std::to_string(items.size());
            const auto item = list.schema->create();
            readItem(each, *item, *list.schema, here);
            item->id = each.contains("id") && each["id"].is_string() ? each["id"].get<Id>() : Id();
            require(!item->id.empty(), here, "has no id");
            require(m_ids.insert(item->id).second, here,
                    "has the id " + inQuotes(item->id) + ", which another item has too");
            items.push_back(item);
        }
    }

    QString m_folder;
    /// Version 1 wrote paths from the link by which a project was saved. Empty for later versions.
    QString m_linkedFolder;
    std::unordered_set<Id> m_ids{"project", "field", "crowd"};
};

} // namespace

Result<Project> decodeProject(std::string_view text, const std::string& folder, const std::string& linkedFolder) {
    if (const auto merged = checkForConflicts(text); !merged) {
        return tl::unexpected(merged.error());
    }
    try {
        std::ignore = Json::parse(text, RepeatFinder());
        Json json = Json::parse(text);
        if (!json.contains("format") || json["format"] != projectFormat) {
            return fail("this is not a Grandstand project");
        }
        require(isCount(json["version"]), "/version", "must be a whole number");
        if (json["version"] > projectVersion) {
            return fail("the project is of version " + json["version"].dump() +
                        ", newer than this program, which reads version " + std::to_string(projectVersion));
        }
        ProjectReader reader(folder, json["version"] == 1 ? linkedFolder : "");
        json.erase("format");
        json.erase("version");
        Project project;
        reader.readItem(json, project, schemaOf<Project>(), "");
        return regrow(project).and_then([&] { return checkLimits(project); }).map([&] { return project; });
    } catch (const Json::exception& error) {
        // The parser quotes what it last read, which need not be text.
        return fail(QString::fromStdString(jsonComplaint(error)).toStdString());
    } catch (const Error& error) {
        return fail(error.message);
    }
}

Result<Project> loadProject(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    if (file.isDir()) {
        return fail(path + ": is a folder, and a .grandstand project is needed");
    }
    const std::string folder = folderOf(realPath(path));
    return readFile(path, maxProjectBytes)
        .and_then([&](const std::string& text) { return decodeProject(text, folder, folderOf(absolutePath(path))); })
        .map_error(errorIn(path));
}

bool isProjectFile(const std::string& path) {
    constexpr int leadBytes = 16;
    return extensionOf(path) == "grandstand" ||
           (headOf(path, leadBytes).find('{') != std::string::npos &&
            readFile(path, maxProjectBytes).value_or("").find(inQuotes(projectFormat)) != std::string::npos);
}

} // namespace grandstand
