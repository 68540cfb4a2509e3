// In metres over the tread. Soles may sink this far.
const float gsLowestShown = -0.02;

// A vertex of a character's mesh, as its record gives it. Bones are whole numbers, and the rest are normalised.
struct GsMeshVertex {
    vec3 position;
    vec3 normal;
    float isFace;
    vec2 uv;
    vec3 color;
    vec4 bones;
    vec4 weights;
};

// A spectator's mesh as one eye sees it.
struct GsMeshFigure {
    bool shows;
    GsMeshPose pose;
    // From the posed mesh to the pack's own space.
    GsBone placed;
    // Dotted with a posed point, it gives the height by which that is shaded between the rows. What lies outside
    // `shownHeights` is cut off.
    vec4 shadeHeight;
    vec2 shownHeights;
    // From 0 to 1: how far it has come to look like its billboard.
    float likeSprite;
    // The eye, and the direction to it from the chest.
    vec3 eye;
    vec3 toEye;
    // Dotted with a placed point, it gives how many metres nearer to the eye that point is to seem.
    vec4 toBillboard;
    int skin;
    // The first of the two texels that describe the skins' atlas.
    int atlasTexel;
    vec2 faceShift;
    // sRGB with the seat's shade, sRGB, and the block's sRGB with the highlight.
    vec4 first;
    vec3 second;
    vec4 tint;
};

// `meshRange` is the view's: the distance from which meshes come to look like their billboards, and the reach at which
// they give way to them. Over that range a mesh takes on its sprite's stance, frame, view and perspective,
// so that nothing jumps.
GsMeshFigure gsMeshFigure(int seat, int block, vec3 eye, vec2 meshRange) {
    GsSpectator spectator = gsSpectator(seat, block, eye);
    vec4 clip = gsCrowdTexel(spectator.clip);
    vec4 views = gsCrowdTexel(int(clip.z) + gsCharacterViewsTexel);
    vec4 entryRows = gsCrowdTexel(int(clip.x) + gsClipEntryTexel);
    vec4 tintAndStep = gsBlockTexel(block, 1);
    vec3 toEye = gsChestToEye(spectator.position, spectator.height, eye);
    GsBakedView view = gsBakedView(spectator, clip, toEye);
    float likeSprite = smoothstep(meshRange.x, max(meshRange.y, meshRange.x + 1.0e-3), gsMeshDistance(spectator.seat, eye));
    float head = mix(spectator.height, view.head, likeSprite);

    GsMeshFigure figure;
    figure.shows = gsIsMesh(spectator, eye, meshRange.y);
    figure.pose = gsMeshPose(clip, head, mix(gsClipPhase(spectator, clip), view.phase, likeSprite),
                             mix(gsClipEntry(spectator), vec2(1.0, 1.0), likeSprite));
    figure.pose.lift += spectator.height - head;

    // Turned about the head until the eye sees it from where its sprite was baked.
    vec3 baked = gsFacing(view.yaw) * cos(view.elevation) + gsUp * sin(view.elevation);
    vec3 bakedRight = vec3(cos(view.yaw), 0.0, -sin(view.yaw));
    vec3 bakedUp = cross(baked, bakedRight);
    vec3 right = gsPictureRight(toEye);
    vec3 up = gsPictureUp(toEye);
    vec3 front = gsFacing(spectator.facing);
    vec3 x = mix(vec3(front.z, 0.0, front.x), right.x * bakedRight + up.x * bakedUp + toEye.x * baked, likeSprite);
    vec3 y = mix(gsUp, up.y * bakedUp + toEye.y * baked, likeSprite);
    vec3 z = mix(vec3(-front.x, 0.0, front.z), right.z * bakedRight + up.z * bakedUp + toEye.z * baked, likeSprite);
    vec3 origin = spectator.position + spectator.height * (gsUp - vec3(x.y, y.y, z.y));
    figure.placed.x = vec4(x.x, x.y, x.z, origin.x);
    figure.placed.y = vec4(y.x, y.y, y.z, origin.y);
    figure.placed.z = vec4(z.x, z.y, z.z, origin.z);
    vec3 rising = mix(gsUp, bakedUp * up.y, likeSprite);
    figure.shadeHeight = vec4(rising.x, rising.y, rising.z, spectator.height * (1.0 - rising.y));
    // A billboard shows nothing of its sprite level with a card.
    GsPicture picture = gsPictureOfView(view, spectator.height, toEye);
    float card = spectator.card > gsLeastRaiseToShow ? spectator.card : 0.0;
    vec2 ofSprite = vec2(picture.bottom, gsBottomOfCard(picture.head, card)) * up.y + spectator.height * toEye.y * toEye.y;
    figure.shownHeights = vec2(mix(gsLowestShown, ofSprite.x, likeSprite), card > 0.0 ? ofSprite.y + 1.0 - likeSprite : 100.0);
    // The depth of gsOnBillboard, less the point's own.
    vec3 slope = up * (toEye.y * up.y) - toEye;
    float level = spectator.height * toEye.y * toEye.y * toEye.y + gsCardHeldOut * card - dot(slope, spectator.position);
    figure.likeSprite = likeSprite;
    figure.eye = eye;
    figure.toEye = toEye;
    figure.toBillboard = vec4(slope.x, slope.y, slope.z, level) * likeSprite;

    figure.skin = int(views.w);
    figure.atlasTexel = int(clip.z) + gsCharacterAtlasTexel;
    figure.faceShift = entryRows.zw;
    figure.first = vec4(spectator.outfit.first * spectator.outfit.fade, spectator.seat.shade);
    figure.second = mix(spectator.outfit.second * spectator.outfit.fade, spectator.cardColor, card > 0.0 ? likeSprite : 0.0);
    figure.tint = vec4(tintAndStep.xyz, spectator.highlight);
    return figure;
}

// A billboard is flat, so what lies behind it looks larger there, such as the feet from above. This moves a placed point
// sideways to where the billboard shows it, and keeps its depth.
vec3 gsInBillboardsPerspective(GsMeshFigure figure, vec3 placed) {
    vec3 fromEye = placed - figure.eye;
    float depth = -dot(fromEye, figure.toEye);
    float nearer = clamp(dot(figure.toBillboard, vec4(placed, 1.0)) / max(depth, 0.1), -0.5, 0.5);
    return placed + (fromEye + figure.toEye * depth) * (nearer / (1.0 - nearer));
}

// `skin` is the blend of the vertex's bones. gs_sprites must hold the skins' records.
GsVertex gsSkinnedVertex(GsMeshFigure figure, GsBone skin, GsMeshVertex stored) {
    vec3 posed = gsMovedBy(skin, stored.position, 1.0);
    GsAtlas atlas = gsAtlasOf(gsCrowdTexel(figure.atlasTexel), gsCrowdTexel(figure.atlasTexel + 1));
    float height = dot(figure.shadeHeight, vec4(posed, 1.0));
    GsVertex vertex;
    vertex.position = gsInBillboardsPerspective(figure, gsMovedBy(figure.placed, figure.shows ? posed : vec3(0.0, 0.0, 0.0), 1.0));
    vertex.varyings = gsSpriteVaryings(atlas, gsSprite(figure.skin), stored.uv + stored.isFace * figure.faceShift);
    vertex.varyings.place.z = figure.likeSprite;
    vertex.varyings.place.w = height - figure.shownHeights.x;
    vertex.varyings.first = figure.first;
    vertex.varyings.second = vec4(figure.second, figure.shownHeights.y);
    vertex.varyings.tint = figure.tint * vec4(stored.color, 1.0);
    vertex.varyings.normal = gsMovedBy(figure.placed, gsUnitOr(gsMovedBy(skin, stored.normal, 0.0), gsUp), 0.0);
    vertex.varyings.side = vec4(figure.toEye.x, figure.toEye.y, figure.toEye.z, height);
    return vertex;
}

// All of a mesh's vertex shader.
GsVertex gsCharacterVertex(int seat, int block, GsMeshVertex stored, vec3 eye, vec2 meshRange) {
    GsMeshFigure figure = gsMeshFigure(seat, block, eye, meshRange);
    return gsSkinnedVertex(figure, gsSkin(figure.pose, stored.bones, stored.weights), stored);
}
