// A vertex shader whose outputs are what the library works out for one spectator, leaf or point of a tree.

// A material graph includes a file for each node that names it.
#include "grandstand-spectators.hlsl"
#include "grandstand-plants.hlsl"
#include "grandstand-spectators.hlsl"
#include "grandstand-plants.hlsl"

struct Question {
    // The eye, or the tree's point.
    [[vk::location(0)]] float3 place : TEXCOORD0;
    // The seat and its block, the leaf, or the tree's yaw and scale.
    [[vk::location(1)]] float2 subject : TEXCOORD1;
    [[vk::location(2)]] float3 treePosition : TEXCOORD2;
};

struct Answer {
    float4 a : TEXCOORD0;
    float4 b : TEXCOORD1;
    float4 c : TEXCOORD2;
    float4 d : TEXCOORD3;
};

Answer spectator(Question question) {
    GsSpectator person = gsSpectator(int(question.subject.x), int(question.subject.y), question.place);
    GsFigure figure = gsFigure(person, question.place, 0.0);
    Answer answer;
    answer.a = float4(person.position, person.height);
    answer.b = float4(degrees(figure.yaw), person.pose, figure.sprite, person.occupied);
    answer.c = float4(person.outfit.first * person.outfit.fade, person.card);
    answer.d = float4(person.outfit.second * person.outfit.fade, 0.0);
    return answer;
}

Answer leaf(Question question) {
    float3 eye = question.place;
    GsLeafAim aim = gsAimLeaf(gsLeafTurning(), gsLeaf(int(question.subject.x)), eye, normalize(eye));
    Answer answer = (Answer)0;
    answer.a.xyz = aim.normal;
    return answer;
}

#ifdef PASSES_TEXTURES
Texture2D<float4> passed_gs_frame;
Texture2D<float4> passed_gs_settings;
#endif

Answer tree(Question question) {
#ifdef PASSES_TEXTURES
    gs_frame = passed_gs_frame;
    gs_settings = passed_gs_settings;
#endif
    Answer answer = (Answer)0;
    answer.a.xyz = gsSway(gsTree(question.treePosition, question.subject.x, question.subject.y), question.place);
    return answer;
}
