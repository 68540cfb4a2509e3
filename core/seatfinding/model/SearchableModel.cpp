#include "core/seatfinding/model/SearchableModel.h"

#include "core/base/Hash.h"

#include <algorithm>
#include <iomanip>
#include <map>
#include <sstream>

namespace grandstand {
namespace {

/// "Chair.017" is a copy of "Chair".
std::string withoutNumber(const std::string& name) {
    return name.substr(0, name.find_last_not_of("0123456789._-() ") + 1);
}

std::vector<std::string> partsOf(const std::vector<ModelObject>& objects) {
    constexpr int mostListedSingly = 40;
    std::map<std::string, int> copies;
    std::map<std::size_t, int> materials;
    for (const ModelObject& object : objects) {
        ++copies[withoutNumber(object.name)];
        ++materials[object.number];
    }
    std::vector<std::string> parts;
    for (const ModelObject& object : objects) {
        const std::string stem = withoutNumber(object.name);
        std::string name = copies[stem] > mostListedSingly ? stem : object.name;
        const bool isWhole = object.material.empty() || materials[object.number] == 1;
        name = (name.empty() ? "unnamed" : name) + (isWhole ? "" : " (" + object.material + ")");
        std::ranges::replace(name, ';', ',');
        parts.push_back(name);
    }
    return parts;
}

} // namespace

SearchableModel::SearchableModel(Model source, std::vector<ModelObject> sourceObjects)
    : model(share(std::move(source))), objects(std::move(sourceObjects)), partOfObject(partsOf(objects)),
      bounds(model->bounds()), rays(Scene{{.model = model}}) {}

Triangle SearchableModel::triangle(const ModelObject& object, std::uint32_t index) const {
    return triangleOf(*model, object, index);
}

std::string shapeDigestOf(const Model& model) {
    StableHash digest;
    for (const ModelPart& part : model.parts) {
        for (const auto index : part.mesh.indices) {
            digest.add(part.mesh.vertices[index].position);
        }
    }
    std::ostringstream text;
    text << std::hex << std::setfill('0') << std::setw(16) << digest.value();
    return text.str();
}

glm::mat4 transformOf(const PlacedModel& placed) {

    return placement(placed.offset, static_cast<float>(glm::radians(placed.yaw)), static_cast<float>(placed.scale)) *
           standingUp(placed.up);
}

std::vector<std::string> splitParts(const std::string& parts) {
    std::vector<std::string> names;
    std::istringstream text(parts);
    for (std::string name; std::getline(text >> std::ws, name, ';');) {
        if (!name.empty()) {
            names.push_back(name.substr(0, name.find_last_not_of(' ') + 1));
        }
    }
    return names;
}

std::string joinParts(std::span<const std::string> names) {
    std::string parts;
    for (const std::string& name : names) {
        parts += (parts.empty() ? "" : "; ") + name;
    }
    return parts;
}

} // namespace grandstand
