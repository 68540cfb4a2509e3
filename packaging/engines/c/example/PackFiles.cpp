#include "PackFiles.h"

#include "Checks.h"

std::vector<unsigned char> readPackFile(gs_player* player, const char* name) {
    std::size_t size = 0;
    requireSuccess(player, gs_get_file_size(player, name, &size));
    std::vector<unsigned char> bytes(size);
    requireSuccess(player, gs_get_file(player, name, bytes.data(), bytes.size()));
    return bytes;
}
