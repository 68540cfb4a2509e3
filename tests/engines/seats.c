/* Plain C against the installed header: prints how many seats a pack has. */
#include <grandstand.h>
#include <stdio.h>

int main(int argc, char** argv) {
    gs_error error;
    gs_player* player = gs_open(argv[argc - 1], &error);
    if (player == NULL) {
        puts(error.message);
        return 1;
    }
    printf("%u\n", (unsigned)gs_get_contents(player)->seat_count);
    gs_close(player);
    return 0;
}
