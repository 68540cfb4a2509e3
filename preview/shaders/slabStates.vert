#include "spectators.vert"
