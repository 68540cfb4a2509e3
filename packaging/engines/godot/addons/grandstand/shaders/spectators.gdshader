shader_type spatial;

#include "../generated/grandstand-spectators.gdshaderinc"
#include "people.gdshaderinc"

// A texel for each seat, which is 1 where it has a mesh. Those outside the camera's view keep their quads, for the sake
// of their shadows and of a wider lens in the same place.
uniform sampler2D chosen_seats : hint_default_black, filter_nearest, repeat_disable;

// UV holds the block's first seat and its index.
void vertex() {
	int seat = int(UV.x) + QUAD;
	vec3 eye = EYE;
	float reach = 0.0;
	if (seesMeshes(eye)) {
		reach = mesh_range.y * texelFetch(chosen_seats, ivec2(seat & 2047, seat >> 11), 0).x;
	}
	GsVertex placed = gsSpectatorVertex(seat, int(UV.y), CORNER, eye, reach);
	// Godot keeps a lamp's shadow map from frame to frame unless a shader reads TIME.
	VERTEX = placed.position + 0.0 * TIME;
	NORMAL = placed.varyings.normal;
	RELAY_PERSON(placed.varyings)
}

void fragment() {
	SHADE_PERSON_WITH(gsSpectatorSurface)
}
