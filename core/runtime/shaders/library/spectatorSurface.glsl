// How much of the way up is added to a character's normal. It stands for the light that neighbours throw back.
const float gsNormalUpwards = 0.6;
// Filtering turns a sprite's normals this far towards the eye, which would leave it brighter than a near mesh. A mesh
// takes on both as it comes to look like its sprite.
const float gsBakedTurnToEye = 0.2;
const float gsBakedExposure = 0.88;

// Level with a display card the figure is left out, or its arms would cross the neighbours' cards.
float gsFigureAlpha(vec2 metres, float cardBottom, float spriteAlpha) {
    return metres.y >= cardBottom ? step(abs(metres.x), 0.5 * gsCardMetres.x) : spriteAlpha;
}

vec3 gsWornColor(GsVaryings varyings, vec4 texel, vec4 mask) {
    return texel.xyz * (1.0 - mask.x - mask.y + mask.x * varyings.first.xyz + mask.y * varyings.second.xyz);
}

// Less light gets down between the rows.
float gsOcclusionInRow(GsVaryings varyings) {
    return varyings.first.w * mix(0.5, 1.0, smoothstep(0.1, 1.0, varyings.side.w));
}

vec3 gsCharacterNormal(vec3 normal) {
    return normalize(normal + gsUp * gsNormalUpwards);
}

// `texel` and `mask` are the atlas's.
GsSurface gsFigureSurface(GsVaryings varyings, vec4 texel, vec4 mask) {
    bool onCard = varyings.place.w >= varyings.second.w;
    vec3 right = varyings.side.xyz;
    bool isBaked = dot(right, right) > 0.25;
    vec2 slant = onCard ? vec2(0.0, 0.0) : mask.zw * 2.0 - 1.0;
    vec3 up = cross(varyings.normal, right);
    vec3 normal = right * slant.x + up * (gsSign(up.y) * slant.y) + varyings.normal * sqrt(max(1.0 - dot(slant, slant), 0.0));
    GsSurface surface;
    surface.albedo = gsLinear((onCard ? varyings.second.xyz : gsWornColor(varyings, texel, mask)) * varyings.tint.xyz) *
                     (varyings.tint.w * (onCard ? 1.0 : isBaked ? gsBakedExposure : gsSpriteExposure));
    surface.alpha = gsFigureAlpha(varyings.place.zw, varyings.second.w, texel.w);
    surface.normal = isBaked ? gsCharacterNormal(normal) : varyings.normal;
    surface.occlusion = gsOcclusionInRow(varyings);
    return surface;
}

// `level` is from gsMipLevel.
GsSurface gsSpectatorSurface(GsVaryings varyings, float level) {
    vec3 onPage = gsAtlasPoint(varyings, level);
    return gsFigureSurface(varyings, gsAtlasColor(onPage, level), gsAtlasMask(onPage, level));
}

// For gsCharacterVertex, with the skins as the atlas. It is cut off as a billboard is.
GsSurface gsCharacterSurface(GsVaryings varyings, float level) {
    vec3 onPage = gsAtlasPoint(varyings, level);
    vec4 texel = gsAtlasColor(onPage, level);
    float likeSprite = varyings.place.z;
    vec3 toEye = varyings.side.xyz;
    vec3 normal = gsUnitOr(varyings.normal, gsUp);
    // The back of a sheet is lit as its sprite lights it, which keeps only normals that face the eye.
    normal += toEye * (gsBakedTurnToEye * likeSprite - 2.0 * min(dot(normal, toEye), 0.0));
    GsSurface surface;
    surface.albedo = gsLinear(gsWornColor(varyings, texel, gsAtlasMask(onPage, level)) * varyings.tint.xyz) *
                     (varyings.tint.w * mix(1.0, gsBakedExposure, likeSprite));
    surface.alpha = varyings.place.w < 0.0 || varyings.side.w > varyings.second.w ? 0.0 : texel.w;
    surface.normal = gsCharacterNormal(normalize(normal));
    surface.occlusion = gsOcclusionInRow(varyings);
    return surface;
}
