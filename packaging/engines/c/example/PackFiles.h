#pragma once

#include <grandstand.h>

#include <vector>

/// One of the pack's files, from its archive or its folder. Throws where it is missing or damaged.
std::vector<unsigned char> readPackFile(gs_player* player, const char* name);
