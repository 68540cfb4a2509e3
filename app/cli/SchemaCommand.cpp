#include "app/cli/Commands.h"
#include "core/formats/project/ProjectJsonSchema.h"

#include <iostream>

namespace grandstand {

void addSchemaCommand(CLI::App& app, Action& action) {
    CLI::App& schema = *app.add_subcommand("schema", "Print the JSON Schema of project files");
    schema.callback([&action] {
        action = [] {
            std::cout << projectJsonSchema();
            return Result<>();
        };
    });
}

} // namespace grandstand
