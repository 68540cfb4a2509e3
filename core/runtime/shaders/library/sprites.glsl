struct GsAtlas {
    // In texels of the finest level.
    vec2 cell;
    vec2 perTexel;
    float coarsestLevel;
    // How many texels of the finest level one of the coarsest spans.
    float alignment;
};

// In texels of the finest level, from the top left of its page.
struct GsSprite {
    vec2 low;
    vec2 high;
    // The top left corner of its cell.
    vec2 origin;
    float page;
};

// From the two texels that describe an atlas.
GsAtlas gsAtlasOf(vec4 sizes, vec4 levels) {
    GsAtlas atlas;
    atlas.cell = sizes.xy;
    atlas.perTexel = vec2(1.0 / sizes.z, 1.0 / sizes.w);
    atlas.coarsestLevel = levels.x;
    atlas.alignment = levels.y;
    return atlas;
}

GsSprite gsSprite(int index) {
    uvec4 record = gsSpriteRecord(index);
    GsSprite sprite;
    sprite.low = gsHalvesOf(record.x);
    sprite.high = sprite.low + gsHalvesOf(record.y);
    sprite.origin = sprite.low - gsHalvesOf(record.z);
    sprite.page = float(int(record.w & 65535u));
    return sprite;
}

// `inCell` runs from 0 to 1, rightwards and downwards. The members for colours and the normal are neutral.
GsVaryings gsSpriteVaryings(GsAtlas atlas, GsSprite sprite, vec2 inCell) {
    GsVaryings varyings;
    varyings.place = vec4(sprite.origin + inCell * atlas.cell, 0.0, 0.0);
    float perAlignment = 1.0 / atlas.alignment;
    varyings.slot = vec4(floor(sprite.low * perAlignment), ceil(sprite.high * perAlignment)) * atlas.alignment;
    varyings.page = vec4(atlas.perTexel, atlas.coarsestLevel, sprite.page);
    varyings.first = vec4(1.0, 1.0, 1.0, 1.0);
    varyings.second = vec4(0.0, 0.0, 0.0, 0.0);
    varyings.tint = vec4(1.0, 1.0, 1.0, 1.0);
    varyings.normal = gsUp;
    varyings.side = vec4(0.0, 0.0, 0.0, 0.0);
    return varyings;
}

// `alongX` and `alongY` are the screen's derivatives of `varyings.place.xy`.
float gsMipLevel(GsVaryings varyings, vec2 alongX, vec2 alongY) {
    float area = max(abs(alongX.x * alongY.y - alongX.y * alongY.x), 1.0e-6);
    return floor(clamp(0.5 * log2(area), 0.0, varyings.page.z) + 0.5);
}

// Where to sample the atlas. It keeps half a texel inside the slot, so that no neighbour bleeds in.
vec3 gsAtlasPoint(GsVaryings varyings, float level) {
    float inset = 0.5 * exp2(level);
    vec2 texel = min(max(varyings.place.xy, varyings.slot.xy + inset), varyings.slot.zw - inset);
    return vec3(texel * varyings.page.xy, floor(varyings.page.w + 0.5));
}
