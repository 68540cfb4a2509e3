#define SETTINGS_RELAYED
#include "spectators.frag"
