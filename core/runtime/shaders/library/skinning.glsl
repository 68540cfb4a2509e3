// A row of gs_bones begins with two texels. In a clip's row they hold the hips and the head's radius, then the head's
// middle and how far its top is under that of the upright body, from the hips. In a stance's row they hold the hips and
// what leaning adds to the head's top, then the lean.
const int gsFirstBoneTexel = 2;
// In metres under the standing head: between these two, the upper body changes from its seated loop to its standing one.
const vec2 gsSeatedLoopDrop = vec2(0.4, 0.2);
// Somebody short drops less to sit, and so counts as this tall, or as near to that as leaves their standing loop whole.
const float gsLeastHeadForLoops = 1.72;
// In metres under a clip's own head: between these two, the stance's legs give way to the clip's.
const vec2 gsOwnLegsDrop = vec2(0.15, 0.02);

// The rows of a matrix.
struct GsBone {
    vec4 x;
    vec4 y;
    vec4 z;
};

// Which rows of gs_bones make one character's pose.
struct GsMeshPose {
    // Up to three layers, each of which blends two rows: their first texels, the share of the second, and its weight.
    int layers;
    vec3 rows;
    vec3 nextRows;
    vec3 shares;
    vec3 weights;
    // The stance's two rows and the share of the second, and how much of the lower body follows the layers instead.
    vec3 stance;
    float ownLegs;
    int lowerBones;
    // The upper body turns by this cosine and sine about X, and then moves by `carried`.
    vec2 lean;
    vec3 carried;
    // Raises all of it, so that the top of the head is at its height.
    float lift;
};

// `rows` are two first texels and the share of the second.
vec4 gsBetweenRows(vec3 rows, int texel) {
    return mix(gsBoneTexel(int(rows.x) + texel), gsBoneTexel(int(rows.y) + texel), rows.z);
}

// The two of `count` rows from `first` that lie round `place`. After the last comes the first again.
vec3 gsRowsAt(vec4 bones, float first, float count, float place) {
    float row = min(floor(place), count - 1.0);
    return vec3(bones.x + (first + row) * bones.y, bones.x + (first + (row + 1.0 < count ? row + 1.0 : 0.0)) * bones.y,
                place - row);
}

GsMeshPose gsWithLayer(GsMeshPose pose, vec3 rows, float weight) {
    GsMeshPose more = pose;
    if (weight > 0.0) {
        more.layers = pose.layers + 1;
        more.rows = vec3(rows.x, pose.rows.x, pose.rows.y);
        more.nextRows = vec3(rows.y, pose.nextRows.x, pose.nextRows.y);
        more.shares = vec3(rows.z, pose.shares.x, pose.shares.y);
        more.weights = vec3(weight, pose.weights.x, pose.weights.y);
    }
    return more;
}

// Three texels from `texel` on, blended over the layers.
GsBone gsLayered(GsMeshPose pose, int texel) {
    GsBone sum;
    sum.x = vec4(0.0, 0.0, 0.0, 0.0);
    sum.y = sum.x;
    sum.z = sum.x;
    int layer = 0;
    do {
        vec3 rows = vec3(pose.rows[layer], pose.nextRows[layer], pose.shares[layer]);
        sum.x += gsBetweenRows(rows, texel) * pose.weights[layer];
        sum.y += gsBetweenRows(rows, texel + 1) * pose.weights[layer];
        sum.z += gsBetweenRows(rows, texel + 2) * pose.weights[layer];
        layer++;
    } while (layer < pose.layers);
    return sum;
}

vec3 gsLeaned(vec3 offset, vec2 lean) {
    return vec3(offset.x, lean.x * offset.y - lean.y * offset.z, lean.y * offset.y + lean.x * offset.z);
}

// With the top of the head at `height`. `phase` is in turns, and `entry` is from gsClipEntry.
GsMeshPose gsMeshPose(vec4 clip, float height, float phase, vec2 entry) {
    // The first texel, the texels of a row, the count of lower bones, and the standing head.
    vec4 bones = gsCrowdTexel(int(clip.z) + gsCharacterBonesTexel);
    // The count of stances, the head in the first, and its step.
    vec4 stances = gsCrowdTexel(int(clip.z) + gsCharacterStancesTexel);
    // The first rows standing and seated, their count, and the cycle's length.
    vec4 loopRows = gsCrowdTexel(int(clip.x) + gsClipLoopTexel);
    // The first row, their count, and the face's shift.
    vec4 entryRows = gsCrowdTexel(int(clip.x) + gsClipEntryTexel);
    float ownHead = clamp(gsLeastHeadForLoops, bones.w, bones.w + gsSeatedLoopDrop.y);
    float standing = loopRows.x == loopRows.y ? 1.0 : smoothstep(-gsSeatedLoopDrop.x, -gsSeatedLoopDrop.y, height - ownHead);
    float place = fract(phase) * loopRows.z;

    GsMeshPose pose;
    pose.layers = 0;
    pose.rows = vec3(0.0, 0.0, 0.0);
    pose.nextRows = pose.rows;
    pose.shares = pose.rows;
    pose.weights = pose.rows;
    pose.stance = vec3(bones.x, bones.x, 0.0);
    pose.ownLegs = 1.0;
    pose.lowerBones = int(bones.z);
    pose.lean = vec2(1.0, 0.0);
    pose.carried = pose.rows;
    pose.lift = 0.0;
    pose = gsWithLayer(pose, gsRowsAt(bones, loopRows.x, loopRows.z, place), entry.y * standing);
    pose = gsWithLayer(pose, gsRowsAt(bones, loopRows.y, loopRows.z, place), entry.y * (1.0 - standing));
    pose = gsWithLayer(pose, gsRowsAt(bones, entryRows.x, entryRows.y, entry.x * (entryRows.y - 1.0)), 1.0 - entry.y);

    GsBone heading = gsLayered(pose, 0);
    vec4 hips = heading.x;
    vec4 head = heading.y;
    float leaning = 0.0;
    if (stances.x > 0.0) {
        pose.stance = gsRowsAt(bones, 0.0, stances.x, clamp((height + head.w - stances.y) / stances.z, 0.0, stances.x - 1.0));
        pose.ownLegs = clip.w * standing * entry.y * smoothstep(-gsOwnLegsDrop.x, -gsOwnLegsDrop.y, height - head.y - hips.w);
        vec4 stanceHips = gsBetweenRows(pose.stance, 0);
        vec4 lean = gsBetweenRows(pose.stance, 1) * (1.0 - pose.ownLegs);
        pose.lean = vec2(cos(lean.x), sin(lean.x));
        pose.carried = mix(stanceHips.xyz, hips.xyz, pose.ownLegs) - gsLeaned(hips.xyz, pose.lean);
        leaning = stanceHips.w * (1.0 - pose.ownLegs);
    }
    vec3 middle = gsLeaned(head.xyz, pose.lean) + pose.carried;
    pose.lift = height - (middle.y + hips.w + leaning);
    return pose;
}

// From the mesh's vertices to metres from the middle of the tread, with the person facing +Z.
GsBone gsBone(GsMeshPose pose, int bone) {
    int texel = gsFirstBoneTexel + 3 * bone;
    GsBone moved = gsLayered(pose, texel);
    if (bone < pose.lowerBones) {
        moved.x = mix(gsBetweenRows(pose.stance, texel), moved.x, pose.ownLegs);
        moved.y = mix(gsBetweenRows(pose.stance, texel + 1), moved.y, pose.ownLegs);
        moved.z = mix(gsBetweenRows(pose.stance, texel + 2), moved.z, pose.ownLegs);
    } else {
        vec4 up = moved.y;
        moved.x.w += pose.carried.x;
        moved.y = pose.lean.x * up - pose.lean.y * moved.z + vec4(0.0, 0.0, 0.0, pose.carried.y);
        moved.z = pose.lean.y * up + pose.lean.x * moved.z + vec4(0.0, 0.0, 0.0, pose.carried.z);
    }
    moved.y.w += pose.lift;
    return moved;
}

// The blend of a vertex's bones. Its weights sum to 1, and the greatest is first.
GsBone gsSkin(GsMeshPose pose, vec4 bones, vec4 weights) {
    GsBone sum;
    sum.x = vec4(0.0, 0.0, 0.0, 0.0);
    sum.y = sum.x;
    sum.z = sum.x;
    vec4 next = bones;
    vec4 left = weights;
    do {
        GsBone bone = gsBone(pose, int(next.x + 0.5));
        sum.x += bone.x * left.x;
        sum.y += bone.y * left.x;
        sum.z += bone.z * left.x;
        next = vec4(next.y, next.z, next.w, 0.0);
        left = vec4(left.y, left.z, left.w, 0.0);
    } while (left.x > 0.0);
    return sum;
}

// `w` is 1 for a point, and 0 for a direction.
vec3 gsMovedBy(GsBone bone, vec3 from, float w) {
    vec4 whole = vec4(from.x, from.y, from.z, w);
    return vec3(dot(bone.x, whole), dot(bone.y, whole), dot(bone.z, whole));
}
