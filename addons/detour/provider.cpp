// Making and destroying the provider.
#include "provider.h"

#include <DetourAlloc.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <new>

namespace
{

constexpr int fewest_nodes = 64;
constexpr int most_nodes = 65535;
constexpr int short_search_nodes = 2048;
constexpr uint32_t largest_def = 4096;

constexpr foe_detour_def default_def = {sizeof default_def, nullptr, nullptr, most_nodes, {}};

foe_status fail(foe_error* error, foe_status status, const char* message)
{
    if (error == nullptr) return status;
    error->status = status;
    std::snprintf(error->message, sizeof error->message, "%s", message);
    return status;
}

foe_status read_def(foe_detour_def& def, const foe_detour_def* given, foe_error* error)
{
    if (given == nullptr || given->size < sizeof def || given->size > largest_def) {
        return fail(error, FOE_INVALID_ARGUMENT,
                    "the foe_detour_def is not initialised; call foe_detour_def_init(&def, sizeof def) first");
    }
    const auto* bytes = reinterpret_cast<const unsigned char*>(given);
    if (std::any_of(bytes + sizeof def, bytes + given->size, [](unsigned char byte) { return byte != 0; }))
        return fail(error, FOE_UNSUPPORTED,
                    "the foe_detour_def sets a field that Foeman " FOE_VERSION " does not have");
    def = *given;
    if (def.navmesh == nullptr) return fail(error, FOE_INVALID_ARGUMENT, "the provider needs a `navmesh`");
    if (def.max_nodes < fewest_nodes || def.max_nodes > most_nodes)
        return fail(error, FOE_INVALID_ARGUMENT, "`max_nodes` must be from 64 to 65535");
    return FOE_OK;
}

} // namespace

void foe_detour_def_init(foe_detour_def* def, size_t size)
{
    if (def == nullptr || size < sizeof def->size) return;
    std::memset(def, 0, size);
    std::memcpy(def, &default_def, std::min(size, sizeof *def));
    def->size = static_cast<uint32_t>(size);
}

foe_status foe_detour_create(const foe_detour_def* def, foe_detour** detour, foe_error* error)
{
    if (detour == nullptr) return fail(error, FOE_INVALID_ARGUMENT, "there is nowhere to put the provider");
    *detour = nullptr;
    foe_detour_def ours;
    const foe_status status = read_def(ours, def, error);
    if (status != FOE_OK) return status;

    void* memory = dtAlloc(sizeof(foe_detour), DT_ALLOC_PERM);
    foe_detour* self = memory != nullptr ? new (memory) foe_detour() : nullptr;
    if (self == nullptr || dtStatusFailed(self->query.init(ours.navmesh, ours.max_nodes)) ||
        dtStatusFailed(self->short_query.init(ours.navmesh, std::min(ours.max_nodes, short_search_nodes)))) {
        foe_detour_destroy(self);
        return fail(error, FOE_OUT_OF_MEMORY, "out of memory");
    }
    self->def = ours;
    if (ours.filter == nullptr) self->def.filter = &self->any_ground;
    foe_detour_connect(self);
    *detour = self;
    return FOE_OK;
}

void foe_detour_destroy(foe_detour* detour)
{
    if (detour == nullptr) return;
    detour->~foe_detour();
    dtFree(detour);
}

const foe_navigation_def* foe_detour_navigation(const foe_detour* detour)
{
    return detour != nullptr ? &detour->navigation : nullptr;
}
