#include "foliageFragment.glsl"
