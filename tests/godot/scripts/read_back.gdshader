// Each row answers a question, and each pixel holds the bytes of one float.
shader_type canvas_item;
render_mode blend_disabled, unshaded;

#include "res://addons/grandstand/generated/grandstand-spectators.gdshaderinc"
#include "res://addons/grandstand/generated/grandstand-plants.gdshaderinc"

// Two texels a row: an eye or a point, and the kind of question; then a seat and its block, a leaf, or a tree's X, Z,
// yaw and scale.
uniform highp sampler2D questions : filter_nearest;

vec4 answer(vec4 place, vec4 subject, int part) {
	if (place.w == 0.0) {
		return part == 0 ? gsFrameTexel(0) : degrees(gsFrameTexel(2));
	}
	if (place.w == 1.0) {
		GsSpectator person = gsSpectator(int(subject.x), int(subject.y), place.xyz);
		GsFigure figure = gsFigure(person, place.xyz, 0.0);
		vec4 parts[4] = {
			vec4(person.position, person.height),
			vec4(degrees(figure.yaw), float(person.pose), float(figure.sprite), float(person.occupied)),
			vec4(person.outfit.first * person.outfit.fade, person.card),
			vec4(person.outfit.second * person.outfit.fade, person.facing)};
		return parts[part];
	}
	if (place.w == 2.0) {
		GsLeafAim aim = gsAimLeaf(gsLeafTurning(), gsLeaf(int(subject.x)), place.xyz, normalize(place.xyz));
		return vec4(aim.normal, 0.0);
	}
	return vec4(gsSway(gsTree(vec3(subject.x, 0.0, subject.y), subject.z, subject.w), place.xyz), 0.0);
}

void fragment() {
	ivec2 pixel = ivec2(FRAGCOORD.xy);
	vec4 part = answer(texelFetch(questions, ivec2(0, pixel.y), 0), texelFetch(questions, ivec2(1, pixel.y), 0), pixel.x >> 2);
	COLOR = gsBytesOf(floatBitsToUint(part[pixel.x & 3])) / 255.0;
}
