// How a shared quad lies in the picture of a character on it, whose metres go rightwards and upwards.
struct BenchPicture {
    // What these come to: a seat along the quad, the quad's own step forward, and a whole step.
    vec2 seat;
    vec2 meanStep;
    vec2 wholeStep;
    // The rise of a metre up the quad, and of one straight up.
    float up;
    float level;
};

// The middle of the quad's bottom edge at a character's seat, in their picture and before any mirroring.
vec2 quadInPicture(BenchPicture picture, GsFigure figure) {
    return picture.meanStep - picture.wholeStep * smoothstep(gsSeatedHeadLine, gsStandingHeadLine, figure.height);
}
