#include "core/edit/trees/TreeExport.h"

#include "core/base/Text.h"
#include "core/export/ExportChecks.h"
#include "core/foliage/TreeExportModel.h"

namespace grandstand {

Result<> exportTree(const Project& project, const TreeVariant& treeVariant, const ExportRequest& request,
                    const OverwriteGuard& guard) {
    SingleTreeBaker baker;
    return baker.bake(project, treeVariant).and_then([&](const Pack& pack) -> Result<> {
        if (auto allowed =
                checkDestination(request, guard).and_then([&] { return checkExportable(baker.problems(), request); });
            !allowed) {
            return allowed;
        }
        const Pack::Species& species = pack.species.front();
        const Shared<Model> model = share(treeModel(species, treeVariant.season));
        if (model->parts.empty()) {
            return fail(request.path + ": was not written, since " + inQuotes(species.name) +
                        " has neither wood nor leaves");
        }
        return exportScene({{species.name, {}, model}}, modelFormatOf(request.format), request.path, guard);
    });
}

} // namespace grandstand
