// One quad a billboard. With SHARED it spans a bench or a rake strip; without, it is one person's own billboard.
#include "common.glsl"
#include "seats.glsl"
#include "billboardLean.glsl"
#include "statePacking.glsl"
#include "stepForward.glsl"

uniform highp usampler2D cards;
uniform highp usampler2D states;
uniform int firstCard;

// Across the billboard, in seats from its first (SHARED) or in metres from its middle, and up it in metres.
out vec2 onBillboard;
out float eyeDistance;
flat out vec3 tint;
#ifdef SHARED
flat out ivec2 placeSpan;
// A point one seat along the quad lies, on a single billboard with right R, at `across` / dot(R, upByView) metres to
// the right and dot(R, stepByView) / dot(R, upByView) metres up.
out float across;
out vec2 upByView;
out vec2 stepByView;
#else
flat out highp uvec4 ownState;
#endif

#ifdef OUTLINED
out vec2 onQuad;
#endif

void main() {
    uvec4 billboard = texelFetch(cards, recordAt(firstCard + (gl_VertexID >> 2)), 0);
    vec2 corner = quadCorner(gl_VertexID);
#ifdef OUTLINED
    onQuad = corner;
#endif
    uint block = texelFetch(places, recordAt(int(billboard.x)), 0).y;
    vec4 originAndStep = blockTexel(block, 0);
    vec3 first = seatPosition(seatRecord(billboard.z), originAndStep);
    tint = tintOf(blockTexel(block, 1).rgb);

#ifdef SHARED
    int count = int(billboard.y);
    vec3 last = seatPosition(seatRecord(billboard.w), originAndStep);
    // People who share a quad take the mean of their steps.
    vec3 stepped = vec3(0.0);
    int steppers = standingStep > 0.0 ? count : 0;
    for (int seat = 0; seat < steppers; ++seat) {
        ivec2 place = recordAt(int(billboard.x) + seat);
        stepped += stepFrom(texelFetch(places, place, 0).x, texelFetch(states, place, 0)) / float(count);
    }
    first += stepped;
    last += stepped;
    vec3 end = mix(first, last, corner.x);
    vec3 view = normalize(eye - end);
    vec3 up = billboardUp(end);
    vec3 upCrossView = cross(up, view);
    vec3 stride = count > 1 ? (last - first) / float(count - 1) : normalize(upCrossView) * cellMetres.x;
    across = dot(stride, upCrossView);
    upByView = upCrossView.xz;
    stepByView = cross(stride, view).xz;

    // The quad is just large enough for the people on it, however their own billboards are sheared against it.
    float top = 0.0;
    float shear = 0.0;
    float overhang = 0.0;
    for (int seat = 0; seat < count; ++seat) {
        uvec4 state = texelFetch(states, recordAt(int(billboard.x) + seat), 0);
        vec2 right = stateRight(state);
        float reach = 0.48 * stateScale(state) / abs(across);
        top = max(top, stateTop(state));
        shear = max(shear, abs(dot(right, stepByView)) * reach);
        overhang = max(overhang, abs(dot(right, upByView)) * reach);
    }
    overhang = min(overhang, 1.0);
    onBillboard = vec2(mix(-overhang, float(count - 1) + overhang, corner.x), top > 0.0 ? mix(-shear, top + 0.5 * shear, corner.y) : 0.0);
    placeSpan = ivec2(billboard.x, count);
    vec3 position = first + stride * onBillboard.x + up * onBillboard.y;
#else
    ownState = texelFetch(states, recordAt(int(billboard.x)), 0);
    first += stepFrom(billboard.z, ownState);
    vec2 right = stateRight(ownState);
    onBillboard = vec2((corner.x - 0.5) * cellMetres.x * stateScale(ownState), corner.y * stateTop(ownState));
    vec3 position = first + vec3(right.x, 0.0, right.y) * onBillboard.x + billboardUp(first) * onBillboard.y;
#endif

    // Sliding towards the eye changes depth alone. A leaning billboard slides clear of its chair and of the step behind
    // it.
    // Neighbours' billboards overlap in one plane, so every other one slides a little more.
    eyeDistance = distance(eye, position);
    float slide = length(billboardUp(position).xz) * 1.1 + 0.02 * float(billboard.z & 1u);
    position = mix(position, eye, min(slide / eyeDistance, 0.25));
    gl_Position = viewProjection * vec4(position, 1.0);
}
