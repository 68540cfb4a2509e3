// One tree's place in the world, and its TreeWind. Wind.cpp is the reference.
uniform mat4 model;
uniform vec3 swayForce;
uniform vec3 swayPhases;
uniform float treeHeight;

vec3 sway(vec3 point) {
    float up = point.y / treeHeight;
    vec3 trunk = swayForce * (0.03 * treeHeight * up * up * (0.8 + 0.6 * sin(swayPhases.x)));
    vec3 limbPhases = swayPhases.y + (7.0 * point.yzx + 4.0 * point.zxy) / treeHeight;
    float reach = 0.03 * length(swayForce) * length(point.xz) * clamp(5.0 * up, 0.0, 1.0);
    return point + trunk + sin(limbPhases) * reach;
}
