#pragma once

#include <map>
#include <string>
#include <vector>

namespace grandstand {

struct CliRun {
    /// -1 after a crash.
    int exitCode = -1;
    std::string out;
    std::string err;
};

enum class Screen { Absent, Present };

/// Runs grandstand-cli to its end. Unless a test asks for the screen, it runs as on a build server, with none.
CliRun runCli(const std::vector<std::string>& arguments, Screen screen = Screen::Absent);

/// A line of CSV, by heading.
struct CsvRecord : std::map<std::string, std::string> {
    double number(const std::string& heading) const;
};

/// For output with no quoted cells.
std::vector<CsvRecord> recordsIn(const std::string& csv);

} // namespace grandstand

/// Declares `variable` as the run of the other arguments, and verifies that it succeeded.
#define RUN_CLI(variable, ...)                                                                                         \
    const grandstand::CliRun variable = grandstand::runCli(__VA_ARGS__);                                               \
    QVERIFY2((variable).exitCode == 0, (variable).err.c_str())
