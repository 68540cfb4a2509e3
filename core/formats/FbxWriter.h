#pragma once

#include "core/base/Mesh.h"

namespace grandstand {

/// One mesh of an exported model, in metres with Y up.
struct NamedPart {
    std::string name;
    const ModelPart* part = nullptr;
    /// The name of its texture's file, which lies beside the model, or nothing.
    std::string picture;
};

/// Binary FBX 7.4. Assimp 5.2 writes binary FBX that nothing reads, and Blender does not read the text form.
std::string encodeFbx(const std::vector<NamedPart>& parts);

} // namespace grandstand
