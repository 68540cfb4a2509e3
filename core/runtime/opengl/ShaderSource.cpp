#include "core/runtime/opengl/ShaderSource.h"

#include <algorithm>
#include <sstream>

namespace grandstand {

std::string shaderSource(const std::string& name, const std::string& defines,
                         std::string_view (*preferred)(std::string_view)) {
    std::string source;
    std::istringstream words(defines);
    for (std::string word; words >> word;) {
        std::ranges::replace(word, '=', ' ');
        source += "#define " + word + "\n";
    }
    constexpr std::string_view include = "#include \"";
    std::istringstream lines(std::string(preferred(name).empty() ? runtimeShader(name) : preferred(name)));
    for (std::string line; std::getline(lines, line);) {
        source += line.starts_with(include)
                      ? shaderSource(line.substr(include.size(), line.rfind('"') - include.size()), "", preferred)
                      : line + "\n";
    }
    return source;
}

} // namespace grandstand
