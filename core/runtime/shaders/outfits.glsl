// The two colours that a spectator wears. Outfits.cpp is the reference. It needs spectatorRandom.glsl.

// Everyday clothes: black, greys, white, blues, olive, browns, beige, wine and mustard.
const uint everyday[16] = uint[](0x2b2b2fu, 0x46484eu, 0x75787du, 0xaaadb0u, 0xe9e7e1u, 0xd9dde2u, 0x283655u, 0x34456bu,
                                 0x4f6f96u, 0x93b1cfu, 0x5b6343u, 0x3c5a4cu, 0x6a4c38u, 0xc2b092u, 0x73363eu, 0xb89548u);

vec3 everydayColor(float choice) {
    return unpackColor(everyday[int(choice * 16.0)]).bgr * mix(0.82, 1.0, fract(choice * 16.0));
}

void chooseOutfit(uvec4 seat, vec4 primaryAndShare, vec3 secondary, out vec3 first, out vec3 second) {
    first = everydayColor(personalChance(seat, firstEveryday));
    second = everydayColor(personalChance(seat, secondEveryday));
    float kitDraw = personalChance(seat, inKit) / max(primaryAndShare.w, 1e-6);
    if (kitDraw < 1.0) {
        // Shirts fade unevenly, and some fans wear the change kit.
        const float changeKitShare = 0.12;
        float fade = mix(0.8, 1.0, personalChance(seat, kitFade));
        first = (kitDraw < changeKitShare ? secondary : primaryAndShare.rgb) * fade;
        second = (kitDraw < changeKitShare ? primaryAndShare.rgb : secondary) * fade;
    }
}
