#include "core/runtime/drawing/ShaderSource.h"

#include <sstream>

namespace grandstand {

std::string shaderSource(const std::string& name, const std::string& defines,
                         std::string_view (*more)(std::string_view)) {
    std::string source;
    std::istringstream words(defines);
    for (std::string word; words >> word;) {
        source += "#define " + word + "\n";
    }
    constexpr std::string_view include = "#include \"";
    std::istringstream lines(std::string(runtimeShader(name).empty() ? more(name) : runtimeShader(name)));
    for (std::string line; std::getline(lines, line);) {
        source += line.starts_with(include)
                      ? shaderSource(line.substr(include.size(), line.rfind('"') - include.size()), "", more)
                      : line + "\n";
    }
    return source;
}

} // namespace grandstand
