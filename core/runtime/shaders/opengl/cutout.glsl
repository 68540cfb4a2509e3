// How many times steeper than the filtered alpha a cut-out's edge is.
const float usualSharpness = 3.0;

// The cut-out's edge: half opaque is the border, which alpha to coverage smooths.
float cutOut(float alpha, float sharpness) {
#ifdef MULTISAMPLED
    return clamp((alpha - 0.5) * sharpness + 0.5, 0.0, 1.0);
#else
    return step(0.5, alpha);
#endif
}

float cutOut(float alpha) {
    return cutOut(alpha, usualSharpness);
}
