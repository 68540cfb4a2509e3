/* Writes each of a pack's programs to the current folder, as N.vert and N.frag, after the given first lines. */
#include <grandstand.h>
#include <stdio.h>

static bool writeStage(unsigned index, const char* extension, const char* firstLines, const char* source) {
    char name[32];
    snprintf(name, sizeof(name), "%u.%s", index, extension);
    FILE* file = fopen(name, "w");
    return file != NULL && fprintf(file, "%s\n%s", firstLines, source) > 0 && fclose(file) == 0;
}

int main(int argc, char** argv) {
    gs_player* player = argc == 3 ? gs_open(argv[1], NULL) : NULL;
    bool isWritten = player != NULL && gs_load_characters(player) != NULL;
    for (unsigned index = 0; isWritten && index < gs_get_contents(player)->program_count; ++index) {
        const gs_program* program = &gs_get_contents(player)->programs[index];
        isWritten = writeStage(index, "vert", argv[2], program->vertex) &&
                    writeStage(index, "frag", argv[2], program->fragment);
    }
    gs_close(player);
    return !isWritten;
}
