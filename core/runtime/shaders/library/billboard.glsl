// A sprite's cell in metres, for a person of scale 1. The feet stand at the middle of its bottom edge.
const vec2 gsCellMetres = vec2(1.0, 7.0 / 3.0);
// A display card fills the width of a seat, and covers what shows of a person over the row in front.
const vec2 gsCardMetres = vec2(0.49, 0.78);
// From the head line to the top of a raised card, in metres.
const float gsCardReach = 0.55;
// A card comes up once the arms that hold it are this far up.
const float gsLeastRaiseToShow = 0.25;
// Sprites carry their own shading, which would leave them darker than the scenery in the same light.
const float gsSpriteExposure = 1.4;
// In metres, for gsSlidToEye.
const float gsSlidePerLean = 1.1;
const float gsSlideOfOddSeats = 0.02;

// A spectator's billboard as one eye sees it.
struct GsFigure {
    int sprite;
    // The spectator's facing, after the edge-on guard.
    float yaw;
    // The level direction of the sprite's right.
    vec2 right;
    // Multiplies the size of the cell.
    float scale;
    // In metres over the tread: the bottom of the cell, and the top of the sprite or the card. An empty seat's top is 0.
    float feet;
    float top;
    // 0 unless a card shows.
    float card;
    // sRGB. While a card shows, the second is its colour.
    vec3 first;
    vec3 second;
    float shade;
    float highlight;
};

// Shows the view of the spectator's clip that lies nearest to the direction of the eye.
GsFigure gsFigure(GsSpectator spectator, vec3 eye) {
    vec3 toEye = eye - spectator.seat.position;
    float eyeYaw = gsYawAlong(toEye.xz, spectator.facing);
    float level = length(toEye.xz);
    // The first texel of its views, and their count.
    vec4 clip = gsCrowdTexel(spectator.clip);
    int chosen = 0;
    float nearest = -1.0e30;
    float fromEye = 0.0;
    float mirror = 1.0;
    int index = 0;
    do {
        // Its yaw, the cosine and the sine of its elevation, and -1 if it is mirrored or else 1.
        vec4 view = gsCrowdTexel(int(clip.x) + 2 * index);
        float turn = gsWrapAngle(spectator.facing + view.x - eyeYaw);
        float nearness = cos(turn) * view.y * level + view.z * toEye.y;
        if (nearness > nearest) {
            nearest = nearness;
            chosen = index;
            fromEye = turn;
            mirror = view.w;
        }
        index++;
    } while (index < min(int(clip.y), gsMostViews));
    // Its first sprite, its count of frames and its stagger.
    vec4 frames = gsCrowdTexel(int(clip.x) + 2 * chosen + 1);
    vec4 person = gsPersonTexel(spectator.seat.person);
    float shown = floor(spectator.frames + spectator.ahead * frames.z);
    vec3 front = gsFacing(eyeYaw + gsGuarded(fromEye));
    front = person.z > 0.0 ? front : gsSquaredUp(front, toEye);

    GsFigure figure;
    figure.sprite = int(frames.x + shown - frames.y * floor((shown + 0.5) / frames.y));
    figure.yaw = gsWrapAngle(spectator.facing + (gsGuarded(fromEye) - fromEye));
    figure.right = vec2(front.z, -front.x) * mirror;
    figure.scale = person.y;
    figure.feet = spectator.height - person.x;
    figure.card = spectator.card > gsLeastRaiseToShow ? spectator.card : 0.0;
    GsAtlas atlas = gsCrowdAtlas();
    GsSprite sprite = gsSprite(figure.sprite);
    float spriteTop = figure.feet + (1.0 - (sprite.low.y - sprite.origin.y) / atlas.cell.y) * gsCellMetres.y * person.y;
    figure.top = figure.card > 0.0 ? spectator.height + gsCardReach * figure.card : spriteTop;
    figure.top = spectator.occupied ? max(figure.top, 0.0) : 0.0;
    figure.first = spectator.outfit.first * spectator.outfit.fade;
    figure.second = figure.card > 0.0 ? spectator.cardColor : spectator.outfit.second * spectator.outfit.fade;
    figure.shade = spectator.seat.shade;
    figure.highlight = spectator.highlight;
    return figure;
}

// Where a card begins, in metres over the tread. With no card, it is out of reach.
float gsCardBottom(GsFigure figure) {
    return figure.card > 0.0 ? figure.top - gsCardMetres.y * figure.card : 100.0;
}

// The rectangle that shows, in metres from the middle of the tread: left, bottom, right and top.
vec4 gsFigureOutline(GsFigure figure, GsAtlas atlas, GsSprite sprite) {
    vec2 metresPerTexel = gsCellMetres * figure.scale / atlas.cell;
    float left = (sprite.low.x - sprite.origin.x - 0.5 * atlas.cell.x) * metresPerTexel.x;
    float right = (sprite.high.x - sprite.origin.x - 0.5 * atlas.cell.x) * metresPerTexel.x;
    float bottom = figure.feet + (sprite.origin.y + atlas.cell.y - sprite.high.y) * metresPerTexel.y;
    if (figure.card > 0.0) {
        left = min(left, -0.5 * gsCardMetres.x);
        right = max(right, 0.5 * gsCardMetres.x);
    }
    return vec4(left, clamp(bottom, 0.0, figure.top), right, figure.top);
}

// Where a point of a billboard lies in its sprite's cell. `metres` is from the middle of the tread.
vec2 gsInCell(GsFigure figure, vec2 metres) {
    return vec2(metres.x, figure.feet - metres.y) * (1.0 / gsCellMetres) * (1.0 / figure.scale) + vec2(0.5, 1.0);
}

// Adds a figure to the varyings of its sprite. `tint` is the block's, in sRGB.
GsVaryings gsFigureVaryings(GsVaryings ofSprite, GsFigure figure, vec2 metres, vec3 tint) {
    GsVaryings varyings = ofSprite;
    varyings.place = vec4(varyings.place.xy, metres);
    varyings.first = vec4(figure.first, figure.shade);
    varyings.second = vec4(figure.second, gsCardBottom(figure));
    varyings.tint = vec4(tint, figure.highlight);
    return varyings;
}

// Sliding towards the eye changes depth alone. A leaning billboard slides clear of its chair and of the step behind it.
// Neighbours' billboards overlap in one plane, so every other one slides a little more.
vec3 gsSlidToEye(vec3 position, int seat, vec3 eye) {
    vec3 up = gsBillboardUp(position, eye);
    float metres = gsSlidePerLean * length(up.xz) + gsSlideOfOddSeats * float(seat & 1);
    return mix(position, eye, min(metres / max(distance(eye, position), 1.0e-6), 0.25));
}

// `foot` is the spectator's position. `corner` runs from (0, 0) at the bottom left to (1, 1) at the top right.
GsVertex gsFigureVertex(GsFigure figure, vec3 foot, vec3 tint, vec2 corner, vec3 eye) {
    GsAtlas atlas = gsCrowdAtlas();
    GsSprite sprite = gsSprite(figure.sprite);
    vec4 outline = gsFigureOutline(figure, atlas, sprite);
    vec2 metres = figure.top > 0.0 ? mix(outline.xy, outline.zw, corner) : vec2(0.0, 0.0);
    GsVertex vertex;
    vertex.position = foot + vec3(figure.right.x, 0.0, figure.right.y) * metres.x + gsBillboardUp(foot, eye) * metres.y;
    vertex.varyings = gsFigureVaryings(gsSpriteVaryings(atlas, sprite, gsInCell(figure, metres)), figure, metres, tint);
    return vertex;
}

// All of a spectator's vertex shader.
GsVertex gsSpectatorVertex(int seat, int block, vec2 corner, vec3 eye) {
    GsSpectator spectator = gsSpectator(seat, block, eye);
    vec4 tintAndStep = gsBlockTexel(block, 1);
    GsVertex vertex = gsFigureVertex(gsFigure(spectator, eye), spectator.position, tintAndStep.xyz, corner, eye);
    vertex.position = gsSlidToEye(vertex.position, seat, eye);
    // A billboard's own normal would flash as it turns. This one lights a stand as its slope would be lit.
    vertex.varyings.normal = normalize(gsUp + 0.5 * gsFacing(spectator.seat.rowYaw));
    return vertex;
}
