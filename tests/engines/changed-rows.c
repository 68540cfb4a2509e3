/* Prints the first and the last row in which two pictures of one size differ, counted from the top. */
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb/stb_image.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char** argv) {
    int width = 0;
    int height = 0;
    const stbi_uc* before = argc == 3 ? stbi_load(argv[1], &width, &height, NULL, 3) : NULL;
    const stbi_uc* after = argc == 3 ? stbi_load(argv[2], &width, &height, NULL, 3) : NULL;
    const size_t rowBytes = 3 * (size_t)width;
    int first = -1;
    int last = -1;
    for (int row = 0; before != NULL && after != NULL && row < height; ++row) {
        if (memcmp(before + row * rowBytes, after + row * rowBytes, rowBytes) != 0) {
            first = first < 0 ? row : first;
            last = row;
        }
    }
    printf("%d %d\n", first, last);
    return first < 0;
}
