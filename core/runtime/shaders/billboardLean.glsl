// BillboardLean.h is the reference.

// Leans away from an eye that looks steeply down.
vec3 billboardUp(vec3 position) {
    vec3 toEye = unitOr(eye - position, worldUp);
    float lean = 0.8 * smoothstep(0.35, 1.0, toEye.y);
    return worldUp * sqrt(1.0 - lean * lean) - unitOr(vec3(toEye.x, 0.0, toEye.z), vec3(0.0, 0.0, 1.0)) * lean;
}
