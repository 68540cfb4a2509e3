// What every spectator and plant shares. Only a stage's own function may set a varying or a built-in, hence the macros.
render_mode cull_disabled, diffuse_lambert, specular_disabled;

#include "spaces.gdshaderinc"

// The preview gives a mass of leaves more light than a flat surface takes. With this, plants are as bright in Godot.
const float foliageExposure = 1.5;

varying vec4 relayedPlace;
varying vec4 relayedSlot;
varying vec4 relayedPage;
varying vec4 relayedFirst;
varying vec4 relayedSecond;
varying vec4 relayedTint;
varying vec3 relayedNormal;

#define QUAD (VERTEX_ID >> 2)
#define CORNER vec2(float(((VERTEX_ID + 1) >> 1) & 1), float((VERTEX_ID >> 1) & 1))
// The camera that is being drawn for, even in a shadow pass.
#define EYE ownPoint(MODEL_MATRIX, MAIN_CAM_INV_VIEW_MATRIX[3].xyz)
#define IN_VIEW(own) normalize(mat3(VIEW_MATRIX) * (mat3(MODEL_MATRIX) * own))

// The normal is relayed as well, because Godot turns its own over on a back face.
#define RELAY_AS(own, ownNormal) \
	relayedPlace = own.place; relayedSlot = own.slot; relayedPage = own.page; \
	relayedFirst = own.first; relayedSecond = own.second; relayedTint = own.tint; \
	relayedNormal = ownNormal;

#define SHADE_AS(surfaceFunction, exposure, ownNormal, ownSide) \
	GsVaryings relayed = GsVaryings(relayedPlace, relayedSlot, relayedPage, relayedFirst, relayedSecond, relayedTint, ownNormal, ownSide); \
	GsSurface surface = surfaceFunction(relayed, gsMipLevel(relayed, dFdx(relayedPlace.xy), dFdy(relayedPlace.xy))); \
	if (surface.alpha < 0.5) { discard; } \
	ALBEDO = albedoOf(surface.albedo * (surface.occlusion * exposure)); \
	SPECULAR = 0.0;

// Plants are shaded in the view's space.
#define RELAY(own) RELAY_AS(own, IN_VIEW(NORMAL))
#define SHADE_WITH(surfaceFunction, exposure) \
	SHADE_AS(surfaceFunction, exposure, relayedNormal, vec4(0.0)) \
	NORMAL = normalize(surface.normal);
