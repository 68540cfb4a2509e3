// Which way a spectator turns, and the edge-on guard. Gaze.cpp is the reference. It needs crowdTables.glsl and light.glsl.
uniform vec2 focus;
uniform float turnLimit;
uniform float guardAngle;
uniform bool restsTowardsCenter;

float yawAlong(vec2 direction, float fallback) {
    return dot(direction, direction) > 1e-8 ? atan(direction.x, direction.y) : fallback;
}

float gazeYaw(uvec4 seat, vec2 place) {
    float rowYaw = fullTurn * float(int(seat.y >> 16)) / 65536.0;
    float rest = restsTowardsCenter ? yawAlong(fieldCenter - place, rowYaw) : rowYaw;
    float turned = rest + clamp(wrapAngle(yawAlong(focus - place, rest) - rest), -turnLimit, turnLimit);
    return personTraits(seat).z > 0.0 ? rowYaw : turned;
}

float guardYaw(float yaw, vec2 toEye) {
    float eyeYaw = yawAlong(toEye, yaw);
    float turn = wrapAngle(yaw - eyeYaw);
    float pastEdgeOn = abs(turn) - halfTurn / 2.0;
    float edge = halfTurn / 2.0 + (pastEdgeOn > 0.0 ? guardAngle : -guardAngle);
    return abs(pastEdgeOn) >= guardAngle ? yaw : eyeYaw + signOf(turn) * edge;
}

// Under a steep view a billboard leans away from the eye, which would leave a turned one sheared and thin. So it is
// drawn facing the eye, more so the steeper the view.
vec2 squaredUp(vec2 facing, vec3 toEye) {
    vec2 square = unitOr(vec3(toEye.x, 0.0, toEye.z), vec3(0.0, 0.0, 1.0)).xz;
    return normalize(mix(facing, square, smoothstep(0.2, 0.55, unitOr(toEye, worldUp).y)));
}
