#include "core/edit/items/TemplateIds.h"

#include "core/project/ItemPath.h"

namespace grandstand {

Id templateId(const std::string& kind, std::string_view name) {
    return idFromSeed(seedOf(kind + " " + std::string(name)));
}

Id spareId(const Project& project, const std::string& kind, std::string_view name) {
    const Id id = templateId(kind, name);
    return pathTo(project, id).empty() ? id : newId();
}

} // namespace grandstand
