#include "core/bake/AssetCache.h"

#include "core/base/Text.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/images/SharedImages.h"
#include "core/formats/models/import/LegacyModelChecksum.h"
#include "core/formats/models/import/TextureSearch.h"
#include "core/performance/CacheKey.h"
#include "core/performance/ParallelFor.h"
#include "core/project/ItemPath.h"
#include "core/seatfinding/model/SearchableModel.h"
#include "core/venue/ModelFloodlights.h"

namespace grandstand {
namespace {

std::string keyOfFiles(std::string model, const List<LocatedTexture>& located) {
    for (const LocatedTexture& texture : located) {
        model += '\n' + texture.name + '\n' + texture.file;
    }
    return model;
}

Result<DrawableModel> importDrawable(const std::string& path, const List<LocatedTexture>& located,
                                     ModelContents contents) {
    return importModel(path, located, contents).map([](ImportedModel&& imported) {
        return DrawableModel(std::move(imported));
    });
}

} // namespace

void AssetCache::begin() {
    m_images.sweep();
    m_models.sweep();
    m_rigs.sweep();
    m_floodlights.sweep();
    m_placedModels.clear();
    m_versionOneMatches.sweep();
    m_problems.clear();
    m_files.clear();
    m_checkedShapes.clear();
}

void AssetCache::reportUnread(const std::string& message, const Item& item, const Parameter& parameter) {
    report({.severity = Problem::Severity::Error,
            .message = message,
            .item = item.id,
            .fixLabel = "Do without it",
            .fix = [id = item.id, &parameter](Project& fixed) { parameter.set(editItem(fixed, id), std::string()); },
            .missing = std::get<std::string>(parameter.get(item))});
}

Shared<Image> AssetCache::image(const std::string& path, const Item& item, const Parameter& parameter) {
    m_files.insert(path);
    const auto loaded = m_images.get(stampOf(path), [&] { return loadSharedPicture(path); });
    if (loaded->has_value()) {
        return loaded->value();
    }
    reportUnread("The picture " + inQuotes(fileNameIn(path)) + " cannot be read, so a placeholder stands in. " +
                     loaded->error().message + ".",
                 item, parameter);
    return nullptr;
}

std::uint64_t AssetCache::versionOf(const std::string& path, const List<LocatedTexture>& located) {
    return versionOfFiles(path, keyOfFiles(path, located));
}

std::uint64_t AssetCache::versionOfFiles(const std::string& path, const std::string& filesKey) {
    return CacheKey().add(stampOf(path)).add(filesKey).add(m_sideStamps[filesKey].second).value();
}

void AssetCache::reportTextures(const ModelFiles& model, const std::string& path, const Item& item,
                                const std::string& mention) {
    for (std::size_t index = 0; const std::string& warning : textureWarnings(model, mention)) {
        const std::string texture = index < model.unreadTextures.size() ? model.unreadTextures[index++] : "";
        report({.message = warning, .item = item.id, .unreadTexture = texture, .missing = path + "\n" + texture});
    }
}

bool AssetCache::noteSideFiles(const std::string& filesKey, const ModelFiles& model) {
    CacheKey stamps;
    for (const std::string& file : model.sideFiles) {
        m_files.insert(file);
        stamps.add(stampOf(file));
    }
    auto& [lastStamps, changes] = m_sideStamps[filesKey];
    const std::uint64_t before = std::exchange(lastStamps, stamps.value());
    const bool haveChanged = before != 0 && before != lastStamps;
    changes += haveChanged ? 1 : 0;
    return haveChanged;
}

std::vector<AssetCache::RigFile> AssetCache::rigsOf(const Person& person, RigContents contents) {
    std::vector<std::string> paths{person.model};
    std::vector<std::string> filesKeys{keyOfFiles(person.model, person.textures) + "\nrig " +
                                       std::to_string(static_cast<int>(contents))};
    for (const ClipFile& clips : person.clipFiles) {
        filesKeys.push_back(paths.emplace_back(clips.file) + "\nclips");
    }
    std::vector<RigFile> files(paths.size());
    const auto takeVersion = [&](std::size_t index) {
        files[index].version = versionOfFiles(paths[index], filesKeys[index]);
    };
    const auto load = [&](std::size_t index) {
        files[index].rig = *m_rigs.get(files[index].version, [&] {
            return importRig(paths[index], index == 0 ? contents : RigContents::Clips, person.textures)
                .map([](ImportedRig&& rig) { return share(std::move(rig)); });
        });
    };
    for (std::size_t index = 0; index < paths.size(); ++index) {
        m_files.insert(paths[index]);
        takeVersion(index);
    }
    parallelFor(paths.size(), load);
    for (std::size_t index = 0; index < paths.size(); ++index) {
        if (files[index].rig && noteSideFiles(filesKeys[index], **files[index].rig)) {
            takeVersion(index);
            load(index);
        }
    }
    const std::string mention = "person " + inQuotes(person.name);
    if (const auto& model = files.front().rig) {
        reportTextures(**model, person.model, person, mention);
    } else {
        reportUnread("The model of " + mention + " cannot be read, so a built-in figure stands in. " +
                         model.error().message + ".",
                     person, *schemaOf<Person>().parameter("model"));
    }
    return files;
}

Result<Shared<DrawableModel>> AssetCache::readModel(const std::string& path, const Item& item,
                                                    const std::string& mention, const List<LocatedTexture>& located) {
    m_files.insert(path);
    const auto load = [&] {
        return m_models.get(versionOf(path, located),
                            [&] { return importDrawable(path, located, ModelContents::Scenery); });
    };
    auto loaded = load();
    if (loaded->has_value() && noteSideFiles(keyOfFiles(path, located), loaded->value())) {
        loaded = load();
    }
    if (!loaded->has_value()) {
        return tl::unexpected(loaded->error());
    }
    reportTextures(loaded->value(), path, item, mention);
    return Shared<DrawableModel>(loaded, &loaded->value());
}

Shared<Model> AssetCache::model(const PlacedModel& placed) {
    const std::string mention = "model " + inQuotes(placed.name);
    const auto model = readModel(placed.file, placed, mention, placed.textures);
    if (!model) {
        const auto remove = [id = placed.id](Project& fixed) {
            std::erase_if(fixed.models.ownItems(), [&](const Shared<Item>& each) { return each->id == id; });
            for (std::size_t index = 0; index < fixed.stands.size(); ++index) {
                if (fixed.stands[index].model == id) {
                    fixed.stands.edit(index).model.clear();
                }
            }
        };
        report({.severity = Problem::Severity::Error,
                .message =
                    "The file of " + mention + " cannot be read, so a box stands in. " + model.error().message + ".",
                .item = placed.id,
                .fixLabel = "Remove the model",
                .fix = remove,
                .missing = placed.file.empty() ? placed.id : placed.file});
        return nullptr;
    }
    m_placedModels[placed.id] = *model;
    m_currentDigests.insert((*model)->shape);
    // Version 1 left nothing out, and its seats may stand on a hull or a lower LOD. Those stay until the next reload.
    if ((*model)->omitsObjects && wasSeatedByVersionOne(placed)) {
        const auto whole = m_models.get(CacheKey().add(versionOf(placed.file, placed.textures)).value(), [&] {
            return importDrawable(placed.file, placed.textures, ModelContents::Everything);
        });
        if (whole->has_value()) {
            return {whole, &whole->value().model};
        }
    }
    return {*model, &(*model)->model};
}

bool AssetCache::wasSeatedByVersionOne(const PlacedModel& placed) {
    const std::uint64_t key = CacheKey().add(stampOf(placed.file)).add(placed.seatedShape).value();
    return !placed.seatedShape.empty() && !m_currentDigests.contains(placed.seatedShape) &&
           *m_versionOneMatches.get(key, [&] { return hasVersionOneDigest(placed); });
}

void AssetCache::checkSeatedShape(const PlacedModel& placed) {
    const std::string shape = m_placedModels.at(placed.id)->shape;
    m_checkedShapes[placed.id] = shape;
    const bool isAsSeated = (placed.seatedShape == shape || wasSeatedByVersionOne(placed)) &&
                            placed.seatedScale == placed.scale && placed.seatedUp == placed.up;
    if (!placed.seatedShape.empty() && !isAsSeated) {
        report({.message = "Model " + inQuotes(placed.name) + " has changed since its seats were found. Reload it.",
                .item = placed.id,
                .needsReload = true,
                .missing = placed.file + "\n" + shape + " at " + formatNumber(placed.scale)});
    }
}

std::vector<Pack::Panel> AssetCache::floodlights(const PlacedModel& placed, const Field& field) {
    const auto read = m_placedModels.find(placed.id);
    if (!placed.floodlights || read == m_placedModels.end()) {
        return {};
    }
    const glm::mat4 transform = transformOf(placed);
    CacheKey key = CacheKey().add(versionOf(placed.file, placed.textures)).add(transform).add(placed.lampNames);
    const auto panels = m_floodlights.get(key.add(field.center).add(field.level).value(), [&] {
        return modelFloodlights(read->second->model, read->second->objects, transform, field,
                                splitParts(placed.lampNames));
    });
    if (panels->empty()) {
        const auto switchOff = [id = placed.id](Project& fixed) {
            schemaOf<PlacedModel>().parameter("floodlights")->set(editItem(fixed, id), false);
        };
        report({.message = "No floodlights were found on model " + inQuotes(placed.name) +
                           ". Under Lamp names, type part of the name of their objects or their material.",
                .item = placed.id,
                .fixLabel = "Do without them",
                .fix = switchOff});
    }
    return *panels;
}

Shared<Model> AssetCache::trunk(const Species& species) {
    const std::string mention = "the trunk of " + inQuotes(species.name);
    const auto model = readModel(species.trunkFile, species, mention);
    if (!model) {
        reportUnread("The file of " + mention + " cannot be read. " + model.error().message + ".", species,
                     *schemaOf<Species>().parameter("trunkFile"));
    }
    return model ? Shared<Model>(*model, &(*model)->model) : nullptr;
}

} // namespace grandstand
