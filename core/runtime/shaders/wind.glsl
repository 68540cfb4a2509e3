// One tree: its place in the world, and its height in its own space.
uniform mat4 model;
uniform float treeHeight;
// WindFrame, with the force in the tree's own space.
uniform vec3 windForce;
uniform vec4 windPhases;

// Gusts travel across the ground.
float gust() {
    return 0.7 + 0.3 * sin(windPhases.w - dot(model[3].xyz, mat3(model) * windForce) * 0.08);
}

// Moves a point of the tree. The motion is one smooth field for bark and leaves alike, so no joint can open.
vec3 sway(vec3 point) {
    float ownPhase = dot(model[3].xz, vec2(0.37, 0.61));
    float height = point.y / treeHeight;
    vec3 trunk = windForce * (0.035 * treeHeight * height * height * (0.8 + 0.6 * sin(windPhases.x + ownPhase)));
    vec3 limbPhases = windPhases.y + ownPhase + point.yzx * (7.0 / treeHeight) + point.zxy * (4.0 / treeHeight);
    vec3 limbs = sin(limbPhases) * (0.035 * length(windForce) * length(point.xz) * clamp(height * 5.0, 0.0, 1.0));
    return point + (trunk + limbs) * gust();
}
