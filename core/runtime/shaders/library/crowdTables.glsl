// Where things lie in the crowd's tables. The C++ that fills them is checked against these as it compiles.
const int gsCrowdWaveTexel = 0;
const int gsCrowdGazeTexel = 1;
const int gsCrowdSwitchesTexel = 2;
const int gsCrowdListsTexel = 3;
const int gsCrowdAtlasTexel = 4;
const int gsFirstBlockTexel = 6;
const int gsTexelsPerBlock = 3;
const int gsModeHeightsTexel = 0;
const int gsModeBlendTexel = 16;
const int gsModeClocksTexel = 17;
const int gsTexelsPerMode = 19;
const int gsRegionBlendsTexel = 0;
const int gsRegionStatusTexel = 8;
const int gsRegionPrimaryTexel = 9;
const int gsRegionSecondaryTexel = 10;
const int gsTexelsPerRegion = 11;
const int gsCharacterViewsTexel = 0;
const int gsCharacterElevationsTexel = 1;
const int gsCharacterGroundsTexel = 2;
const int gsCharacterBonesTexel = 3;
const int gsCharacterStancesTexel = 4;
const int gsCharacterAtlasTexel = 5;
const int gsTexelsPerCharacter = 7;
const int gsClipLoopTexel = 0;
const int gsClipEntryTexel = 1;
const int gsClipSpritesTexel = 2;
const int gsClipStancesTexel = 3;
const int gsTexelsPerClip = 4;
// Loops stop here whatever a table says, so that a damaged one cannot hang the GPU.
const int gsMostViews = 256;
const int gsMostPoseShareTexels = 64;

GsAtlas gsCrowdAtlas() {
    return gsAtlasOf(gsCrowdSetting(gsCrowdAtlasTexel), gsCrowdSetting(gsCrowdAtlasTexel + 1));
}

vec4 gsBlockTexel(int block, int texel) {
    return gsCrowdTexel(gsFirstBlockTexel + gsTexelsPerBlock * block + texel);
}

// Head line, scale, whether they are a slice of a painted strip, and whether they thin out.
vec4 gsPersonTexel(int person) {
    vec4 lists = gsCrowdSetting(gsCrowdListsTexel);
    return gsCrowdTexel(int(lists.x) + person);
}
