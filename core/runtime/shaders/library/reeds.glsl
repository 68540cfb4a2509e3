// Where the batch's bed is in its vibration, in turns.
float gsReedPhase() {
    vec4 along = gsSettingsTexel(gsReedAlongTexel);
    vec4 phase = gsFrameTexel(gsFirstReedPhaseTexel + int(along.w));
    return phase.x;
}

// All of a reed's vertex shader. A reed draws in and out by showing more or less of its sprite, counted from the tip.
// `varyings.place.w` is the share that shows.
GsVertex gsReedVertex(int reed, vec2 corner, vec3 eye) {
    // The size of the largest billboard, the amplitude, and whether the billboards lie level.
    vec4 bed = gsSettingsTexel(gsReedSizeTexel);
    vec4 levelAlong = gsSettingsTexel(gsReedAlongTexel);
    uvec4 record = gsReedRecord(reed);
    vec3 base = uintBitsToFloat(uvec3(record.x, record.y, record.z));
    // Its size, sprite, tint and phase.
    vec4 bytes = gsBytesOf(record.w);
    float swing = sin(gsFullTurn * (gsReedPhase() + bytes.w / 256.0));
    float shown = 1.0 - bed.z * (1.0 + swing) / 2.0;
    vec2 size = bed.xy * (bytes.x / 255.0);

    vec3 along = levelAlong.xyz;
    vec3 right = -gsUp;
    float openness = 0.7;
    if (bed.w == 0.0) {
        vec3 toEye = gsUnitOr(eye - base, vec3(0.0, 0.0, 1.0));
        vec3 front = gsLevelled(toEye);
        // It leans with the wind and, from above, away from the eye, so that it is never edge-on.
        along = normalize(gsUp + gsWindForce(gsWind(), base) * (0.22 + 0.1 * swing) -
                          front * (0.7 * smoothstep(0.5, 1.0, toEye.y)));
        right = cross(gsUp, front);
        openness = mix(0.1, 0.95, corner.y);
    }
    vec4 firstColor = gsSettingsTexel(gsReedColorsTexel);
    vec4 secondColor = gsSettingsTexel(gsReedColorsTexel + 1);
    GsVertex vertex;
    vertex.position = base + right * (size.x * (corner.x - 0.5)) + along * (size.y * shown * corner.y);
    vertex.varyings = gsSpriteVaryings(gsPlantAtlas(), gsSprite(int(bytes.y)), vec2(corner.x, shown * (1.0 - corner.y)));
    vertex.varyings.place.w = shown;
    vertex.varyings.first = vec4(gsLinear(mix(firstColor.xyz, secondColor.xyz, bytes.z / 255.0)), openness);
    return vertex;
}
