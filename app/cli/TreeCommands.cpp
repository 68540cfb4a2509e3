#include "app/cli/TreeCommands.h"

#include "app/cli/Commands.h"
#include "app/cli/Input.h"
#include "core/edit/TreeFiles.h"

namespace grandstand {

void addTreeOptions(CLI::App& command, TreeChoice& choice) {
    CLI::Option* species = command.add_option("--species", choice.species, "Write one tree of this species as a model");
    command.add_option("--variant", choice.variant, "Which of its variants")
        ->check(between(0, maxVariant))
        ->needs(species);
    command.add_option("--season", choice.season, "Its leaves' season; summer by default")
        ->transform(CLI::IsMember(std::vector<std::string>(seasonNames.begin(), seasonNames.end()), CLI::ignore_case))
        ->needs(species);
}

Result<> exportChosenTree(const Project& project, const TreeChoice& choice, const std::string& format,
                          const std::string& path) {
    std::vector<Item> all;
    for (const Species& species : project.species) {
        all.push_back(species);
    }
    const auto season = static_cast<Season>(std::ranges::find(seasonNames, choice.season) - seasonNames.begin());
    const auto kind = static_cast<ModelFormat>(std::ranges::find(modelFormatNames, format) - modelFormatNames.begin());
    return indexCalled(all, choice.species, "species").and_then([&](std::size_t index) {
        return exportTree(project, {all[index].id, choice.variant, season}, kind, path);
    });
}

} // namespace grandstand
