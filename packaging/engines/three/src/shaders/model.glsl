// A mesh of the scenery or, with BARK, of a tree.
#include "lit.glsl"

#ifdef VERTEX
#ifdef BARK
#include "grandstand-plants.glsl"
#endif

void placeVertex(inout vec3 point, inout vec3 outwards) {
#ifdef BARK
    GsTree tree = THIS_TREE;
    point = gsBarkPosition(tree, point);
    outwards = gsFromTree(tree, outwards);
#else
    // Every surface has two sides, however it is wound. Its normal is turned over only when it plainly points away, or
    // silhouettes would flash.
    vec3 toCamera = normalize(-(modelViewMatrix * vec4(point, 1.0)).xyz);
    outwards *= dot(normalize(normalMatrix * outwards), toCamera) < -0.2 ? -1.0 : 1.0;
#endif
}
#else
#ifndef FLAT_SHADED
#define SURFACE_NORMAL normalize(vNormal)
#endif

void shadeSurface(inout vec4 diffuse) {
#if defined(BARK) && defined(USE_MAP) && defined(USE_ALPHATEST)
    // Coarser mip levels average thin leaves to under half opaque, and a crown would go bare with distance.
    vec2 texels = vMapUv * vec2(textureSize(map, 0));
    diffuse.a *= 1.0 + 0.15 * log2(max(max(length(dFdx(texels)), length(dFdy(texels))), 1.0));
#endif
#if defined(OWN_LIGHT) && defined(USE_MAP)
    // The preview takes a texel's square for its light, where three.js decodes sRGB.
    vec3 texel = max(texture(map, vMapUv).rgb, 1.0e-4);
    diffuse.rgb *= pow2(sRGBTransferOETF(vec4(texel, 1.0)).rgb) / texel;
#endif
}

#ifdef OWN_LIGHT
vec3 ownLighting(vec3 litByThree) {
    return litByThree * spillAt(inPack);
}
#endif
#endif
