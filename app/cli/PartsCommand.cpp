#include "app/cli/Commands.h"
#include "core/base/Text.h"
#include "core/edit/models/SearchableFile.h"
#include "core/seatfinding/model/ModelParts.h"

#include <iostream>

namespace grandstand {
namespace {

Result<> listParts(const std::string& file) {
    return loadSearchableFile(file).map([](const SearchableFile& loaded) {
        PlacedModel placed;
        placed.scale = loaded.metresPerUnit;
        placed.up = loaded.up;
        for (const auto& choices : {objectChoices(*loaded.searchable), materialChoices(*loaded.searchable)}) {
            for (const PartChoice& choice : choices) {
                std::cout << choice.name << '\t' << counted(choice.triangles, "triangle") << '\t'
                          << choice.description(placed) << '\n';
            }
        }
    });
}

} // namespace

void addPartsCommand(CLI::App& app, Action& action) {
    const auto file = std::make_shared<std::string>();
    CLI::App& parts = *app.add_subcommand("parts", "List the objects and materials of a model that --part can name");
    parts.add_option("FILE", *file, "A model's file")->required();
    onChosen(parts, action, file, listParts);
}

} // namespace grandstand
