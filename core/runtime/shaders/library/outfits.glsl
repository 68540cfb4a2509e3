// Everyday clothes, with red in the low byte: black, greys, white, blues, olive, browns, beige, wine and mustard.
const uvec4 gsEverydayGreys = uvec4(0x2f2b2bu, 0x4e4846u, 0x7d7875u, 0xb0adaau);
const uvec4 gsEverydayWhitesAndNavy = uvec4(0xe1e7e9u, 0xe2ddd9u, 0x553628u, 0x6b4534u);
const uvec4 gsEverydayBluesAndGreens = uvec4(0x966f4fu, 0xcfb193u, 0x43635bu, 0x4c5a3cu);
const uvec4 gsEverydayBrowns = uvec4(0x384c6au, 0x92b0c2u, 0x3e3673u, 0x4895b8u);
// Of those in the team's colours, the share who have them the other way round.
const float gsChangeKitShare = 0.12;

// The two colours that a sprite's mask takes, in sRGB.
struct GsOutfit {
    vec3 first;
    vec3 second;
    // Multiplies both, since shirts fade unevenly.
    float fade;
    bool isKit;
};

vec3 gsEverydayColor(float choice) {
    int index = int(choice * 16.0);
    uvec4 four = index < 8 ? (index < 4 ? gsEverydayGreys : gsEverydayWhitesAndNavy)
                           : (index < 12 ? gsEverydayBluesAndGreens : gsEverydayBrowns);
    return gsColorOf(four[index & 3]) * mix(0.82, 1.0, fract(choice * 16.0));
}

// `primary.w` is the share of the region who wear its kit.
GsOutfit gsOutfit(GsSeat seat, vec4 primary, vec3 secondary) {
    float kitDraw = gsPersonalChance(seat, gsKitChance) / max(primary.w, 1.0e-6);
    bool isChangeKit = kitDraw < gsChangeKitShare;
    GsOutfit outfit;
    outfit.isKit = kitDraw < 1.0;
    outfit.first = outfit.isKit ? (isChangeKit ? secondary : primary.xyz)
                                : gsEverydayColor(gsPersonalChance(seat, gsFirstColorChance));
    outfit.second = outfit.isKit ? (isChangeKit ? primary.xyz : secondary)
                                 : gsEverydayColor(gsPersonalChance(seat, gsSecondColorChance));
    outfit.fade = outfit.isKit ? mix(0.8, 1.0, gsPersonalChance(seat, gsFadeChance)) : 1.0;
    return outfit;
}
