// The sine of the angle by which a billboard leans back when it is seen from straight above.
const float gsMostLean = 0.8;

// The yaw that a spectator looks along: as far from their resting direction towards the crowd's focus as they may turn.
float gsGazeYaw(GsSeat seat, vec3 eye) {
    // The turn limit, the guard's band, and the field's centre.
    vec4 gaze = gsCrowdSetting(gsCrowdGazeTexel);
    // Whether people rest towards that centre, whether a block shares one yaw, and whether they watch the eye.
    vec4 switches = gsCrowdSetting(gsCrowdSwitchesTexel);
    vec4 frame = gsFocusAndCrest();
    vec4 person = gsPersonTexel(seat.person);
    vec2 focus = switches.z > 0.0 ? eye.xz : frame.xy;
    float rest = switches.x > 0.0 ? gsYawAlong(gaze.zw - seat.position.xz, seat.rowYaw) : seat.rowYaw;
    float turn = clamp(gsWrapAngle(gsYawAlong(focus - seat.position.xz, rest) - rest), -gaze.x, gaze.x);
    return person.z > 0.0 ? seat.rowYaw : rest + turn;
}

// The edge-on guard. `fromEye` is a billboard's yaw less that of the direction to the eye, within half a turn.
float gsGuarded(float fromEye) {
    vec4 gaze = gsCrowdSetting(gsCrowdGazeTexel);
    float most = gsHalfTurn / 2.0 - gaze.y;
    return clamp(fromEye, -most, most);
}

// The direction in which a billboard rises. It leans away from an eye that looks steeply down on it.
vec3 gsBillboardUp(vec3 position, vec3 eye) {
    vec3 toEye = gsUnitOr(eye - position, gsUp);
    float lean = gsMostLean * smoothstep(0.35, 1.0, toEye.y);
    return gsUp * sqrt(1.0 - lean * lean) - gsLevelled(toEye) * lean;
}

// Leaning would leave a turned billboard sheared and thin. So it is drawn facing the eye, more so the steeper the view.
vec3 gsSquaredUp(vec3 front, vec3 toEye) {
    vec3 unit = gsUnitOr(toEye, gsUp);
    return normalize(mix(front, gsLevelled(toEye), smoothstep(0.2, 0.55, unit.y)));
}
