// The file that includes this gives `sunOnPeople`: towards the sun or the floodlights, and as long as their share of the light.

// How a character's normal shapes the light. Over all that the eye sees of a person it comes to about 1, so a crowd is
// as bright as flat art, whose shading is painted on.
float modellingOf(vec3 normal, vec3 toEye, float shade) {
    vec3 key = sunOnPeople * smoothstep(0.4, 0.8, shade) * 0.9 + gsUp * 0.2 + toEye * 0.4;
    return max(1.0 + dot(normal - 0.83 * gsCharacterNormal(0.75 * toEye + 0.001), key), 0.25);
}
