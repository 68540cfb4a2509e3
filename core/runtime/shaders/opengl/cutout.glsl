// The cut-out's edge: half opaque is the border, one pixel wide under alpha to coverage.
float cutOut(float alpha) {
#ifdef MULTISAMPLED
    return clamp((alpha - 0.5) * 3.0 + 0.5, 0.0, 1.0);
#else
    return step(0.5, alpha);
#endif
}
