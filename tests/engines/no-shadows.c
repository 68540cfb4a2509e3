/* Preloaded, this tells a game that the sun casts no shadow. */
#include <grandstand.h>

bool gs_cull_shadows(gs_view* view, const gs_bounds* scenery, gs_shadow* shadow) {
    *shadow = (gs_shadow){.is_cast = false};
    return true;
}
