// What goes into both stages of three.js's Lambert, depth and distance materials. VERTEX tells the stages apart, and
// CASTING is set in the last two. The file that includes this gives `placeVertex`, `shadeSurface` and, for OWN_LIGHT,
// `ownLighting`. It may define SURFACE_NORMAL, and SHADOW_POINT for where shadows are looked up.
uniform mat4 worldToPack;

varying vec3 inPack;

vec3 cameraInPack() {
    return (worldToPack * vec4(cameraPosition, 1.0)).xyz;
}

#if defined(OWN_LIGHT) && !defined(VERTEX)
#include "finish.glsl"
#include "foliage.glsl"

// Adds haze and eases bright colours in, as the preview does. The result is linear, for three.js to encode.
vec3 finished(vec3 lit) {
    return sRGBTransferEOTF(vec4(finish(lit, distance(cameraInPack(), inPack)), 1.0)).rgb;
}
#endif

#if defined(VERTEX) && defined(USE_INSTANCING)
// The library places a tree's vertices itself, so three.js must not do so again.
#undef USE_INSTANCING
#define THIS_TREE gsTree(instanceMatrix[3].xyz, degrees(atan(instanceMatrix[2].x, instanceMatrix[2].z)), instanceMatrix[1].y)
#endif
