#include "app/editor/viewport/PaintOverlay.h"

#include "app/editor/tools/Picker.h"
#include "preview/gl/Texture.h"

#include <QMatrix4x4>

namespace grandstand {
namespace {

struct Marker {
    glm::vec3 position;
    float yaw;
    glm::u8vec4 color;
};

constexpr const char* vertexShader = R"(#version 330 core
layout(location = 0) in vec4 seat;
layout(location = 1) in vec3 color;
uniform mat4 viewProjection;
uniform vec3 eye;
uniform float pixelsPerRadian;
flat out vec3 ink;
flat out float swelling;
flat out float pixels;
void main() {
    // Slid towards the eye, to clear the chair but not the wall behind.
    float away = distance(eye, seat.xyz);
    float slide = dot(vec2(sin(seat.w), cos(seat.w)), eye.xz - seat.xz) > 0.0 ? 0.8 : 0.1;
    gl_Position = viewProjection * vec4(mix(seat.xyz, eye, min(0.5, slide / away)), 1.0);
    // The gaps between small dots would beat against the pixels, so those swell into an even wash.
    float size = 0.46 * pixelsPerRadian / away;
    swelling = 1.0 - smoothstep(4.5, 7.0, size);
    pixels = clamp(size * (1.0 + 0.6 * swelling), 2.0, 48.0);
    gl_PointSize = away < 2.5 ? 0.0 : pixels;
    ink = color;
})";

constexpr const char* fragmentShader = R"(#version 330 core
flat in vec3 ink;
flat in float swelling;
flat in float pixels;
uniform float opacity;
out vec4 pixel;
void main() {
    float radius = 2.0 * distance(gl_PointCoord, vec2(0.5));
    if (radius > 1.0 + 1.1 * swelling) {
        discard;
    }
    // A large disc has a stronger rim, so that its colour can be told whatever the shirt beneath.
    float rim = smoothstep(7.0, 11.0, pixels) * smoothstep(-2.2, -1.2, (radius - 1.0) * pixels / 2.0);
    pixel = vec4(ink, min(opacity * (1.0 + rim), 1.0));
})";

constexpr const char* wholePictureShader = R"(#version 330 core
void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
})";

constexpr const char* layerCopyShader = R"(#version 330 core
uniform sampler2D layer;
out vec4 pixel;
void main() {
    pixel = texelFetch(layer, ivec2(gl_FragCoord.xy), 0);
})";

GLuint glBinding(GLenum name) {
    GLint value = 0;
    gl().glGetIntegerv(name, &value);
    return static_cast<GLuint>(value);
}

} // namespace

PaintOverlay::PaintOverlay() {
    m_program.addShaderFromSourceCode(QOpenGLShader::Vertex, vertexShader);
    m_program.addShaderFromSourceCode(QOpenGLShader::Fragment, fragmentShader);
    m_program.link();
    m_blendProgram.addShaderFromSourceCode(QOpenGLShader::Vertex, wholePictureShader);
    m_blendProgram.addShaderFromSourceCode(QOpenGLShader::Fragment, layerCopyShader);
    m_blendProgram.link();
    m_buffer.create();
}

void PaintOverlay::upload(const SeatColors& map) {
    std::vector<Marker> markers;
    for (const SeatColors::Shown& shown : map.shown()) {
        for (std::size_t index = 0; const QRgb color : shown.entry->colors) {
            const Seat& seat = shown.entry->seats[index++];
            if (color != unpainted.rgb()) {
                markers.push_back({seat.position + toChest, seat.yaw, {qRed(color), qGreen(color), qBlue(color), 255}});
            }
        }
    }
    m_count = static_cast<int>(markers.size());
    m_buffer.bind();
    m_buffer.allocate(markers.data(), static_cast<int>(markers.size() * sizeof(Marker)));
    m_program.enableAttributeArray(0);
    m_program.enableAttributeArray(1);
    m_program.setAttributeBuffer(0, GL_FLOAT, offsetof(Marker, position), 4, sizeof(Marker));
    m_program.setAttributeBuffer(1, GL_UNSIGNED_BYTE, offsetof(Marker, color), 3, sizeof(Marker));
}

void PaintOverlay::draw(const SeatColors& map, const Frame& frame, float opacity,
                        const std::function<void()>& drawCrowd) {
    // The discs are tested against the depth of the stands before the crowd is in it, and blended afterwards.
    drawLayer(map, frame, opacity);
    drawCrowd();
    blendLayer();
}

void PaintOverlay::drawLayer(const SeatColors& map, const Frame& frame, float opacity) {
    const View& view = frame.view;
    const glm::ivec2 size = frame.size;
    const GLuint canvas = glBinding(GL_DRAW_FRAMEBUFFER_BINDING);
    if (!m_layer || m_layer->size() != QSize(size.x, size.y)) {
        const GLuint texture = glBinding(GL_TEXTURE_BINDING_2D);
        m_layer =
            std::make_unique<QOpenGLFramebufferObject>(size.x, size.y, QOpenGLFramebufferObject::CombinedDepthStencil);
        gl().glBindTexture(GL_TEXTURE_2D, texture);
    }
    gl().glBindFramebuffer(GL_READ_FRAMEBUFFER, canvas);
    gl().glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_layer->handle());
    gl().glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    gl().glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl().glClearColor(0, 0, 0, 0);
    gl().glClear(GL_COLOR_BUFFER_BIT);

    const QOpenGLVertexArrayObject::Binder bound(&m_array);
    m_program.bind();
    if (std::exchange(m_stale, false)) {
        upload(map);
    }
    const glm::vec2 pixels = size;
    const glm::mat4 viewProjection = view.viewProjection(pixels.x / pixels.y);
    m_program.setUniformValue("viewProjection", QMatrix4x4(&viewProjection[0].x).transposed());
    m_program.setUniformValue("eye", view.eye.x, view.eye.y, view.eye.z);
    m_program.setUniformValue("pixelsPerRadian", pixels.y / 2 / std::tan(glm::radians(view.fov) / 2));
    m_program.setUniformValue("opacity", opacity);
    gl().glDisable(GL_BLEND);
    gl().glDepthMask(GL_TRUE);
    gl().glEnable(GL_PROGRAM_POINT_SIZE);
    gl().glDrawArrays(GL_POINTS, 0, m_count);
    gl().glDisable(GL_PROGRAM_POINT_SIZE);
    gl().glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
    gl().glBindFramebuffer(GL_FRAMEBUFFER, canvas);
}

void PaintOverlay::blendLayer() {
    const QOpenGLVertexArrayObject::Binder bound(&m_emptyArray);
    const GLuint texture = glBinding(GL_TEXTURE_BINDING_2D);
    const bool coversByAlpha = gl().glIsEnabled(GL_SAMPLE_ALPHA_TO_COVERAGE) == GL_TRUE;
    m_blendProgram.bind();
    m_blendProgram.setUniformValue("layer", static_cast<GLint>(glBinding(GL_ACTIVE_TEXTURE) - GL_TEXTURE0));
    gl().glBindTexture(GL_TEXTURE_2D, m_layer->texture());
    gl().glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    gl().glDisable(GL_DEPTH_TEST);
    gl().glEnable(GL_BLEND);
    gl().glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    gl().glDrawArrays(GL_TRIANGLES, 0, 3);
    gl().glDisable(GL_BLEND);
    gl().glEnable(GL_DEPTH_TEST);
    if (coversByAlpha) {
        gl().glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    }
    gl().glBindTexture(GL_TEXTURE_2D, texture);
}

} // namespace grandstand
