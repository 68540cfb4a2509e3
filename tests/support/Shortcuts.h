#pragma once

#include "core/edit/Exports.h"
#include "core/edit/GroundFit.h"
#include "core/edit/Imports.h"
#include "core/edit/ModelSeats.h"

// Steps that both programs take one at a time.

namespace grandstand {

inline Result<Id> addModel(Project& project, const std::string& path, const ModelPlacement& placement = {}) {
    return surveyFile(path).and_then([&](const SurveyedFile& file) {
        std::vector<std::string> notes;
        return placeModel(project, placement.appliedTo(path, file), file, notes);
    });
}

inline Result<> exportPack(const Project& project, const Bake& bake, const std::string& folder) {
    return exportAs(project, bake, {ExportFormat::Pack, folder});
}

} // namespace grandstand
