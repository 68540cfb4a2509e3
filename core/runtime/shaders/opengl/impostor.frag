// With CASTING it only leaves its depth.
#include "plantLibrary.glsl"
#include "cutout.glsl"
#include "finish.glsl"
#include "foliage.glsl"

in vec2 place;
flat in vec4 slot;
flat in vec4 page;
flat in mat3 axes;
flat in vec4 middleAndDistance;

out vec4 fragment;

void main() {
    GsVaryings varyings = GsVaryings(vec4(place, 0.0, 0.0), slot, page, vec4(axes[0], 1.0), vec4(axes[1], 0.0), vec4(1.0), axes[2], vec4(0.0));
    GsSurface surface = gsImpostorSurface(varyings, gsMipLevel(varyings, dFdx(place), dFdy(place)));
#ifdef CASTING
    fragment = vec4(0.0, 0.0, 0.0, step(0.5, surface.alpha));
#else
    vec3 lit = surface.albedo * foliageLight(middleAndDistance.xyz, surface.normal, axes[2]);
    fragment = vec4(finish(lit, middleAndDistance.w), cutOut(surface.alpha));
#endif
    if (fragment.a <= 0.0) {
        discard;
    }
}
