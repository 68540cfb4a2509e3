// Quads of SPECTATORS, LEAVES, IMPOSTORS or REEDS. They have no positions: gl_VertexID says which corner is which.
// The meshes of CHARACTERS are here too, since they must be shaded exactly as the quads that they replace.
#include "lit.glsl"
#if defined(SPECTATORS) || defined(CHARACTERS)
#define CROWD
#include "grandstand-spectators.glsl"
#else
#include "grandstand-plants.glsl"
#endif

#ifdef CHARACTERS
// A mesh's triangles can be smaller than a pixel, whose middle then lies on some other part of the skin.
centroid varying vec4 relayed[6];
// Derivatives need the middle all the same.
varying vec2 texelAtMiddle;
#else
varying vec4 relayed[6];
#define texelAtMiddle relayed[0].xy
#endif
varying vec3 relayedNormal;
#ifdef CROWD
varying vec4 relayedSide;
#else
const vec4 relayedSide = vec4(0.0);
#endif

#ifdef VERTEX
uniform vec3 eye;
uniform int leafLevel;

#ifdef CROWD
#include "spectators.glsl"
#endif

void placeVertex(inout vec3 point, inout vec3 outwards) {
    int quad = gl_VertexID >> 2;
    vec2 corner = vec2(((gl_VertexID + 1) >> 1) & 1, (gl_VertexID >> 1) & 1);
    vec3 from = cameraInPack();
    vec3 back = normalize(mat3(worldToPack) * transpose(mat3(viewMatrix))[2]);
#if defined(CASTING) && defined(CROWD)
    // A billboard that turned to the light would cut through itself as the viewer sees it.
    from = eye;
#elif defined(CASTING)
    // Plants do turn to the light, so that their shadows keep still as the viewer moves.
    from += isPerspectiveMatrix(projectionMatrix) ? vec3(0.0) : 1.0e5 * back;
#endif

#if defined(SPECTATORS)
    GsVertex vertex = crowdVertex(corner, from, back);
#elif defined(CHARACTERS)
    GsVertex vertex = crowdVertex(back);
#elif defined(LEAVES)
    GsVertex vertex = gsLeafVertex(THIS_TREE, leafLevel, quad, corner, from, back);
#elif defined(IMPOSTORS)
    GsVertex vertex = gsImpostorVertex(THIS_TREE, corner, from);
#else
    GsVertex vertex = gsReedVertex(quad, corner, from);
#endif
    GsVaryings own = vertex.varyings;
    relayed = vec4[6](own.place, own.slot, own.page, own.first, own.second, own.tint);
    relayedNormal = outwards = own.normal;
#ifdef CROWD
    relayedSide = own.side;
#endif
#ifdef CHARACTERS
    texelAtMiddle = own.place.xy;
#endif
    point = vertex.position;
}
#else
uniform bool multisampled;
uniform vec3 crowdTint;

GsSurface surface;

void shadeSurface(inout vec4 diffuse) {
    GsVaryings own = GsVaryings(relayed[0], relayed[1], relayed[2], relayed[3], relayed[4], relayed[5], relayedNormal, relayedSide);
    float level = gsMipLevel(own, dFdx(texelAtMiddle), dFdy(texelAtMiddle));
#if defined(SPECTATORS)
    surface = gsSpectatorSurface(own, level);
#elif defined(CHARACTERS)
    surface = gsCharacterSurface(own, level);
#elif defined(IMPOSTORS)
    surface = gsImpostorSurface(own, level);
#else
    surface = gsFoliageSurface(own, level);
#endif
    float coverage = step(0.5, surface.alpha);
#ifndef CASTING
    coverage = multisampled ? saturate(3.0 * surface.alpha - 1.0) : coverage;
#endif
    if (coverage <= 0.0) {
        discard;
    }
    diffuse = vec4(surface.albedo * surface.occlusion, coverage);
}

// In view space, and the same on both sides.
#define SURFACE_NORMAL normalize(mat3(viewMatrix) * (surface.normal * mat3(worldToPack)))

#ifdef OWN_LIGHT
#include <shadowmask_pars_fragment>
#ifdef CROWD
#define sunOnPeople (sunDirection * (sunColor.g / (sunColor.g + ambient.g)))
#include "modelling.glsl"
#endif

vec3 ownLighting(vec3 litByThree) {
#ifdef CROWD
    // The seat's own shade and a wave's highlight, both of which the surface has in it.
    float given = max(relayed[3].w * relayed[5].w, 1.0e-3);
    float shade = given;
#ifdef USE_SHADOWMAP
    float sunShare = min(1.0, 1.1 * sunColor.g / (sunColor.g + ambient.g) * (1.0 - floodlit));
    shade = mix(given, 0.4 * given + 0.6 * getShadowMask() * max(given, 1.0), sunShare);
#endif
    // Shade is lit by the sky alone, so it is cooler.
    vec3 light = crowdTint * (shade / given) * mix(vec3(0.86, 0.95, 1.12), vec3(1.0), min(shade, 1.0));
#ifdef CHARACTERS
    light *= modellingOf(surface.normal, relayedSide.xyz, shade);
#else
    bool isModelled = dot(relayedSide.xyz, relayedSide.xyz) > 0.25 && relayed[0].w < relayed[4].w;
    light *= isModelled ? modellingOf(surface.normal, relayedNormal, shade) : 1.0;
#endif
#else
    vec3 light = foliageLight(inPack, surface.normal, normalize(cameraInPack() - inPack));
#endif
    return surface.albedo * surface.occlusion * light;
}
#endif
#endif
