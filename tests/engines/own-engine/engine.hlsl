// The HLSL counterpart of engine.vert and engine.frag. It is only compiled; tests/kit/hlsl runs the library.
#if defined(SPECTATORS) || defined(CHARACTERS)
#include "grandstand-spectators.hlsl"
#else
#include "grandstand-plants.hlsl"
#endif

cbuffer Camera {
    float4x4 viewProjection;
    float3 eye;
    float3 back;
    int level;
    float2 meshRange;
};

struct Input {
    float3 position : POSITION;
    float3 normal : NORMAL;
    float2 corner : TEXCOORD0;
    float2 quadAndSource : TEXCOORD1;
    float3 treePosition : TEXCOORD2;
    float2 treeYawAndScale : TEXCOORD3;
    float3 uvAndIsFace : TEXCOORD4;
    float3 color : COLOR;
    float4 bones : TEXCOORD5;
    float4 weights : TEXCOORD6;
};

struct Output {
    float4 position : SV_Position;
    GsVaryings varyings : TEXCOORD0;
};

Output vert(Input input) {
    int quad = int(input.quadAndSource.x);
#if defined(SPECTATORS)
    GsVertex vertex = gsSpectatorVertex(quad, int(input.quadAndSource.y), input.corner, eye, meshRange.y);
#elif defined(CHARACTERS)
    GsMeshVertex stored = {input.position, input.normal, input.uvAndIsFace.z, input.uvAndIsFace.xy,
                           input.color, input.bones, input.weights};
    GsVertex vertex = gsCharacterVertex(quad, int(input.quadAndSource.y), stored, eye, meshRange);
#elif defined(REEDS)
    GsVertex vertex = gsReedVertex(quad, input.corner, eye);
#else
    GsTree tree = gsTree(input.treePosition, input.treeYawAndScale.x, input.treeYawAndScale.y);
#if defined(LEAVES)
    GsVertex vertex = gsLeafVertex(tree, level, quad, input.corner, eye, back);
#elif defined(IMPOSTORS)
    GsVertex vertex = gsImpostorVertex(tree, input.corner, eye);
#else
    GsVertex vertex = (GsVertex)0;
    vertex.position = gsBarkPosition(tree, input.position);
    vertex.varyings.normal = gsFromTree(tree, input.normal);
#endif
#endif
    Output output;
    output.position = mul(viewProjection, float4(vertex.position, 1.0));
    output.varyings = vertex.varyings;
    return output;
}

float4 frag(Output input) : SV_Target {
    GsVaryings varyings = input.varyings;
    float mipLevel = gsMipLevel(varyings, ddx(varyings.place.xy), ddy(varyings.place.xy));
#if defined(SPECTATORS)
    GsSurface surface = gsSpectatorSurface(varyings, mipLevel);
#elif defined(CHARACTERS)
    GsSurface surface = gsCharacterSurface(varyings, mipLevel);
#elif defined(IMPOSTORS)
    GsSurface surface = gsImpostorSurface(varyings, mipLevel);
#elif defined(BARK)
    GsSurface surface = {float3(0.2, 0.12, 0.06), 1.0, varyings.normal, 1.0};
#else
    GsSurface surface = gsFoliageSurface(varyings, mipLevel);
#endif
    clip(surface.alpha - 0.5);
    return float4(surface.albedo * (0.6 + 0.2 * normalize(surface.normal).y) * surface.occlusion, 1.0);
}
