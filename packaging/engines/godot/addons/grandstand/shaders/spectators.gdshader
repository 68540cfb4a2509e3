shader_type spatial;

#include "../generated/grandstand-spectators.gdshaderinc"
#include "people.gdshaderinc"

// A texel for each seat, which is 1 where it has a mesh. Those outside the camera's view keep their quads, for the sake
// of their shadows and of a wider lens in the same place.
uniform sampler2D chosen_seats : hint_default_black, filter_nearest, repeat_disable;
// The blue and the alpha of the atlas's mask, and the mip level of the atlas at which they begin.
GS_ATLAS(sprite_normals)
uniform float first_normal_level;

bool showsCharacter(GsVaryings varyings) {
	return varyings.side.xz != vec2(0.0);
}

bool seatsCharacter(int seat, int block) {
	int poses = int(gsCrowdSetting(gsCrowdSwitchesTexel).w);
	return gsIsCharacter(gsCrowdTexel(int(gsCrowdSetting(gsCrowdListsTexel).y) + 2 * gsSeat(seat, block).person * poses));
}

GsSurface spectatorSurface(GsVaryings varyings, float level) {
	vec3 onPage = gsAtlasPoint(varyings, level);
	vec4 mask = vec4(gsAtlasMask(onPage, level).xy, 0.5, 0.5);
	if (showsCharacter(varyings)) {
		float coarse = max(level, first_normal_level);
		mask.zw = textureLod(sprite_normals, gsAtlasPoint(varyings, coarse), coarse - first_normal_level).xy;
	}
	GsSurface surface = gsFigureSurface(varyings, gsAtlasColor(onPage, level), mask);
	bool isOnDisplayCard = varyings.place.w >= varyings.second.w;
	surface.albedo *= showsCharacter(varyings) && !isOnDisplayCard ? modellingOf(surface.normal, varyings.normal) : 1.0;
	return surface;
}

// UV holds the block's first seat and its index.
void vertex() {
	int seat = int(UV.x) + QUAD;
	vec3 eye = EYE_OF_CHARACTERS;
	if (eye != EYE && !seatsCharacter(seat, int(UV.y))) {
		eye = EYE;
	}
	float reach = 0.0;
	if (seesMeshes(EYE, eye)) {
		reach = mesh_range.y * texelFetch(chosen_seats, ivec2(seat & 2047, seat >> 11), 0).x;
	}
	GsVertex placed = gsSpectatorVertex(seat, int(UV.y), CORNER, eye, reach);
	// Godot keeps a lamp's shadow map from frame to frame unless a shader reads TIME.
	VERTEX = placed.position + 0.0 * TIME;
	NORMAL = placed.varyings.normal;
	RELAY_PERSON(placed.varyings)
}

void fragment() {
	SHADE_PERSON_WITH(spectatorSurface)
	BACKLIGHT = showsCharacter(relayed) ? characterBacklight : vec3(0.0);
}
