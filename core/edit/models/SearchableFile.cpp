#include "core/edit/models/SearchableFile.h"

#include "core/formats/models/import/ModelImport.h"

namespace grandstand {

Result<SearchableFile> loadSearchableFile(const std::string& path, const List<LocatedTexture>& located) {
    return importModel(path, located).map([](ImportedModel&& imported) {
        return SearchableFile{
            std::make_shared<const SearchableModel>(std::move(imported.model), std::move(imported.objects)),
            imported.metresPerUnit,
            imported.up,
            textureWarnings(imported, "the model"),
            imported.yaw,
            imported.notes,
            imported.isRigged};
    });
}

} // namespace grandstand
