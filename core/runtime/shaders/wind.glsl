// WindFrame. Wind.cpp is the reference.
uniform vec3 windForce;
uniform float gustPhase;
uniform float gusts;

vec3 windForceAt(vec3 place) {
    float phase = gustPhase - 0.07 * dot(place, unitOr(windForce, worldUp));
    return windForce * (1.0 + gusts * (0.6 * sin(2.0 * phase) + 0.3 * sin(5.0 * phase)));
}
