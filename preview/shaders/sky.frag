uniform vec3 hazeColor;
uniform vec3 zenith;

in vec3 direction;

out vec4 fragment;

void main() {
    float below = 1.0 - max(normalize(direction).y, 0.0);
    below *= below;
    fragment = vec4(sqrt(mix(zenith, hazeColor, below * below * below)), 1.0);
}
