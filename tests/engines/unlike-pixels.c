/* Prints how many pixels in 10,000 are unlike in the same-sized parts of two pictures. Two pixels are unlike if their
 * red, green or blue differ by more than 16 in 255.
 * Usage: unlike-pixels WIDTHxHEIGHT FIRST.png LEFT,TOP SECOND.png LEFT,TOP */
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb/stb_image.h>
#include <stdio.h>
#include <stdlib.h>

enum { channels = 3, tolerance = 16 };

typedef struct Part {
    const stbi_uc* topLeft;
    size_t rowBytes;
} Part;

static Part partOf(const char* file, const char* corner, int width, int height) {
    int fullWidth = 0;
    int fullHeight = 0;
    int left = 0;
    int top = 0;
    const stbi_uc* pixels = stbi_load(file, &fullWidth, &fullHeight, NULL, channels);
    if (pixels == NULL || sscanf(corner, "%d,%d", &left, &top) != 2 || left + width > fullWidth ||
        top + height > fullHeight) {
        fprintf(stderr, "%s has no such part\n", file);
        exit(1);
    }
    const size_t rowBytes = channels * (size_t)fullWidth;
    return (Part){.topLeft = pixels + top * rowBytes + channels * left, .rowBytes = rowBytes};
}

int main(int argc, char** argv) {
    int width = 0;
    int height = 0;
    if (argc != 6 || sscanf(argv[1], "%dx%d", &width, &height) != 2) {
        return 2;
    }
    const Part first = partOf(argv[2], argv[3], width, height);
    const Part second = partOf(argv[4], argv[5], width, height);
    long long unlike = 0;
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column) {
            const stbi_uc* one = first.topLeft + row * first.rowBytes + channels * column;
            const stbi_uc* other = second.topLeft + row * second.rowBytes + channels * column;
            unlike += abs(one[0] - other[0]) > tolerance || abs(one[1] - other[1]) > tolerance ||
                      abs(one[2] - other[2]) > tolerance;
        }
    }
    printf("%lld\n", 10000 * unlike / (width * height));
    return 0;
}
