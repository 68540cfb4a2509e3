// Follows the kind of batch, as a definition, and the shader library.
uniform mat4 viewProjection;
uniform vec3 eye;
uniform vec3 target;
uniform int level;

layout(location = 0) in vec3 barkPosition;
layout(location = 1) in vec3 barkNormal;
layout(location = 4) in vec2 corner;
layout(location = 5) in vec2 quadAndSource;
layout(location = 6) in vec3 treePosition;
layout(location = 7) in vec2 treeYawAndScale;

out GsVaryings varyings;

void main() {
    int quad = int(quadAndSource.x);
#if defined(SPECTATORS)
    GsVertex vertex = gsSpectatorVertex(quad, int(quadAndSource.y), corner, eye);
#elif defined(REEDS)
    GsVertex vertex = gsReedVertex(quad, corner, eye);
#else
    GsTree tree = gsTree(treePosition, treeYawAndScale.x, treeYawAndScale.y);
#if defined(LEAVES)
    GsVertex vertex = gsLeafVertex(tree, level, quad, corner, eye, normalize(eye - target));
#elif defined(IMPOSTORS)
    GsVertex vertex = gsImpostorVertex(tree, corner, eye);
#else
    vec4 unused = vec4(0.0);
    GsVaryings onlyNormal = GsVaryings(unused, unused, unused, unused, unused, unused, gsFromTree(tree, barkNormal));
    GsVertex vertex = GsVertex(gsBarkPosition(tree, barkPosition), onlyNormal);
#endif
#endif
    varyings = vertex.varyings;
    gl_Position = viewProjection * vec4(vertex.position, 1.0);
}
