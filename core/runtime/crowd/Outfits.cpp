#include "core/runtime/crowd/Outfits.h"

#include "core/runtime/tables/ShaderLibrary.h"

namespace grandstand {

glm::vec3 everydayColor(float choice) {
    return ShaderLibrary().gsEverydayColor(choice);
}

} // namespace grandstand
