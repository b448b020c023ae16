// The public calls about position queries and spots.
#include "base/errors.h"
#include "base/sized.h"
#include "world/commands.h"

_Static_assert(sizeof(foe_query_point) == 24, "its size is part of the ABI");

static const foe_query_def default_query = {0};

void foe_query_def_init(foe_query_def* def, size_t size)
{
    foe_sized_init(def, size, &default_query, sizeof default_query);
}

static foe_status check_place(foe_world* world, const call* request)
{
    if (!vec3_is_sane(request->command.position))
        return foe_reject(world, "the place is not a number, or is beyond 1,000 km");
    if (!actor_is(&world->actors, request->slot, BODY_DEAD)) return FOE_OK;
    return foe_fail(&world->error, FOE_REFUSED, "the dead stand nowhere");
}

/// What a task or a service asks for its own agent is the brain's, and ends with that node.
static asker enlist_asker(foe_world* world, uint32_t slot)
{
    task_holdings* task = scope_holdings(&world->scope, slot);
    if (!task) return ASKER_GAME;
    if (!task->keeps_spot) foe_spots_keep(&world->queries.spots, slot);
    task->keeps_spot = true;
    return ASKER_BRAIN;
}

foe_status foe_apply_start_query(foe_world* world, call* request)
{
    const command* asked = &request->command;
    uint32_t slot = request->slot;
    uint32_t index = 0;
    uint32_t target = NO_SLOT;
    foe_status status = FIND_DEFINITION(world, queries, asked->name, "query", &index);
    if (status == FOE_OK) status = foe_find_optional(world, asked->other, "target", &target);
    if (status == FOE_OK) status = check_place(world, request);
    if (status != FOE_OK) return status;

    queries* all = &world->queries;
    query_request wanted = {
        .target =
            target != NO_SLOT ? foe_viewpoint_of(all, slot, target) : foe_viewpoint_at(all, slot, asked->position),
        .place = asked->position,
        .query = asked->name,
        .reserves = asked->option != 0,
    };
    foe_query_ticket ticket = foe_queries_ask(all, slot, enlist_asker(world, slot), &wanted);
    if (!ticket) return foe_fail_memory(&world->error);
    task_holdings* task = scope_holdings(&world->scope, slot);
    if (task) task->query = ticket;
    request->result = ticket;
    return FOE_OK;
}

foe_status foe_query_start(foe_world* world, foe_actor actor, const foe_query_def* def, foe_query_ticket* ticket)
{
    foe_query_def ours = default_query;
    foe_status status = foe_read_def(world, &ours, sizeof ours, def, "foe_query_def");
    call request = {.command = {COMMAND_start_query, ours.reserves, .actor = actor, .other = ours.target,
                                .position = ours.place, .name = ours.query}};
    if (status == FOE_OK) status = foe_dispatch(world, &request);
    if (ticket) *ticket = (foe_query_ticket)request.result;
    return status;
}

/// Null if the actor or the ticket is stale.
static const query_request* find_request(const foe_world* world, foe_actor actor, foe_query_ticket ticket)
{
    uint32_t slot = world_slot(world, actor);
    if (slot == NO_SLOT) return NULL;
    if (ticket != FOE_LATEST_QUERY) return foe_queries_find(&world->queries, slot, ticket);
    const query_request* games = queries_request(&world->queries, request_index(slot, ASKER_GAME));
    return games->answer.is_latest ? games : queries_request(&world->queries, request_index(slot, ASKER_BRAIN));
}

static bool is_answered(const query_request* own, foe_query_ticket ticket)
{
    if (ticket == FOE_LATEST_QUERY) return own->answer.is_latest;
    return own->status == FOE_QUERY_FOUND || own->status == FOE_QUERY_FAILED;
}

foe_status foe_query_read(const foe_world* world, foe_actor actor, foe_query_ticket ticket, foe_query_info* info,
                          size_t size)
{
    if (!world || !info) return FOE_INVALID_ARGUMENT;
    const query_request* own = find_request(world, actor, ticket);
    foe_query_info ours = {0};
    if (own && is_answered(own, ticket)) {
        const query_answer* answer = &own->answer;
        ours = (foe_query_info){
            .status = answer->is_found ? FOE_QUERY_FOUND : FOE_QUERY_FAILED,
            .ticket = answer->ticket,
            .query = answer->query,
            .position = answer->position,
            .score = answer->score,
            .tried = answer->tried,
            .passed = answer->passed,
            .fell_back = answer->fell_back,
            .time = (double)answer->time / SECOND,
        };
    } else if (own && ticket != FOE_LATEST_QUERY) {
        ours = (foe_query_info){(foe_query_status)own->status, ticket, own->query, .fell_back = own->fell_back};
    }
    foe_sized_write(info, size, &ours, sizeof ours);
    return own ? FOE_OK : FOE_STALE_ID;
}

int foe_query_points(const foe_world* world, foe_actor actor, foe_query_ticket ticket, foe_query_point* points,
                     int capacity)
{
    const query_request* own = find_request(world, actor, ticket);
    if (!own || !is_answered(own, ticket)) return 0;
    const queries* all = &world->queries;
    if (all->totals.points_kept - own->answer.first_point > all->point_capacity) return 0;
    for (int i = 0; points && i < own->answer.tried && i < capacity; i++)
        points[i] = all->points[(own->answer.first_point + (uint64_t)i) % all->point_capacity];
    return own->answer.tried;
}

foe_status foe_apply_reserve_spot(foe_world* world, call* request)
{
    foe_status status = check_place(world, request);
    if (status != FOE_OK) return status;
    foe_spots_reserve(&world->queries.spots, request->slot, enlist_asker(world, request->slot),
                      request->command.position);
    return FOE_OK;
}

foe_status foe_spot_reserve(foe_world* world, foe_actor actor, foe_vec3 position)
{
    return foe_submit(world, (command){COMMAND_reserve_spot, .actor = actor, .position = position});
}

foe_status foe_apply_release_spot(foe_world* world, call* request)
{
    foe_spots_release(&world->queries.spots, request->slot);
    return FOE_OK;
}

foe_status foe_spot_release(foe_world* world, foe_actor actor)
{
    return foe_submit(world, (command){COMMAND_release_spot, .actor = actor});
}

bool foe_spot_read(const foe_world* world, foe_actor actor, foe_vec3* position)
{
    uint32_t slot = world_slot(world, actor);
    if (slot == NO_SLOT || !spots_of(&world->queries.spots, slot)->is_reserved) return false;
    if (position) *position = spots_of(&world->queries.spots, slot)->position;
    return true;
}
