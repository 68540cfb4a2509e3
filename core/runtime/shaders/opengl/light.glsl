// Lighting. With FLOODLIT, light falls away from the field.
uniform vec3 sunDirection;
uniform vec3 sunColor;
uniform vec3 ambient;
uniform float floodlit;
// Half the field's length, its level, and half its width.
uniform vec3 litField;
// The X and Z of its centre, and of the direction of its length.
uniform vec2 fieldCenter;
uniform vec2 fieldAxis;

// A direction in plan, along the field and across it.
vec2 inFieldAxes(vec2 direction) {
    return vec2(dot(direction, fieldAxis), direction.y * fieldAxis.x - direction.x * fieldAxis.y);
}

float spillAt(vec3 world) {
#ifdef FLOODLIT
    vec2 place = inFieldAxes(world.xz - fieldCenter);
    vec3 beyond = vec3(max(abs(place) - litField.xz, 0.0), 0.8 * (world.y - litField.y)) / (22.0 + 0.35 * litField.x);
    float squared = dot(beyond, beyond);
    return mix(1.0, 0.03 + 0.97 / (1.0 + squared * squared), floodlit);
#else
    return 1.0;
#endif
}
