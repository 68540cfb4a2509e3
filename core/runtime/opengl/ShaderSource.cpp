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
    std::string_view rest = preferred(name).empty() ? runtimeShader(name) : preferred(name);
    for (std::size_t at = rest.find(include); at != std::string_view::npos; at = rest.find(include)) {
        source += rest.substr(0, at);
        rest.remove_prefix(at + include.size());
        source += shaderSource(std::string(rest.substr(0, rest.find('"'))), "", preferred);
        rest.remove_prefix(rest.find('"') + 1);
    }
    return source += rest;
}

} // namespace grandstand
