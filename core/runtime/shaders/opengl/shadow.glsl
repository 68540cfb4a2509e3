// With SHADOWED: a depth map from the sun, the way into it from the world, and the size of its texels in metres.
#ifdef SHADOWED
uniform highp sampler2DShadow shadowMap;
uniform mat4 toShadowMap;
uniform float shadowTexel;

vec3 shadowPointOf(vec3 world) {
    return (toShadowMap * vec4(world, 1.0)).xyz;
}

float sunlitAt(vec3 point) {
    point.z = min(point.z, 1.0);
#ifdef MULTISAMPLED
    vec3 aside = vec3(vec2(0.9, 0.4) / vec2(textureSize(shadowMap, 0)), 0.0);
    vec3 turned = vec3(-aside.y, aside.x, 0.0);
    return (texture(shadowMap, point + aside) + texture(shadowMap, point - aside) +
            texture(shadowMap, point + turned) + texture(shadowMap, point - turned)) / 4.0;
#else
    return texture(shadowMap, point);
#endif
}
#endif
