#include "core/project/schema/Node.h"

namespace grandstand {

std::vector<Parameter> extraParametersOf(const Path& path) {
    return path.back().list != nullptr ? path.back().list->extraParameters(ownerOf(path)) : std::vector<Parameter>();
}

const ItemList& targetsOf(const Path& path, const Parameter& reference) {
    const auto owner =
        std::find_if(path.rbegin(), path.rend(), [&](const Node& node) { return node.schema->list(reference.target); });
    return owner->schema->list(reference.target)->in(*owner->item);
}

} // namespace grandstand
