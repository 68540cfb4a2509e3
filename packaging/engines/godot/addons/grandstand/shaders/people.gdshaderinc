// What the crowd's quads and its meshes share. They are shaded in the pack's own space, where the library's up is up.
#include "billboards.gdshaderinc"

varying vec4 relayedSide;

// In the pack's own space: the camera for which meshes were chosen, and its range of them.
uniform vec3 mesh_eye;
uniform vec2 mesh_range;

// A camera this many metres from that one sees the meshes too, since a headset is tracked again just before it draws.
const float meshEyeTolerance = 0.2;

// The share of a light that reaches a character's far side, thrown back by their neighbours. Without it, a stand that
// has the sun behind it is much darker than in the preview.
const vec3 characterBacklight = vec3(0.4);

bool seesMeshes(vec3 eye) {
	return mesh_range.y > 0.0 && distance(eye, mesh_eye) < meshEyeTolerance;
}

#define RELAY_PERSON(own) RELAY_AS(own, own.normal) relayedSide = own.side;
#define SHADE_PERSON_WITH(surfaceFunction) \
	SHADE_AS(surfaceFunction, 1.0, normalize(relayedNormal), relayedSide) \
	NORMAL = IN_VIEW(surface.normal);
