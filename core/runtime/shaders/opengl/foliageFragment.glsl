#include "plantLibrary.glsl"
#include "cutout.glsl"
#include "finish.glsl"

in vec2 place;
in vec3 first;
in vec3 second;
flat in vec4 slot;
flat in vec4 page;
flat in float eyeDistance;

out vec4 fragment;

void main() {
    GsVaryings varyings = GsVaryings(vec4(place, 0.0, 0.0), slot, page, vec4(first, 1.0), vec4(second, 0.0), vec4(1.0), gsUp, vec4(0.0));
    GsSurface surface = gsFoliageSurface(varyings, gsMipLevel(varyings, dFdx(place), dFdy(place)));
    float alpha = cutOut(surface.alpha);
    if (alpha <= 0.0) {
        discard;
    }
    fragment = vec4(finish(surface.albedo, eyeDistance), alpha);
}
