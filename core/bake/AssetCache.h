#pragma once

#include "core/bake/BakeCache.h"
#include "core/bake/DrawableModel.h"
#include "core/formats/models/rigs/RiggedImport.h"
#include "core/project/checks/Problem.h"
#include "core/runtime/pack/Pack.h"

#include <map>
#include <set>

namespace grandstand {

/// The artist's own files, read once for as long as they stay unchanged. What cannot be read becomes a problem.
class AssetCache {
public:
    /// Starts a bake: forgets the last one's problems, and the files that it did not use.
    void begin();

    /// Null, with a problem for `item`, where the file cannot be read.
    Shared<Image> image(const std::string& path, const Item& item, const Parameter& parameter);
    Shared<Model> model(const PlacedModel& placed);
    /// Warns if what `model` has just given for `placed` is not the one on which its seats were found.
    void checkSeatedShape(const PlacedModel& placed);
    /// The lamps of `placed`, for which this bake has called `model`. Warns if it should have some and has none.
    std::vector<Pack::Panel> floodlights(const PlacedModel& placed, const Field& field);
    Shared<Model> trunk(const Species& species);

    struct RigFile {
        Result<Shared<ImportedRig>> rig;
        /// Changes whenever the file, or one that it names, does.
        std::uint64_t version = 0;
    };
    /// The model of `person`, and then each of their clip files. It reports a model that cannot be read, and its
    /// missing textures.
    std::vector<RigFile> rigsOf(const Person& person, RigContents contents);

    /// Changes whenever a model that has been asked for, or one of its textures, does.
    std::uint64_t versionOf(const std::string& path, const List<LocatedTexture>& located = {});

    void report(Problem problem) { m_problems.push_back(std::move(problem)); }
    const std::vector<Problem>& problems() const { return m_problems; }
    /// Every file that this bake has asked for, found or not.
    const std::set<std::string>& files() const { return m_files; }
    /// The `shapeDigestOf` each model that this bake has checked.
    const std::map<Id, std::string>& shapes() const { return m_checkedShapes; }

private:
    std::uint64_t versionOfFiles(const std::string& path, const std::string& filesKey);
    void reportUnread(const std::string& message, const Item& item, const Parameter& parameter);
    void reportTextures(const ModelFiles& model, const std::string& path, const Item& item, const std::string& mention);
    /// Records the files that a model names, and tells whether they have changed since the last call for `filesKey`.
    bool noteSideFiles(const std::string& filesKey, const ModelFiles& model);
    /// Lists its missing textures against `item`.
    Result<Shared<DrawableModel>> readModel(const std::string& path, const Item& item, const std::string& mention,
                                            const List<LocatedTexture>& located = {});
    /// Whether its seats were found on this very file, when that was read in another way.
    bool wasSeatedByVersionOne(const PlacedModel& placed);

    BakeCache<Result<Shared<Image>>> m_images;
    BakeCache<Result<DrawableModel>> m_models;
    BakeCache<Result<Shared<ImportedRig>>> m_rigs;
    BakeCache<std::vector<Pack::Panel>> m_floodlights;
    /// What this bake has read for each placed model.
    std::map<Id, Shared<DrawableModel>> m_placedModels;
    /// Digests that today's reading has given, for which no file need be read again as version 1 did.
    std::set<std::string> m_currentDigests;
    BakeCache<bool> m_versionOneMatches;
    /// For each model's file and located textures, a hash of its textures' stamps, and how often that has
    /// changed.
    std::unordered_map<std::string, std::pair<std::uint64_t, int>> m_sideStamps;
    std::vector<Problem> m_problems;
    std::set<std::string> m_files;
    std::map<Id, std::string> m_checkedShapes;
};

} // namespace grandstand
