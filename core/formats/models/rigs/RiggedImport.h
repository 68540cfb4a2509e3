#pragma once

#include "core/characters/rig/RiggedModel.h"
#include "core/formats/models/import/ModelFiles.h"
#include "core/project/items/LocatedTexture.h"

// Reads glTF, GLB, FBX, OBJ or DAE as a rigged model. Errors name the file.

namespace grandstand {

struct ImportedRig : ModelFiles {
    /// Its first joint is added, and turns the file's stated axes and units into Y up and metres. It has no collision
    /// hulls, hidden objects or lower LODs.
    RiggedModel model;
    /// The names of the parts that have no skin.
    std::vector<std::string> rigidParts;
};

enum class RigContents {
    /// It has at least one triangle. With no skin, no clip and no chains of nodes, it has only the first joint.
    Character,
    /// The same, but its nodes are always joints, for the clips of other files to move.
    CharacterForClipFiles,
    /// It has at least one clip, and no parts. A lone clip is named after the file.
    Clips,
    /// Whatever it has, but no textures.
    Untextured
};

Result<ImportedRig> importRig(const std::string& path, RigContents contents, const List<LocatedTexture>& located = {});

/// False where the file surely has neither a skin nor a clip. It is much quicker than reading the model.
bool mayBeRigged(const std::string& path);

/// Fails where that many clips, of that many frames in all, are too many for a character of that many joints.
Result<> checkClipLimits(std::size_t clips, std::size_t frames, std::size_t joints);

} // namespace grandstand
