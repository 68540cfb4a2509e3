// Follows the kind of batch, as a definition, and the shader library.
uniform mat4 viewProjection;
uniform vec3 eye;
uniform vec3 target;
uniform int level;
uniform vec2 meshRange;

#ifdef CHARACTERS
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec3 color;
layout(location = 4) in vec4 bones;
layout(location = 5) in vec4 weights;
layout(location = 6) in float isFace;
layout(location = 7) in vec2 quadAndSource;
#else
layout(location = 0) in vec3 barkPosition;
layout(location = 1) in vec3 barkNormal;
layout(location = 4) in vec2 corner;
layout(location = 5) in vec2 quadAndSource;
layout(location = 6) in vec3 treePosition;
layout(location = 7) in vec2 treeYawAndScale;
#endif

out GsVaryings varyings;

void main() {
    int quad = int(quadAndSource.x);
#if defined(SPECTATORS)
    GsVertex vertex = gsSpectatorVertex(quad, int(quadAndSource.y), corner, eye, meshRange.y);
#elif defined(CHARACTERS)
    GsMeshVertex stored = GsMeshVertex(position, normal, isFace, uv, color, bones, weights);
    GsVertex vertex = gsCharacterVertex(quad, int(quadAndSource.y), stored, eye, meshRange);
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
    GsVaryings onlyNormal = GsVaryings(unused, unused, unused, unused, unused, unused, gsFromTree(tree, barkNormal), unused);
    GsVertex vertex = GsVertex(gsBarkPosition(tree, barkPosition), onlyNormal);
#endif
#endif
    varyings = vertex.varyings;
    gl_Position = viewProjection * vec4(vertex.position, 1.0);
}
