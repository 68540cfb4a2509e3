// An impostor has this many yaws in each row, and one view from above after the last.
const int gsImpostorYaws = 8;
const int gsImpostorRows = 4;

// A parallel view of a tree's hull, in its own space.
struct GsImpostorView {
    vec3 right;
    vec3 up;
    vec3 back;
    // Metres from the hull's centre to the cell's right and top edges.
    vec2 halfSize;
};

float gsImpostorElevation(int row) {
    return radians(row < gsImpostorRows ? 8.0 + 19.0 * float(row) : 90.0);
}

// `hull` holds its radius and half its height.
GsImpostorView gsImpostorView(vec2 hull, float yaw, float elevation) {
    vec3 front = gsFacing(yaw);
    GsImpostorView view;
    view.right = vec3(front.z, 0.0, -front.x);
    view.up = gsUp * cos(elevation) - front * sin(elevation);
    view.back = front * cos(elevation) + gsUp * sin(elevation);
    view.halfSize = vec2(hull.x, hull.y * view.up.y + hull.x * view.back.y);
    return view;
}

// How tall a crown that fills the hull as an ellipsoid looks.
float gsCrownHeight(vec2 hull, GsImpostorView view) {
    return length(vec2(hull.y * view.up.y, hull.x * view.back.y));
}

// All of an impostor's vertex shader. For a shadow, give an `eye` that lies far off towards the light.
GsVertex gsImpostorVertex(GsTree tree, vec2 corner, vec3 eye) {
    vec4 species = gsSettingsTexel(gsSpeciesTexel);
    vec4 center = gsSettingsTexel(gsHullTexel);
    vec3 back = gsUnitOr(gsIntoTree(tree, eye - gsPlanted(tree, center.xyz)), vec3(0.0, 0.0, 1.0));
    float yaw = gsYawAlong(back.xz, 0.0);
    float elevation = asin(clamp(back.y, -1.0, 1.0));
    int row = 0;
    for (int higher = 1; higher <= gsImpostorRows; higher++) {
        row = 2.0 * elevation > gsImpostorElevation(higher - 1) + gsImpostorElevation(higher) ? higher : row;
    }
    int column = (int(floor(yaw / gsFullTurn * float(gsImpostorYaws) + 0.5)) + gsImpostorYaws) % gsImpostorYaws;
    GsImpostorView baked = gsImpostorView(species.zw, 0.0, gsImpostorElevation(row));
    GsImpostorView seen = gsImpostorView(species.zw, yaw, elevation);
    // The picture is of another elevation than the eye's, so it is drawn as tall as the tree would look.
    vec3 tall = seen.up * (gsCrownHeight(species.zw, seen) / max(gsCrownHeight(species.zw, baked), 1.0e-6));
    // The one from above keeps its bearing as the eye goes round.
    float turn = row < gsImpostorRows ? 0.0 : yaw;
    vec3 right = seen.right * cos(turn) - tall * sin(turn);
    vec3 up = seen.right * sin(turn) + tall * cos(turn);

    vec2 metres = (2.0 * corner - 1.0) * baked.halfSize;
    int sprite = row * gsImpostorYaws + (row < gsImpostorRows ? column : 0);
    GsVertex vertex;
    vertex.position = gsPlanted(tree, gsSway(tree, center.xyz) + right * metres.x + up * metres.y);
    vertex.varyings = gsSpriteVaryings(gsPlantAtlas(), gsSprite(sprite), vec2(corner.x, 1.0 - corner.y));
    vertex.varyings.first = vec4(gsFromTree(tree, gsUnitOr(right, seen.right)), 1.0);
    vertex.varyings.second = vec4(gsFromTree(tree, gsUnitOr(up, seen.up)), 0.0);
    vertex.varyings.normal = gsFromTree(tree, seen.back);
    return vertex;
}
