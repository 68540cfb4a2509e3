#pragma once

#include "core/base/ModelObject.h"
#include "core/project/items/Field.h"
#include "core/runtime/pack/Pack.h"

#include <span>
#include <string>
#include <vector>

namespace grandstand {

/// A panel in front of each bank of lamps of a model, on the side of the field. `transform` places the model.
/// The lamps are the objects whose name or material contains one of `names`, in any case. With no names, they are
/// those high over the field that are called lamps or, failing that, emit light.
std::vector<Pack::Panel> modelFloodlights(const Model& model, std::span<const ModelObject> objects,
                                          const glm::mat4& transform, const Field& field,
                                          std::span<const std::string> names = {});

} // namespace grandstand
