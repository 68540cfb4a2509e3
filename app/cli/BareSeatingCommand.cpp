#include "app/cli/BareSeatingCommand.h"

#include "app/cli/Commands.h"
#include "core/base/Text.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/edit/models/SearchableFile.h"
#include "core/formats/tables/NameMatching.h"

#include <iostream>

namespace grandstand {
namespace {

struct BareOptions {
    std::string project;
    std::string model;
    std::vector<std::size_t> seat;
    std::vector<std::size_t> dismiss;
    bool seatAll = false;
};

std::string lineFor(const BareArea& area) {
    const glm::vec3 middle = area.middle.position;
    return area.title() + ", near " + formatFixed(middle.x, 0) + "," + formatFixed(middle.y, 0) + "," +
           formatFixed(middle.z, 0) + ", with room for " + counted(area.seatCount(), "seat") + ". " + area.reason;
}

Result<std::vector<BareArea>> bareAreasOf(const Project& project, const BareOptions& options) {
    const int named = options.model.empty() ? -1 : indexByName(project.models, options.model);
    if (named < 0 && (!options.model.empty() || project.models.empty())) {
        return fail(options.project + ": there is no model" +
                    (options.model.empty() ? "" : " " + inQuotes(options.model)));
    }
    std::vector<BareArea> areas;
    for (const PlacedModel& model : project.models) {
        if (named >= 0 && model.id != project.models[named].id) {
            continue;
        }
        const auto file = loadSearchableFile(model.file, model.textures);
        if (!file) {
            return tl::unexpected(file.error());
        }
        std::ranges::move(findBareSeating(*file->searchable, model, project), std::back_inserter(areas));
    }
    return areas;
}

Result<Project> withBareAreasTreated(Project project, const std::vector<BareArea>& areas, const BareOptions& options) {
    for (const auto* numbers : {&options.seat, &options.dismiss}) {
        if (!numbers->empty() && std::ranges::max(*numbers) > areas.size()) {
            return fail(options.project + ": there is no bare area " + std::to_string(std::ranges::max(*numbers)) +
                        "; it has " + std::to_string(areas.size()));
        }
    }
    std::vector<BareArea> toSeat;
    for (std::size_t number = 0; const BareArea& area : areas) {
        if (std::ranges::count(options.dismiss, ++number) > 0) {
            if (const auto dismissed = dismissBareArea(project, area); !dismissed) {
                return tl::unexpected(dismissed.error());
            }
            std::cerr << "dismissed " << area.title() << '\n';
        } else if (options.seatAll || std::ranges::count(options.seat, number) > 0) {
            toSeat.push_back(area);
        }
    }
    return seatBareAreas(project, toSeat).map([&](std::size_t seats) {
        std::cerr << "laid " << counted(seats, "seat") << " on " << counted(toSeat.size(), "bare area") << '\n';
        return project;
    });
}

Result<> treatBareSeating(const BareOptions& options) {
    if (options.seatAll || !options.seat.empty() || !options.dismiss.empty()) {
        return editProjectFile(options.project, [&](const Project& project) {
            return bareAreasOf(project, options).and_then([&](const std::vector<BareArea>& areas) {
                return withBareAreasTreated(project, areas, options);
            });
        });
    }
    return loadProject(options.project).and_then([&](const Project& project) {
        return bareAreasOf(project, options).map([&](const std::vector<BareArea>& areas) {
            for (std::size_t number = 0; const BareArea& area : areas) {
                std::cout << ++number << ". " << project.models.find(area.model)->name << ": " << lineFor(area) << '\n';
            }
            std::cerr << (areas.empty() ? "Nothing that looks like seating is bare.\n" : "");
        });
    });
}

} // namespace

Result<std::size_t> reportBareSeating(Project& project, const Id& model, const SearchableModel& searchable,
                                      bool seats) {
    const std::vector<BareArea> areas = findBareSeating(searchable, *project.models.find(model), project);
    for (const BareArea& area : areas) {
        std::cerr << "left bare: " << lineFor(area) << '\n';
    }
    if (areas.empty() || !seats) {
        std::cerr << (areas.empty() ? "" : "--seat-bare seats all that was left bare.\n");
        return 0;
    }
    return seatBareAreas(project, areas).map([&](std::size_t count) {
        std::cerr << "laid " << counted(count, "seat") << " on " << counted(areas.size(), "bare area") << '\n';
        return count;
    });
}

void addBareSeatingCommand(CLI::App& app, Action& action) {
    const auto options = std::make_shared<BareOptions>();
    CLI::App& bare = *app.add_subcommand("bare", "List what looks like seating and has no seats, or seat it and save");
    bare.add_option("PROJECT", options->project, "A .grandstand file")->required();
    bare.add_option("--model", options->model, "Only the model of this name");
    const auto addNumbers = [&](const char* name, std::vector<std::size_t>& numbers, const char* help) {
        bare.add_option(name, numbers, help)
            ->delimiter(',')
            ->allow_extra_args(false)
            ->check(between(1, 1e6))
            ->option_text("N,...");
    };
    addNumbers("--seat", options->seat, "Seat the areas with these numbers in the list");
    bare.add_flag("--seat-all", options->seatAll, "Seat every area that is not dismissed");
    addNumbers("--dismiss", options->dismiss, "Leave these areas bare, and list them no more");
    onChosen(bare, action, options, treatBareSeating);
}

} // namespace grandstand
