// A sprite's cell in metres, for a person of scale 1. The feet stand at the middle of its bottom edge.
const vec2 gsCellMetres = vec2(1.0, 7.0 / 3.0);
// A display card fills the width of a seat, and covers what shows of a person over the row in front.
const vec2 gsCardMetres = vec2(0.49, 0.78);
// From the head line to the top of a raised card, in metres.
const float gsCardReach = 0.55;
// In metres: how far a character holds a raised card out towards the eye, so that it covers their mesh's face.
const float gsCardHeldOut = 0.15;
// Flat art carries its own shading, which would leave it darker than the scenery in the same light.
const float gsSpriteExposure = 1.4;
// In metres, for gsSlidToEye.
const float gsSlidePerLean = 1.1;
const float gsSlideOfBakedSprites = 0.2;
const float gsSlideOfOddSeats = 0.02;

// A spectator's billboard as one eye sees it.
struct GsFigure {
    int sprite;
    // Whether it is a character's. It then faces the eye, and its metres are those of a picture taken from there.
    bool isBaked;
    // The spectator's facing after the edge-on guard or, for a character, the yaw of the direction to the eye.
    float yaw;
    // The yaw, from the spectator's facing, that the sprite shows them from.
    float viewYaw;
    // The level direction of the sprite's right.
    vec2 right;
    // Multiplies the size of the cell.
    float scale;
    // The spectator's.
    float height;
    // In metres up the billboard from the tread: the bottom of the cell, where the sprite is cropped, and the top of the
    // sprite or the card. The top is 0 where nothing shows.
    float feet;
    float bottom;
    float top;
    // 0 unless a card shows.
    float card;
    // sRGB. While a card shows, the second is its colour.
    vec3 first;
    vec3 second;
    float shade;
    float highlight;
};

// The sprite that a billboard shows, and how it lies. `head` is in metres up the billboard, and the rest is as in GsFigure.
struct GsPicture {
    int sprite;
    float yaw;
    float viewYaw;
    vec2 right;
    float head;
    float feet;
    float bottom;
};

// The view of flat art that lies nearest to the direction of the eye. `clip` has the first texel of its views, and
// their count.
GsPicture gsFlatPicture(GsSpectator spectator, vec4 clip, vec3 eye) {
    vec3 toEye = eye - spectator.seat.position;
    float eyeYaw = gsYawAlong(toEye.xz, spectator.facing);
    float level = length(toEye.xz);
    int chosen = 0;
    float nearest = -1.0e30;
    float fromEye = 0.0;
    float mirror = 1.0;
    float viewYaw = 0.0;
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
            viewYaw = view.x;
        }
        index++;
    } while (index < min(int(clip.y), gsMostViews));
    // Its first sprite, its count of frames and its stagger.
    vec4 frames = gsCrowdTexel(int(clip.x) + 2 * chosen + 1);
    vec4 person = gsPersonTexel(spectator.seat.person);
    float shown = floor(spectator.frames + spectator.ahead * frames.z);
    vec3 front = gsFacing(eyeYaw + gsGuarded(fromEye));
    front = person.z > 0.0 ? front : gsSquaredUp(front, toEye);

    GsPicture picture;
    picture.sprite = int(frames.x + shown - frames.y * floor((shown + 0.5) / frames.y));
    picture.yaw = gsWrapAngle(spectator.facing + (gsGuarded(fromEye) - fromEye));
    picture.viewYaw = viewYaw;
    picture.right = vec2(front.z, -front.x) * mirror;
    picture.head = spectator.height;
    picture.feet = spectator.height - person.x;
    picture.bottom = 0.0;
    return picture;
}

// A character's sprite hangs from the head, and is cropped by as much as that is lower than it was baked.
GsPicture gsPictureOfView(GsBakedView view, float height, vec3 toEye) {
    vec3 right = gsPictureRight(toEye);
    GsPicture picture;
    picture.sprite = view.sprite;
    picture.yaw = atan(-right.z, right.x);
    picture.viewYaw = view.yaw;
    picture.right = right.xz * view.mirror;
    picture.head = height * length(toEye.xz);
    picture.feet = picture.head - view.head * cos(view.elevation) - view.ground;
    picture.bottom = picture.feet + max(view.head - height, 0.0) * cos(view.elevation);
    return picture;
}

// In metres up a billboard whose head is at `head`.
float gsBottomOfCard(float head, float card) {
    return head + (gsCardReach - gsCardMetres.y) * card;
}

// Nothing shows of an empty seat. Of somebody whom a view with this `meshReach` draws as a mesh, only a card does.
GsFigure gsFigure(GsSpectator spectator, vec3 eye, float meshReach) {
    vec4 clip = gsCrowdTexel(spectator.clip);
    vec4 person = gsPersonTexel(spectator.seat.person);
    GsPicture picture;
    if (gsIsCharacter(clip)) {
        vec3 toEye = gsChestToEye(spectator.position, spectator.height, eye);
        picture = gsPictureOfView(gsBakedView(spectator, clip, toEye), spectator.height, toEye);
    } else {
        picture = gsFlatPicture(spectator, clip, eye);
    }

    GsFigure figure;
    figure.sprite = picture.sprite;
    figure.isBaked = gsIsCharacter(clip);
    figure.yaw = picture.yaw;
    figure.viewYaw = picture.viewYaw;
    figure.right = picture.right;
    figure.scale = person.y;
    figure.height = spectator.height;
    figure.feet = picture.feet;
    figure.card = spectator.card > gsLeastRaiseToShow ? spectator.card : 0.0;
    GsAtlas atlas = gsCrowdAtlas();
    GsSprite sprite = gsSprite(figure.sprite);
    float spriteTop = figure.feet + (1.0 - (sprite.low.y - sprite.origin.y) / atlas.cell.y) * gsCellMetres.y * person.y;
    figure.top = figure.card > 0.0 ? picture.head + gsCardReach * figure.card : spriteTop;
    bool isMesh = gsIsMesh(spectator, eye, meshReach);
    figure.bottom = isMesh ? gsBottomOfCard(picture.head, figure.card) : picture.bottom;
    figure.top = spectator.occupied && (!isMesh || figure.card > 0.0) ? max(figure.top, figure.isBaked ? 0.01 : 0.0) : 0.0;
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
        bottom = min(bottom, gsCardBottom(figure));
    }
    return vec4(left, min(max(bottom, figure.bottom), figure.top), right, figure.top);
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
    varyings.side = vec4(0.0, 0.0, 0.0, metres.y);
    return varyings;
}

// Adds what a character's sprite is lit by. `toEye` is from gsChestToEye.
GsVaryings gsBakedVaryings(GsVaryings ofFigure, GsFigure figure, vec3 toEye) {
    GsVaryings varyings = ofFigure;
    varyings.normal = toEye;
    varyings.side = vec4(figure.right.x, 0.0, figure.right.y,
                         varyings.place.w * length(toEye.xz) + figure.height * toEye.y * toEye.y);
    return varyings;
}

// Where a point of a billboard lies. `foot` is the spectator's position. A character's is as deep as its body would be:
// upright for a level eye, and level with the head for one straight above.
vec3 gsOnBillboard(GsFigure figure, vec3 foot, vec2 metres, vec3 eye) {
    vec3 toEye = gsChestToEye(foot, figure.height, eye);
    float depth = toEye.y * (figure.height * toEye.y * toEye.y + metres.y * length(toEye.xz)) + gsCardHeldOut * figure.card;
    return foot + vec3(figure.right.x, 0.0, figure.right.y) * metres.x +
           (figure.isBaked ? gsPictureUp(toEye) * metres.y + toEye * depth : gsBillboardUp(foot, eye) * metres.y);
}

// Sliding towards the eye changes depth alone. A leaning billboard slides clear of its chair and of the step behind it.
// A character's slides until its feet clear the tread. Neighbours' billboards overlap in one plane, so every other one
// slides a little more.
vec3 gsSlidToEye(vec3 position, bool isBaked, int seat, vec3 eye) {
    vec3 up = gsBillboardUp(position, eye);
    float metres = (isBaked ? gsSlideOfBakedSprites : gsSlidePerLean * length(up.xz)) + gsSlideOfOddSeats * float(seat & 1);
    return mix(position, eye, min(metres / max(distance(eye, position), 1.0e-6), 0.25));
}

// `foot` is the spectator's position. `corner` runs from (0, 0) at the bottom left to (1, 1) at the top right.
GsVertex gsFigureVertex(GsFigure figure, vec3 foot, vec3 tint, vec2 corner, vec3 eye) {
    GsAtlas atlas = gsCrowdAtlas();
    GsSprite sprite = gsSprite(figure.sprite);
    vec4 outline = gsFigureOutline(figure, atlas, sprite);
    vec2 metres = figure.top > 0.0 ? mix(outline.xy, outline.zw, corner) : vec2(0.0, 0.0);
    GsVertex vertex;
    vertex.position = gsOnBillboard(figure, foot, metres, eye);
    vertex.varyings = gsFigureVaryings(gsSpriteVaryings(atlas, sprite, gsInCell(figure, metres)), figure, metres, tint);
    if (figure.isBaked) {
        vertex.varyings = gsBakedVaryings(vertex.varyings, figure, gsChestToEye(foot, figure.height, eye));
    }
    return vertex;
}

// All of a billboard's vertex shader. `meshReach` is the view's, or 0 where it draws no meshes.
GsVertex gsSpectatorVertex(int seat, int block, vec2 corner, vec3 eye, float meshReach) {
    GsSpectator spectator = gsSpectator(seat, block, eye);
    vec4 tintAndStep = gsBlockTexel(block, 1);
    GsFigure figure = gsFigure(spectator, eye, meshReach);
    GsVertex vertex = gsFigureVertex(figure, spectator.position, tintAndStep.xyz, corner, eye);
    vertex.position = gsSlidToEye(vertex.position, figure.isBaked, seat, eye);
    // The own normal of flat art would flash as it turns. This one lights a stand as its slope would be lit.
    vertex.varyings.normal = figure.isBaked ? vertex.varyings.normal : normalize(gsUp + 0.5 * gsFacing(spectator.seat.rowYaw));
    return vertex;
}
