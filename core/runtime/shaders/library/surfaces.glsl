// What the vertex functions hand to the surface functions. Interpolate each member as usual: none needs to be flat.
struct GsVaryings {
    // On the sprite's page in texels of the finest level, then on the billboard.
    vec4 place;
    // The corners of the sprite's slot, in those texels.
    vec4 slot;
    // 1 over the page's width and height, the coarsest mip level, and the page.
    vec4 page;
    // What these three hold depends on the kind of batch.
    vec4 first;
    vec4 second;
    vec4 tint;
    vec3 normal;
    // For spectators alone: the direction of a baked sprite's right, or else 0, and the height over the tread.
    vec4 side;
};

// In the pack's own space. A quad that does not show has all its corners at one point.
struct GsVertex {
    vec3 position;
    GsVaryings varyings;
};

struct GsSurface {
    // Linear. It can pass 1 on sprites that carry their own shading, and on the crest of a wave.
    vec3 albedo;
    // Cut out at a half.
    float alpha;
    // For lighting, in the pack's own space. It is the same on both sides.
    vec3 normal;
    // The share of the light round about that gets here, from 0 to 1.
    float occlusion;
};
