// For leaves and for reeds. `level` is from gsMipLevel.
GsSurface gsFoliageSurface(GsVaryings varyings, float level) {
    vec4 texel = gsAtlasColor(gsAtlasPoint(varyings, level), level);
    GsSurface surface;
    surface.albedo = gsLeafAlbedo(gsLinear(texel.xyz), varyings.first.xyz, varyings.second.xyz);
    surface.alpha = texel.w;
    surface.normal = varyings.normal;
    surface.occlusion = varyings.first.w;
    return surface;
}

// An impostor's colours have its occlusion in them.
GsSurface gsImpostorSurface(GsVaryings varyings, float level) {
    vec3 onPage = gsAtlasPoint(varyings, level);
    vec4 texel = gsAtlasColor(onPage, level);
    vec4 mask = gsAtlasMask(onPage, level);
    vec2 lean = 2.0 * mask.xy - 1.0;
    GsSurface surface;
    surface.albedo = gsLinear(texel.xyz);
    surface.alpha = texel.w;
    // It is left shorter than 1 in the middle of the crown, where leaves face every way.
    surface.normal = varyings.first.xyz * lean.x + varyings.second.xyz * lean.y +
                     varyings.normal * sqrt(max(0.0, 0.7 - dot(lean, lean)));
    surface.occlusion = 1.0;
    return surface;
}
