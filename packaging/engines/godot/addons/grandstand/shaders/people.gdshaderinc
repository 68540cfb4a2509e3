// What the crowd's quads and its meshes share. They are shaded in the pack's own space, where the library's up is up.
#include "billboards.gdshaderinc"

varying vec4 relayedSide;

// In the pack's own space: the camera for which meshes were chosen, the way from it to its eye, and its range of them.
uniform vec3 mesh_camera;
uniform vec3 camera_to_eye;
uniform vec2 mesh_range;

// A camera this many metres from that one sees the meshes too, since a headset is tracked again just before it draws.
const float meshCameraTolerance = 0.2;
// For characters, an orthogonal camera is a long lens this many metres behind it.
const float parallelEyeDistance = 2000.0;

// The share of a light that reaches a character's far side, thrown back by their neighbours. Without it, a stand that
// has the sun behind it is much darker than in the preview.
const vec3 characterBacklight = vec3(0.4);

// Godot's ambient light and that backlight are the same from every side, which would leave a face in the shade flat.
// This is the part of the preview's modelling that needs no sun. Over all that the eye sees of a person it comes to about 1.
float modellingOf(vec3 normal, vec3 toEye) {
	return 1.0 + dot(normal - 0.83 * gsCharacterNormal(0.75 * toEye + 0.001), 0.2 * gsUp + 0.4 * toEye);
}

bool isMeshCamera(vec3 camera) {
	return distance(camera, mesh_camera) < meshCameraTolerance;
}

// Whom characters are turned and chosen for. A shadow's pass has the light's projection, so there only the camera of the
// meshes is known to be orthogonal.
vec3 eyeOfCharacters(vec3 camera, vec3 back, mat4 projection, bool isCasting) {
	if (isCasting) {
		return isMeshCamera(camera) ? camera + camera_to_eye : camera;
	}
	return projection[3][3] == 1.0 ? camera + normalize(back) * parallelEyeDistance : camera;
}

bool seesMeshes(vec3 camera, vec3 eye) {
	return mesh_range.y > 0.0 && isMeshCamera(camera) && distance(eye - camera, camera_to_eye) < 0.01 * parallelEyeDistance;
}

#define EYE_OF_CHARACTERS \
	eyeOfCharacters(EYE, ownDirection(MODEL_MATRIX, MAIN_CAM_INV_VIEW_MATRIX[2].xyz), PROJECTION_MATRIX, IN_SHADOW_PASS)
#define RELAY_PERSON(own) RELAY_AS(own, own.normal) relayedSide = own.side;
#define SHADE_PERSON_WITH(surfaceFunction) \
	SHADE_AS(surfaceFunction, 1.0, normalize(relayedNormal), relayedSide) \
	NORMAL = IN_VIEW(surface.normal);
