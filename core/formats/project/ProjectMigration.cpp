#include "core/formats/project/ProjectMigration.h"

#include "core/project/items/Pose.h"

#include <algorithm>
#include <map>

namespace grandstand {
namespace {

/// The objects in the list `key` of `owner`.
std::vector<Json*> objectsIn(Json& owner, const char* key) {
    std::vector<Json*> objects;
    if (owner.contains(key) && owner[key].is_array()) {
        for (Json& each : owner[key]) {
            if (each.is_object()) {
                objects.push_back(&each);
            }
        }
    }
    return objects;
}

/// Counts only the ids that begin as a standard pose's does.
void countPoseLikeIds(const Json& json, std::map<Id, int>& counts) {
    if (json.contains("id") && json["id"].is_string()) {
        const auto& id = json["id"].get_ref<const Id&>();
        if (std::ranges::any_of(builtInPoseNames, [&](std::string_view name) { return id.starts_with(name); })) {
            ++counts[id];
        }
    }
    for (const Json& child : json) {
        if (child.is_structured()) {
            countPoseLikeIds(child, counts);
        }
    }
}

void changePoseId(Json& project, Json& pose, const Id& from, const Id& to) {
    pose["id"] = to;
    for (Json* address : objectsIn(project, "addresses")) {
        if (address->contains(from)) {
            (*address)[to] = (*address)[from];
            address->erase(from);
        }
    }
    for (Json* person : objectsIn(project, "people")) {
        for (Json* picture : objectsIn(*person, "pictures")) {
            if (picture->value("pose", Json(builtInPoseNames.front())) == from) {
                (*picture)["pose"] = to;
            }
            if (const auto rows = picture->find("rowPoses"); rows != picture->end()) {
                std::replace(rows->begin(), rows->end(), Json(from), Json(to));
            }
        }
    }
}

} // namespace

void migrateProject(Json& project) {
    if (!project.contains("poses")) {
        for (const std::string_view name : builtInPoseNames) {
            project["poses"].push_back({{"id", name}, {"name", name}, {"figure", name}});
        }
    }
    std::map<Id, int> uses;
    countPoseLikeIds(project, uses);
    for (Json* pose : objectsIn(project, "poses")) {
        for (const std::string_view name : builtInPoseNames) {
            if (const Id id(name); uses[id] > 1 && pose->value("id", Json()) == id) {
                Id spare = id + "-pose";
                while (uses[spare]++ > 0) {
                    spare += "-pose";
                }
                changePoseId(project, *pose, id, spare);
            }
        }
    }
}

} // namespace grandstand
