#include "app/editor/viewport/SeatMarkers.h"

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
void main() {
    // Slid towards the eye, to clear the chair but not the wall behind.
    float away = distance(eye, seat.xyz);
    float slide = dot(vec2(sin(seat.w), cos(seat.w)), eye.xz - seat.xz) > 0.0 ? 0.8 : 0.1;
    gl_Position = viewProjection * vec4(mix(seat.xyz, eye, min(0.5, slide / away)), 1.0);
    // The gaps between small dots would beat against the pixels, so those swell into a solid wash.
    float size = 0.46 * pixelsPerRadian / away;
    swelling = 1.0 - smoothstep(4.5, 7.0, size);
    gl_PointSize = away < 2.5 ? 0.0 : clamp(size * (1.0 + 0.6 * swelling), 2.0, 14.0);
    ink = color;
})";

constexpr const char* fragmentShader = R"(#version 330 core
flat in vec3 ink;
flat in float swelling;
out vec4 pixel;
void main() {
    float radius = 2.0 * distance(gl_PointCoord, vec2(0.5));
    if (radius > 1.1 + swelling) {
        discard;
    }
    pixel = vec4(ink, 1.0);
})";

} // namespace

SeatMarkers::SeatMarkers() {
    m_program.addShaderFromSourceCode(QOpenGLShader::Vertex, vertexShader);
    m_program.addShaderFromSourceCode(QOpenGLShader::Fragment, fragmentShader);
    m_program.link();
    m_buffer.create();
}

void SeatMarkers::upload(const SeatColors& map) {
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

void SeatMarkers::draw(const SeatColors& map, const View& view, glm::ivec2 size) {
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
    gl().glDisable(GL_BLEND);
    gl().glDepthMask(GL_TRUE);
    gl().glEnable(GL_PROGRAM_POINT_SIZE);
    gl().glDrawArrays(GL_POINTS, 0, m_count);
    gl().glDisable(GL_PROGRAM_POINT_SIZE);
}

} // namespace grandstand
