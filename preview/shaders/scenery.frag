#define HAZE_RELAYED
#include "mesh.frag"
