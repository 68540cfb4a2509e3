#include "app/cli/Commands.h"
#include "core/base/Text.h"

#include <iostream>

namespace grandstand {

CLI::Validator between(double low, double high) {
    const std::string range = "from " + formatNumber(low) + " to " + formatNumber(high);
    return {[=](const std::string& text) {
                double value = 0;
                return CLI::detail::lexical_cast(text, value) && value >= low && value <= high
                           ? ""
                           : inQuotes(text) + " is not a number " + range;
            },
            ""};
}

CLI::Option* addPoint(CLI::App& command, const std::string& name, std::vector<double>& point, const std::string& help) {
    return command.add_option(name, point, help)
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(between(-1e5, 1e5))
        ->option_text("X,Y,Z");
}

CLI::Option* addTime(CLI::App& command, double& time) {
    return command.add_option("--time", time, "Seconds from the first kick-off")
        ->check(between(0, 1e6))
        ->option_text("S");
}

} // namespace grandstand

int main(int argc, char** argv) {
    using namespace grandstand;
    CLI::App app("Makes, checks, exports and draws Grandstand projects and packs.", "grandstand-cli");
    app.set_version_flag("--version", GRANDSTAND_VERSION);
    app.require_subcommand(1);
    Action action;
    addNewCommand(app, action);
    addTableCommand(app, action);
    addSchemaCommand(app, action);
    addImportCommand(app, action);
    addExportCommand(app, action);
    addReloadCommand(app, action);
    addBareSeatingCommand(app, action);
    addPartsCommand(app, action);
    addRelinkAndCollectCommands(app, action);
    addInfoAndCheckCommands(app, action);
    addRenderCommand(app, action);
    addTraceCommand(app, action);
    try {
        app.parse(argc, argv);
        const Result<> done = action();
        if (done && std::cout.flush()) {
            return 0;
        }
        std::cerr << "grandstand-cli: " << (done ? "the output could not be written" : done.error().message) << '\n';
        return 1;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
}
