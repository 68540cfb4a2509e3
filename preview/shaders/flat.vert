// Vertex colours as they are, for marks that take no light.
uniform mat4 viewProjection;
uniform mat4 model;

layout(location = 0) in vec3 position;
layout(location = 3) in vec4 color;

out vec4 tint;

void main() {
    tint = vec4(sqrt(color.rgb), color.a);
    gl_Position = viewProjection * (model * vec4(position, 1.0));
}
