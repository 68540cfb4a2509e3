#pragma once

#include "core/edit/models/FieldFit.h"
#include "core/edit/models/ModelPlacement.h"
#include "core/edit/models/SearchableFile.h"
#include "core/export/Exports.h"

// Steps that both programs take one at a time.

namespace grandstand {

inline Result<Id> addModel(Project& project, const std::string& path, const ModelPlacement& placement = {}) {
    return loadSearchableFile(path).and_then([&](const SearchableFile& file) {
        std::vector<std::string> notes;
        return placeModel(project, placement.appliedTo(path, file), file, notes);
    });
}

inline Result<> exportPack(const Project& project, const Bake& bake, const std::string& folder) {
    return exportAs(project, bake, {ExportFormat::Pack, folder});
}

} // namespace grandstand
