// Follows the kind of batch, as a definition, and the shader library.
in GsVaryings varyings;

out vec4 fragment;

void main() {
    float mipLevel = gsMipLevel(varyings, dFdx(varyings.place.xy), dFdy(varyings.place.xy));
#if defined(SPECTATORS)
    GsSurface surface = gsSpectatorSurface(varyings, mipLevel);
#elif defined(CHARACTERS)
    GsSurface surface = gsCharacterSurface(varyings, mipLevel);
#elif defined(IMPOSTORS)
    GsSurface surface = gsImpostorSurface(varyings, mipLevel);
#elif defined(BARK)
    GsSurface surface = GsSurface(vec3(0.2, 0.12, 0.06), 1.0, varyings.normal, 1.0);
#else
    GsSurface surface = gsFoliageSurface(varyings, mipLevel);
#endif
    if (surface.alpha < 0.5) {
        discard;
    }
    // An overcast sky.
    float light = (0.6 + 0.2 * normalize(surface.normal).y) * surface.occlusion;
    fragment = vec4(sqrt(surface.albedo * light), 1.0);
}
