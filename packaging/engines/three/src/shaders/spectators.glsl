// The vertex shader's part for the crowd: the quads of SPECTATORS, and the meshes of CHARACTERS.

// In a shadow's pass, these are still the viewer's.
uniform vec3 characterEye;
uniform vec2 meshRange;
uniform vec4 meshFrustum[6];
uniform float parallelEyeDistance;

// Whom characters are turned and chosen for. `back` is the camera's.
vec3 eyeOfCharacters(vec3 back) {
#ifdef CASTING
    return characterEye;
#else
    return cameraInPack() + back * (isPerspectiveMatrix(projectionMatrix) ? 0.0 : parallelEyeDistance);
#endif
}

#ifdef CHARACTERS
uniform highp sampler2D meshInstances;
attribute float draw;
attribute uvec4 recordStart;
attribute uvec4 recordEnd;

ivec2 seatAndBlock() {
    int instance = int(GS_FLOATS(meshInstances, int(draw)).x) + gl_InstanceID;
    return ivec2(GS_FLOATS(meshInstances, instance).xy);
}

vec4 bytesOf(uint word) {
    return vec4((uvec4(word) >> uvec4(0, 8, 16, 24)) & 255u);
}

GsVertex crowdVertex(vec3 back) {
    GsMeshVertex stored;
    stored.position = uintBitsToFloat(recordStart.xyz);
    stored.normal = vec3(ivec3(uvec3(recordStart.w) << uvec3(24, 16, 8)) >> 24) / 127.0;
    stored.isFace = bytesOf(recordStart.w).w;
    stored.uv = gsHalvesOf(recordEnd.x) / 65535.0;
    stored.color = bytesOf(recordEnd.y).rgb / 255.0;
    stored.bones = bytesOf(recordEnd.z);
    stored.weights = bytesOf(recordEnd.w) / 255.0;
    ivec2 place = seatAndBlock();
    return gsCharacterVertex(place.x, place.y, stored, eyeOfCharacters(back), meshRange);
}
#else
attribute float block;

ivec2 seatAndBlock() {
    return ivec2(gl_VertexID >> 2, block);
}

// `from` is the eye of flat art.
GsVertex crowdVertex(vec2 corner, vec3 from, vec3 back) {
    ivec2 place = seatAndBlock();
    GsSeat seat = gsSeat(place.x, place.y);
    int firstClip = int(gsCrowdSetting(gsCrowdListsTexel).y) + 2 * seat.person * int(gsCrowdSetting(gsCrowdSwitchesTexel).w);
    float reach = meshRange.y;
#ifdef CASTING
    // Nobody outside the viewer's frustum has a mesh, so their billboard casts their shadow however near they are.
    for (int side = 0; side < 6; ++side) {
        reach = dot(meshFrustum[side], vec4(seat.position + gsUp * gsMeshCenter, 1.0)) < 0.0 ? 0.0 : reach;
    }
#endif
    return gsSpectatorVertex(place.x, place.y, corner, gsIsCharacter(gsCrowdTexel(firstClip)) ? eyeOfCharacters(back) : from, reach);
}
#endif

#ifdef OWN_LIGHT
// A whole figure is shaded as a point over its seat is, so that only roofs and other stands cast shadow on a row.
#define SHADOW_POINT (gsSeat(seatAndBlock().x, seatAndBlock().y).position + 1.4 * gsUp)
#endif
