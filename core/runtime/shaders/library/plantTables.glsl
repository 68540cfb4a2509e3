// Where things lie in a batch's settings and in the frame's table. core/runtime/tables is checked against these as
// it compiles.
const int gsAtlasTexel = 0;
const int gsSpeciesTexel = 2;
const int gsHullTexel = 3;
const int gsLeafFacingTexel = 4;
const int gsLeafSpreadTexel = 5;
const int gsLeafSizeTexel = 6;
const int gsLeafColorsTexel = 7;
const int gsLeafLevelsTexel = 9;
const int gsLeafSeasonsTexel = 12;
const int gsLeafTurnsTexel = 16;
const int gsReedSizeTexel = 2;
const int gsReedAlongTexel = 3;
const int gsReedColorsTexel = 4;
const int gsFrameWindTexel = 1;
const int gsFramePhasesTexel = 2;
const int gsFirstReedPhaseTexel = 3;
// The loop stops here whatever a table says, so that a damaged one cannot hang the GPU.
const int gsMostHalvings = 8;

GsAtlas gsPlantAtlas() {
    return gsAtlasOf(gsSettingsTexel(gsAtlasTexel), gsSettingsTexel(gsAtlasTexel + 1));
}
