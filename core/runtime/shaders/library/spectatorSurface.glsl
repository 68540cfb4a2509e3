// Level with a display card the figure is left out, or its arms would cross the neighbours' cards.
float gsFigureAlpha(vec2 metres, float cardBottom, float spriteAlpha) {
    return metres.y >= cardBottom ? step(abs(metres.x), 0.5 * gsCardMetres.x) : spriteAlpha;
}

// `texel` and `mask` are the atlas's.
GsSurface gsFigureSurface(GsVaryings varyings, vec4 texel, vec2 mask) {
    bool onCard = varyings.place.w >= varyings.second.w;
    vec3 worn = texel.xyz * (1.0 - mask.x - mask.y + mask.x * varyings.first.xyz + mask.y * varyings.second.xyz);
    GsSurface surface;
    surface.albedo = gsLinear((onCard ? varyings.second.xyz : worn) * varyings.tint.xyz) *
                     (varyings.tint.w * (onCard ? 1.0 : gsSpriteExposure));
    surface.alpha = gsFigureAlpha(varyings.place.zw, varyings.second.w, texel.w);
    surface.normal = varyings.normal;
    // Less light gets down between the rows.
    surface.occlusion = varyings.first.w * mix(0.5, 1.0, smoothstep(0.1, 1.0, varyings.place.w));
    return surface;
}

// `level` is from gsMipLevel.
GsSurface gsSpectatorSurface(GsVaryings varyings, float level) {
    vec3 onPage = gsAtlasPoint(varyings, level);
    return gsFigureSurface(varyings, gsAtlasColor(onPage, level), gsAtlasMask(onPage, level));
}
