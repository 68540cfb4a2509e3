#include "core/base/ConflictMarkers.h"
#include "core/base/Text.h"
#include "core/formats/files/MisnamedFileSearch.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/project/ProjectMigration.h"
#include "core/formats/project/storage/StorageByType.h"
#include "core/runtime/pack/PackValidation.h"

#include <QDir>
#include <nlohmann/json.hpp>

#include <set>
#include <tuple>
#include <unordered_set>

namespace grandstand {
namespace {

using Kind = Parameter::Kind;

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

/// Throws `Error`, which `parseProject` returns.
class ProjectReader {
public:
    ProjectReader(const std::string& folder, const std::string& linkedFolder)
        : m_folder(QString::fromStdString(realPath(folder))), m_linkedFolder(QString::fromStdString(linkedFolder)) {}

    Project read(Json json) {
        m_listsPoses = json.contains("poses");
        m_listsEvents = json.contains("customEvents");
        migrateProject(json);
        Project project;
        // The poses say which keys an address may have, so they are read first.
        readList(json["poses"], project, *schemaOf<Project>().list("poses"), "/poses");
        json.erase("poses");
        requireAt(!project.poses.empty(), "/poses", "must hold at least one pose");
        for (std::size_t index = 0; const Pose& pose : project.poses) {
            requireAt(pose.id != "id" && schemaOf<Address>().parameter(pose.id) == nullptr,
                      "/poses/" + std::to_string(index++) + "/id", "is already a key of every address");
        }
        m_poses = project.poses;
        readItem(json, project, schemaOf<Project>(), {}, "");
        for (std::size_t index = 0; const CustomEvent& event : project.customEvents) {
            requireAt(EventReference(event.id).isCustom(), "/customEvents/" + std::to_string(index++) + "/id",
                      "is the name of a standard event");
        }
        return project;
    }

private:
    void readItem(const Json& json, Item& item, const Schema& schema, std::span<const Parameter> extras,
                  const std::string& place) {
        requireAt(json.is_object(), place, "must be an object");
        const ItemStorage& storage = storageOf(schema);
        for (const auto& [key, value] : json.items()) {
            const std::string here = place + "/" + key;
            const auto extra = std::ranges::find(extras, key, &Parameter::key);
            if (const Parameter* parameter = extra != extras.end() ? &*extra : schema.parameter(key)) {
                const Value read = valueIn(value, *parameter, here);
                const auto valid = parameter->validate(read).and_then([&] { return checkStandard(*parameter, read); });
                requireAt(valid.has_value(), here, valid ? "" : valid.error().message);
                parameter->set(item, read);
            } else if (const ChildList* list = schema.list(key)) {
                readList(value, item, *list, here);
            } else if (!storage.readKey(key, value, here, item)) {
                requireAt(key == "id", here, "is not a setting of any " + std::string(schema.noun));
            }
        }
        storage.finishReading(json, item);
        if (&schema == &schemaOf<Picture>() && static_cast<Picture&>(item).rowPoses.empty()) {
            static_cast<Picture&>(item).assignRowPoses(m_poses);
        }
    }

    /// A file that lists no poses or events of its own can mean only the standard ones, so any other is a slip.
    Result<> checkStandard(const Parameter& parameter, const Value& value) const {
        Parameter standard{.kind = Kind::Choice};
        if (parameter.target == "customEvents" && !m_listsEvents) {
            standard.choices = eventNames;
        } else if (parameter.target == "poses" && !m_listsPoses && m_poses.indexOf(std::get<Id>(value)) < 0) {
            standard.choices = builtInPoseNames;
        }
        return standard.choices.empty() ? Result<>() : standard.validate(value);
    }

    Value valueIn(const Json& json, const Parameter& parameter, const std::string& place) const {
        switch (parameter.kind) {
        case Kind::Flag:
            return flagIn(json, place);
        case Kind::Whole:
        case Kind::Number:
            requireAt(json.is_number(), place, "must be a number");
            return json.get<double>();
        case Kind::PlanPoint:
            return pointIn<glm::dvec2>(json, place);
        case Kind::Point:
            return pointIn<glm::dvec3>(json, place);
        default:
            requireAt(json.is_string(), place, "must be text in quotation marks");
        }
        const auto text = json.get<std::string>();
        if (parameter.kind == Kind::Color) {
            const auto color = parseColor(text);
            requireAt(color.has_value(), place, "must be a colour such as #c8202f");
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

    void readList(const Json& json, Item& owner, const ChildList& list, const std::string& place) {
        const std::vector<Parameter> extras = list.extraParameters(owner);
        ItemList::Items& items = list.of(owner).ownItems();
        if (list.isPart()) {
            const auto part = list.schema->clone(*items.front());
            readItem(json, *part, *list.schema, extras, place);
            items.front() = part;
            return;
        }
        requireAt(json.is_array(), place, "must be a list");
        requireAt(json.size() <= list.limit, place, "holds more than the limit of " + std::to_string(list.limit));
        items.clear();
        for (const Json& each : json) {
            const std::string here = place + "/" + std::to_string(items.size());
            const auto item = list.schema->create();
            readItem(each, *item, *list.schema, extras, here);
            item->id = each.contains("id") && each["id"].is_string() ? each["id"].get<Id>() : Id();
            requireAt(!item->id.empty(), here, "has no id");
            requireAt(m_ids.insert(item->id).second, here,
                      "has the id " + inQuotes(item->id) + ", which another item has too");
            items.push_back(item);
        }
    }

    QString m_folder;
    /// Version 1 wrote paths from the link by which a project was saved. Empty for later versions.
    QString m_linkedFolder;
    bool m_listsPoses = false;
    bool m_listsEvents = false;
    List<Pose> m_poses;
    std::unordered_set<Id> m_ids{"project", "field", "crowd"};
};

} // namespace

Result<Project> parseProject(std::string_view text, const std::string& folder, const std::string& linkedFolder) {
    if (const auto merged = checkForConflicts(text); !merged) {
        return tl::unexpected(merged.error());
    }
    try {
        std::ignore = Json::parse(text, RepeatFinder());
        Json json = Json::parse(text);
        if (!json.contains("format") || json["format"] != projectFormat) {
            return fail("this is not a Grandstand project");
        }
        requireAt(isCount(json["version"]), "/version", "must be a whole number");
        if (json["version"] > projectVersion) {
            return fail("the project is of version " + json["version"].dump() +
                        ", newer than this program, which reads version " + std::to_string(projectVersion));
        }
        ProjectReader reader(folder, json["version"] == 1 ? linkedFolder : "");
        json.erase("format");
        json.erase("version");
        return reader.read(std::move(json));
    } catch (const Json::exception& error) {
        // The parser quotes what it last read, which need not be text.
        return fail(QString::fromStdString(jsonComplaint(error)).toStdString());
    } catch (const Error& error) {
        return fail(error.message);
    }
}

Result<Project> readProjectFile(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    if (file.isDir()) {
        return fail(path + ": is a folder, and a .grandstand project is needed");
    }
    const std::string folder = folderOf(realPath(path));
    return readFile(path, maxProjectBytes)
        .and_then([&](const std::string& text) { return parseProject(text, folder, folderOf(absolutePath(path))); })
        .map_error(errorIn(path));
}

bool isProjectFile(const std::string& path) {
    constexpr int leadBytes = 16;
    return extensionOf(path) == "grandstand" ||
           (headOf(path, leadBytes).find('{') != std::string::npos &&
            readFile(path, maxProjectBytes).value_or("").find(inQuotes(projectFormat)) != std::string::npos);
}

} // namespace grandstand
