#include "preview/gl/Program.h"

#include "core/base/Error.h"
#include "core/runtime/Shaders.h"

#include <sstream>

namespace grandstand {

std::string_view previewShader(std::string_view name);

namespace {

std::string sourceOf(const std::string& name) {
    constexpr std::string_view include = "#include \"";
    std::istringstream lines(std::string(runtimeShader(name).empty() ? previewShader(name) : runtimeShader(name)));
    std::string source;
    for (std::string line; std::getline(lines, line);) {
        source += line.starts_with(include) ? sourceOf(line.substr(include.size(), line.rfind('"') - include.size()))
                                            : line + "\n";
    }
    return source;
}

} // namespace

Program::Program(const std::string& name, const std::string& defines) {
    std::string header = "#version 330 core\n";
    std::istringstream words(defines);
    for (std::string word; words >> word;) {
        header += "#define " + word + "\n";
    }
    if (!m_program.addShaderFromSourceCode(QOpenGLShader::Vertex, (header + sourceOf(name + ".vert")).c_str()) ||
        !m_program.addShaderFromSourceCode(QOpenGLShader::Fragment, (header + sourceOf(name + ".frag")).c_str()) ||
        !m_program.link()) {
        throw Error{"The graphics driver cannot compile the " + name + " shader: " + m_program.log().toStdString()};
    }
}

void Program::use(const FrameContext& context) {
    m_program.bind();
    set("viewProjection", context.viewProjection);
    set("eye", context.frame.view.eye);
    set("sunDirection", context.light.sunDirection);
    set("sunColor", context.light.sunColor);
    set("ambient", context.light.ambient);
    set("hazeColor", context.light.horizon);
    set("visibility", context.light.visibility);
    set("floodlit", context.light.floodlit);
    set("litField", context.litField);
    if (context.shadow.map != nullptr) {
        set("shadowMap", *context.shadow.map);
        set("toShadowMap", context.shadow.fromWorld);
        set("shadowTexel", context.shadow.texelMetres);
    }
}

void Program::set(const char* name, const Texture& texture) {
    const int unit = m_units.try_emplace(name, 1 + static_cast<int>(m_units.size())).first->second;
    gl().glActiveTexture(GL_TEXTURE0 + unit);
    texture.bind();
    set(name, unit);
    // Uploads bind to the active unit, so that one is kept free.
    gl().glActiveTexture(GL_TEXTURE0);
}

void Program::setCellsOf(const Sheet& sheet) {
    set("sheetCells", glm::ivec2(sheet.columns, sheet.rows));
    set("cellTexels", glm::vec2(sheet.cellWidth, sheet.cellHeight));
    set("coarsestLevel", static_cast<float>(sheet.color.size() - 1));
}

GLint Program::location(const char* name) {
    const auto [entry, added] = m_locations.try_emplace(name);
    if (added) {
        entry->second = m_program.uniformLocation(name);
    }
    return entry->second;
}

Program& Programs::use(const std::string& name, const std::string& defines, const FrameContext& context) {
    const std::string all = defines + (context.multisampled() ? " MULTISAMPLED" : "") +
                            (context.shadow.map != nullptr ? " SHADOWED" : "") +
                            (context.light.floodlit > 0 ? " FLOODLIT" : "");
    Program& program = m_programs.try_emplace({name, all}, name, all).first->second;
    program.use(context);
    return program;
}

} // namespace grandstand
