// SeatRecord and Place, a texel each, and two texels a block: origin and step, then tint and lead seat.
uniform highp usampler2D seats;
uniform highp usampler2D places;
uniform highp sampler2D blocks;
uniform vec3 crowdTint;

const vec2 cellMetres = vec2(1.0, 7.0 / 3.0);

uvec4 seatRecord(uint seat) {
    return texelOf(seats, recordAt(int(seat)));
}

vec4 blockTexel(uint block, int texel) {
    return texelOf(blocks, recordAt(int(block) * 2 + texel));
}

// A block's tint with the light on the crowd, to multiply a colour that is not yet linear.
vec3 tintOf(vec3 blockTint) {
    return blockTint * sqrt(crowdTint);
}

vec3 seatPosition(uvec4 record, vec4 originAndStep) {
    ivec3 offset = ivec3(uvec3(record.x << 16, record.x, record.y << 16)) >> 16;
    return originAndStep.xyz + vec3(offset) * originAndStep.w;
}
