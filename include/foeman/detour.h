// A navigation provider for a game that has a Detour navmesh. This is an addon: link foeman::detour.
//
// Build it against the game's own Detour. Detour's answers differ between platforms, so such a world's do too, though
// its recordings replay anywhere.
#pragma once

#include <foeman/navigation.h>

#ifdef __cplusplus
class dtNavMesh;
class dtQueryFilter;
#else
typedef struct dtNavMesh dtNavMesh;
typedef struct dtQueryFilter dtQueryFilter;
#endif

#define FOE_DETOUR_AREAS 64

typedef struct foe_detour_def {
    uint32_t size;
    /// Required, and not copied. Tiles, flags and areas may change at any time outside a call on the world.
    const dtNavMesh* navmesh;
    const dtQueryFilter* filter; ///< Optional, and likewise. By default, any polygon with a flag is ground.
    int max_nodes;               ///< How many polygons a search may visit. Default 65,535, which is the most.
    /// What an off-mesh connection of each area is. Default FOE_LINK_JUMP. Events name it by its dtPolyRef.
    foe_link_kind link_kinds[FOE_DETOUR_AREAS];
} foe_detour_def;

FOE_API void foe_detour_def_init(foe_detour_def* def, size_t size);

/// One thread uses it at a time. Its memory comes from Detour's allocator.
typedef struct foe_detour foe_detour;

FOE_API foe_status foe_detour_create(const foe_detour_def* def, foe_detour** detour, foe_error* error);

/// After the worlds that use it. Null is ignored.
FOE_API void foe_detour_destroy(foe_detour* detour);

/// For a world's def. It lasts as long as `detour`.
FOE_API const foe_navigation_def* foe_detour_navigation(const foe_detour* detour);
