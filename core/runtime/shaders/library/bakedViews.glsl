// A baked billboard is aimed at the eye from this many metres under the head.
const float gsHeadToChest = 0.4;
// A stance gives way to the next higher one this far towards it, since a lifted sprite shows sooner than a cropped one.
const float gsStanceChange = 0.35;
// A seat's distance from the eye, by which its form is chosen, is taken this many metres over the tread.
const float gsMeshCenter = 1.1;

// The sprite of a character that stands in for its mesh, and what it was baked from.
struct GsBakedView {
    int sprite;
    // In radians. The yaw is from the person's facing, and is that of the mirror image where `mirror` is -1.
    float yaw;
    float elevation;
    float mirror;
    // How many metres over the bottom of the cell the middle of the tread lies.
    float ground;
    // The head's height, and the point of the loop, in turns and nearest to the spectator's own.
    float head;
    float phase;
};

// A character's clip has the first texel of its record, 0 views, and the first texel of the person's record.
bool gsIsCharacter(vec4 clip) {
    return clip.y == 0.0;
}

// How far a character is through the loop of their clip, in turns.
float gsClipPhase(GsSpectator spectator, vec4 clip) {
    vec4 loopRows = gsCrowdTexel(int(clip.x) + gsClipLoopTexel);
    return fract(spectator.frames / loopRows.w + spectator.ahead);
}

// `foot` and `height` are the spectator's.
vec3 gsChestToEye(vec3 foot, float height, vec3 eye) {
    return gsUnitOr(eye - foot - gsUp * (height - gsHeadToChest), gsUp);
}

// The right and the up of a picture that is taken from the direction `toEye`.
vec3 gsPictureRight(vec3 toEye) {
    vec3 front = gsLevelled(toEye);
    return vec3(front.z, 0.0, -front.x);
}

vec3 gsPictureUp(vec3 toEye) {
    return cross(toEye, gsPictureRight(toEye));
}

// Every elevation has the same yaws, so the nearest yaw and then the nearest elevation give the nearest view.
GsBakedView gsBakedView(GsSpectator spectator, vec4 clip, vec3 toEye) {
    // The counts of yaws and elevations, the person's first sprite, and their skin.
    vec4 views = gsCrowdTexel(int(clip.z) + gsCharacterViewsTexel);
    vec4 elevations = gsCrowdTexel(int(clip.z) + gsCharacterElevationsTexel);
    vec4 grounds = gsCrowdTexel(int(clip.z) + gsCharacterGroundsTexel);
    // The frames at the first elevation and at the others, the yaws that are baked, and the clip's first sprite.
    vec4 sprites = gsCrowdTexel(int(clip.x) + gsClipSpritesTexel);
    vec4 heads = gsCrowdTexel(int(clip.x) + gsClipStancesTexel);

    vec3 front = gsLevelled(toEye);
    float turns = fract((atan(front.x, front.z) - spectator.facing) / gsFullTurn) * views.x;
    float nearestYaw = floor(turns + 0.5);
    float level = cos((turns - nearestYaw) * gsFullTurn / views.x) * length(toEye.xz);
    vec4 nearness = cos(elevations) * level + sin(elevations) * toEye.y;
    int ring = views.y > 1.0 && nearness.y > nearness.x ? 1 : 0;
    ring = views.y > 2.0 && nearness.z > nearness[ring] ? 2 : ring;
    ring = views.y > 3.0 && nearness.w > nearness[ring] ? 3 : ring;
    vec3 changes = mix(vec3(heads.y, heads.z, heads.w), heads.xyz, gsStanceChange);
    float stance = 3.0 - dot(step(changes, vec3(1.0, 1.0, 1.0) * spectator.height), vec3(1.0, 1.0, 1.0));
    float yaw = nearestYaw < views.x ? nearestYaw : 0.0;
    float baked = yaw < sprites.z ? yaw : views.x - yaw;
    float frames = ring == 0 ? sprites.x : sprites.y;
    float frame = floor(gsClipPhase(spectator, clip) * frames + 0.5);
    float inStance = ring == 0 ? 0.0 : sprites.z * (sprites.x + float(ring - 1) * sprites.y);
    float perStance = sprites.z * (sprites.x + (views.y - 1.0) * sprites.y);

    GsBakedView view;
    view.sprite = int(views.z + sprites.w + stance * perStance + inStance + baked * frames + (frame < frames ? frame : 0.0));
    view.yaw = gsFullTurn * (2.0 * yaw > views.x ? yaw - views.x : yaw) / views.x;
    view.elevation = elevations[ring];
    view.mirror = yaw < sprites.z ? 1.0 : -1.0;
    view.ground = grounds[ring];
    view.head = heads[int(stance)];
    view.phase = frame / frames;
    return view;
}

float gsMeshDistance(GsSeat seat, vec3 eye) {
    return distance(seat.position + gsUp * gsMeshCenter, eye);
}

// Whether a view draws this spectator as a mesh, and not as a billboard. `meshReach` is the view's, in metres.
bool gsIsMesh(GsSpectator spectator, vec3 eye, float meshReach) {
    return spectator.occupied && gsMeshDistance(spectator.seat, eye) < meshReach && gsIsCharacter(gsCrowdTexel(spectator.clip));
}
