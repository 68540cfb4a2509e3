in float opacity;

out vec4 fragment;

void main() {
    fragment = vec4(0.82, 0.86, 0.92, opacity);
}
