// `state` is slabStates.frag's.
bool isCharacterOfSlab(uvec4 state) {
#if defined(GS_NO_CHARACTERS)
    return false;
#elif defined(GS_NO_FLAT_ART)
    return true;
#else
    return (state.y & 0x40000u) != 0u;
#endif
}
