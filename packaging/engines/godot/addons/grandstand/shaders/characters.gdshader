shader_type spatial;

#include "../generated/grandstand-spectators.gdshaderinc"
#include "people.gdshaderinc"

// For each mesh, the texel of its first instance. After those, each instance's seat and block. They are not a
// MultiMesh's custom data, because the Compatibility renderer keeps that as half floats.
uniform highp sampler2D mesh_instances : filter_nearest, repeat_disable;

GsSurface meshSurface(GsVaryings varyings, float level) {
	GsSurface surface = gsCharacterSurface(varyings, level);
	surface.albedo *= modellingOf(surface.normal, varyings.side.xyz);
	return surface;
}

// UV2 holds whether a vertex is of the face, and the index of its mesh.
// CUSTOM0 holds its four bones, and their weights' bytes as 256ths.
void vertex() {
	vec3 eye = EYE_OF_CHARACTERS;
	if (seesMeshes(EYE, eye)) {
		int mesh = int(UV2.y + 0.5);
		int texel = int(GS_FLOATS(mesh_instances, mesh).x) + INSTANCE_ID;
		vec2 seatAndBlock = GS_FLOATS(mesh_instances, texel).xy;
		GsMeshVertex stored = GsMeshVertex(VERTEX, NORMAL, UV2.x, UV, COLOR.rgb, floor(CUSTOM0), fract(CUSTOM0) * (256.0 / 255.0));
		GsVertex placed = gsCharacterVertex(int(seatAndBlock.x), int(seatAndBlock.y), stored, eye, mesh_range);
		// Godot keeps a lamp's shadow map from frame to frame unless a shader reads TIME.
		VERTEX = placed.position + 0.0 * TIME;
		NORMAL = placed.varyings.normal;
		RELAY_PERSON(placed.varyings)
	} else {
		VERTEX = vec3(0.0);
	}
}

void fragment() {
	SHADE_PERSON_WITH(meshSurface)
	BACKLIGHT = characterBacklight;
}
