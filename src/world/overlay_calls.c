// The public calls about blockers and links, and changing the level.
#include "base/errors.h"
#include "base/sized.h"
#include "motion/links.h"
#include "space/area.h"
#include "world/admissible.h"
#include "world/commands.h"
#include "world/ground.h"

/// Of a command that changes a blocker or a link.
typedef enum passage_change { CHANGE_CLOSE, CHANGE_OPEN, CHANGE_COST } passage_change;

static const foe_blocker_def default_blocker = {.stops = FOE_STOPS_ALL, .cost = 1};
static const foe_link_def default_link = {.cost = 1, .capacity = 1, .is_open = true};

void foe_blocker_def_init(foe_blocker_def* def, size_t size)
{
    foe_sized_init(def, size, &default_blocker, sizeof default_blocker);
}

void foe_link_def_init(foe_link_def* def, size_t size)
{
    foe_sized_init(def, size, &default_link, sizeof default_link);
}

static foe_status check_cost(foe_world* world, float cost)
{
    const char* fault = foe_fault_of_cost(cost);
    return fault ? foe_reject(world, fault) : FOE_OK;
}

/// Writes a slot, which may be the next to be taken. Nothing changes if memory runs out.
static foe_status put_blocker(foe_world* world, uint32_t index, blocker changed, bool is_new)
{
    level_overlay* ground = &world->overlay;
    blocker old = is_new ? (blocker){0} : ground->blockers[index];
    ground->blockers[index] = changed;

    groundwork plan;
    uint32_t used = ground->blocker_slots.counts.used;
    bool recuts = changed.is_cut != old.is_cut;
    if (recuts && !foe_overlay_plan(ground, ground->ground.level, ground->blockers, index < used ? used : index + 1,
                                    overlay_has_links(ground), &plan)) {
        ground->blockers[index] = old;
        return foe_fail_memory(&world->error);
    }

    if (is_new) foe_slots_take(&ground->blocker_slots);
    if (recuts) {
        foe_ground_adopt(world, &plan);
    } else if (changed.is_cut && (changed.is_open != old.is_open || changed.cost != old.cost)) {
        foe_overlay_refresh(ground);
        foe_ground_adapt(world, false);
    }
    return FOE_OK;
}

foe_status foe_apply_create_blocker(foe_world* world, call* request)
{
    if (request->data_size != sizeof(foe_area)) return foe_reject_data(world);
    const slot_pool* slots = &world->overlay.blocker_slots;
    if (!slots_have_room(slots))
        return foe_fail(&world->error, FOE_FULL, "the world has %d blockers already; raise its `max_blockers`",
                        world->def.max_blockers);

    const command* given = &request->command;
    if (!area_is_sane(request->data) || !vec3_is_sane(given->direction))
        return foe_reject(world, "the blocker's area or facing has a number that is not finite, or a negative size");
    blocker made = {foe_prism_of(request->data, given->direction), .cost = given->amount, .stops = given->option,
                    .is_open = given->other != 0};
    const char* fault = foe_fault_of_blocker(&made);
    if (fault) return foe_reject(world, fault);
    made.box = foe_prism_box(&made.shape, 0);
    made.is_cut = made.stops & FOE_STOPS_WALKING || made.cost > 1;
    uint32_t index = slots_next(slots);
    foe_status status = put_blocker(world, index, made, true);
    if (status == FOE_OK) request->result = slot_id(slots, index);
    return status;
}

foe_status foe_blocker_create(foe_world* world, const foe_blocker_def* def, foe_blocker* id)
{
    foe_blocker_def ours = default_blocker;
    foe_status status = foe_read_def(world, &ours, sizeof ours, def, "foe_blocker_def");
    if (status == FOE_OK)
        status = foe_require_known(world, ours.area.reserved | (ours.stops & ~(uint32_t)FOE_STOPS_ALL), "the blocker");
    call request = {
        {COMMAND_create_blocker, ours.stops, .other = ours.is_open, .direction = ours.facing, .amount = ours.cost},
        .data = &ours.area,
        .data_size = sizeof ours.area};
    if (status == FOE_OK) status = foe_dispatch(world, &request);
    if (id) *id = request.result;
    return status;
}

static foe_status find_passage(foe_world* world, const slot_pool* slots, const call* request, uint32_t* index)
{
    *index = slot_of(slots, request->command.other);
    if (*index != NO_SLOT)
        return request->command.option == CHANGE_COST ? check_cost(world, request->command.amount) : FOE_OK;
    return foe_fail(&world->error, FOE_STALE_ID, "the %s is null, or has been destroyed",
                    slots->kind == ID_LINK ? "link" : "blocker");
}

foe_status foe_apply_destroy_blocker(foe_world* world, call* request)
{
    uint32_t index = 0;
    foe_status status = find_passage(world, &world->overlay.blocker_slots, request, &index);
    if (status == FOE_OK) status = put_blocker(world, index, (blocker){0}, false);
    if (status == FOE_OK) foe_slots_return(&world->overlay.blocker_slots, index);
    return status;
}

foe_status foe_blocker_destroy(foe_world* world, foe_blocker id)
{
    return foe_submit(world, (command){COMMAND_destroy_blocker, .other = id});
}

foe_status foe_apply_change_blocker(foe_world* world, call* request)
{
    uint32_t index = 0;
    foe_status status = find_passage(world, &world->overlay.blocker_slots, request, &index);
    if (status != FOE_OK) return status;
    blocker changed = world->overlay.blockers[index];
    if (request->command.option == CHANGE_COST) {
        changed.cost = request->command.amount;
        changed.is_cut |= changed.cost > 1;
    } else {
        changed.is_open = request->command.option == CHANGE_OPEN;
    }
    return put_blocker(world, index, changed, false);
}

foe_status foe_blocker_set_open(foe_world* world, foe_blocker id, bool is_open)
{
    return foe_submit(world, (command){COMMAND_change_blocker, is_open ? CHANGE_OPEN : CHANGE_CLOSE, .other = id});
}

foe_status foe_blocker_set_cost(foe_world* world, foe_blocker id, float cost)
{
    return foe_submit(world, (command){COMMAND_change_blocker, CHANGE_COST, .other = id, .amount = cost});
}

static foe_status check_link(foe_world* world, const nav_link* link)
{
    const level_overlay* ground = &world->overlay;
    const char* fault = foe_fault_of_link(link);
    if (fault) return foe_reject(world, fault);
    if (world->hooks.navigates)
        return foe_fail(&world->error, FOE_UNSUPPORTED, "a world with a navigation provider takes its links from that");
    if (!overlay_has_navmesh(ground))
        return foe_fail(&world->error, FOE_UNSUPPORTED, "a link needs a level that has a navmesh");
    if (!slots_have_room(&ground->link_slots))
        return foe_fail(&world->error, FOE_FULL, "the world has %d links already; raise its `max_links`",
                        world->def.max_links);
    if (!foe_overlay_has_room_for_key(ground, link->needs))
        return foe_fail(&world->error, FOE_FULL, "the world's links need %d different tags already", MOST_LINK_KEYS);
    if (link->door && slot_of(&ground->blocker_slots, link->door) == NO_SLOT)
        return foe_fail(&world->error, FOE_STALE_ID, "the link's door has been destroyed");

    const navigator* smallest = foe_overlay_navigator(ground, 0, 0);
    foe_status status = foe_require_ground(smallest, link->from, &world->error);
    return status == FOE_OK ? foe_require_ground(smallest, link->to, &world->error) : status;
}

foe_status foe_apply_create_link(foe_world* world, call* request)
{
    if (request->data_size != sizeof(nav_link)) return foe_reject_data(world);
    level_overlay* ground = &world->overlay;
    // A recording could hold anything in its bools.
    const uint8_t* bytes = request->data;
    nav_link made = *(const nav_link*)request->data;
    made.is_open = bytes[offsetof(nav_link, is_open)] != 0;
    made.is_one_way = bytes[offsetof(nav_link, is_one_way)] != 0;
    made.users = made.unused[0] = made.unused[1] = 0;
    foe_status status = check_link(world, &made);
    if (status != FOE_OK) return status;
    groundwork plan;
    if (!foe_overlay_plan_as(ground, ground, true, &plan)) return foe_fail_memory(&world->error);

    uint32_t index = foe_slots_take(&ground->link_slots);
    ground->links[index] = made;
    foe_ground_adopt(world, &plan);
    request->result = slot_id(&ground->link_slots, index);
    return FOE_OK;
}

static foe_status read_link(foe_world* world, const foe_link_def* def, nav_link* link)
{
    *link = (nav_link){
        .door = def->door,
        .from = def->from,
        .to = def->to,
        .needs = def->needs,
        .ability = def->ability,
        .cost = def->cost,
        .speed = def->speed,
        .capacity = (uint32_t)def->capacity,
        .kind = def->kind,
        .is_open = def->is_open,
        .is_one_way = def->is_one_way,
    };
    const char* tag = def->tag ? def->tag : foe_links_usual_tag(def->kind);
    if (tag && !foe_tag_parse(tag, &link->tag))
        return foe_reject(world, "a tag is one to six words with dots between them");
    return FOE_OK;
}

foe_status foe_link_create(foe_world* world, const foe_link_def* def, foe_link* id)
{
    foe_link_def ours = default_link;
    nav_link link;
    foe_status status = foe_read_def(world, &ours, sizeof ours, def, "foe_link_def");
    if (status == FOE_OK) status = read_link(world, &ours, &link);
    call request = {{.kind = COMMAND_create_link}, .data = &link, .data_size = sizeof link};
    if (status == FOE_OK) status = foe_dispatch(world, &request);
    if (id) *id = request.result;
    return status;
}

foe_status foe_apply_destroy_link(foe_world* world, call* request)
{
    level_overlay* ground = &world->overlay;
    uint32_t index = 0;
    foe_status status = find_passage(world, &ground->link_slots, request, &index);
    if (status != FOE_OK) return status;
    ground->links[index] = (nav_link){0};
    foe_slots_return(&ground->link_slots, index);
    foe_overlay_refresh(ground);
    foe_ground_adapt(world, false);
    return FOE_OK;
}

foe_status foe_link_destroy(foe_world* world, foe_link id)
{
    return foe_submit(world, (command){COMMAND_destroy_link, .other = id});
}

foe_status foe_apply_change_link(foe_world* world, call* request)
{
    uint32_t index = 0;
    foe_status status = find_passage(world, &world->overlay.link_slots, request, &index);
    if (status != FOE_OK) return status;
    nav_link* link = &world->overlay.links[index];
    nav_link old = *link;
    if (request->command.option == CHANGE_COST) {
        link->cost = request->command.amount;
    } else {
        link->is_open = request->command.option == CHANGE_OPEN;
    }
    if (link->cost == old.cost && link->is_open == old.is_open) return FOE_OK;
    foe_overlay_refresh(&world->overlay);
    foe_ground_adapt(world, false);
    return FOE_OK;
}

foe_status foe_link_set_open(foe_world* world, foe_link id, bool is_open)
{
    return foe_submit(world, (command){COMMAND_change_link, is_open ? CHANGE_OPEN : CHANGE_CLOSE, .other = id});
}

foe_status foe_link_set_cost(foe_world* world, foe_link id, float cost)
{
    return foe_submit(world, (command){COMMAND_change_link, CHANGE_COST, .other = id, .amount = cost});
}

foe_status foe_blocker_read(const foe_world* world, foe_blocker id, foe_passage_info* info, size_t size)
{
    if (!world || !info) return FOE_INVALID_ARGUMENT;
    uint32_t index = slot_of(&world->overlay.blocker_slots, id);
    const blocker* found = index != NO_SLOT ? &world->overlay.blockers[index] : &(blocker){0};
    foe_sized_write(info, size, &(foe_passage_info){found->cost, (int)found->users, found->is_open}, sizeof *info);
    return index != NO_SLOT ? FOE_OK : FOE_STALE_ID;
}

foe_status foe_link_read(const foe_world* world, foe_link id, foe_passage_info* info, size_t size)
{
    if (!world || !info) return FOE_INVALID_ARGUMENT;
    uint32_t index = slot_of(&world->overlay.link_slots, id);
    const nav_link* found = index != NO_SLOT ? &world->overlay.links[index] : &(nav_link){0};
    foe_sized_write(info, size, &(foe_passage_info){found->cost, (int)found->users, found->is_open}, sizeof *info);
    return index != NO_SLOT ? FOE_OK : FOE_STALE_ID;
}

foe_status foe_apply_set_level(foe_world* world, call* request)
{
    const level_overlay* ground = &world->overlay;
    if (request->command.option == SWAP_TO_SAME) return FOE_OK;
    groundwork plan;
    if (!foe_overlay_plan(ground, request->level, ground->blockers, ground->blocker_slots.counts.used,
                          overlay_has_links(ground), &plan))
        return foe_fail_memory(&world->error);
    foe_ground_adopt(world, &plan);
    return FOE_OK;
}

foe_status foe_world_set_level(foe_world* world, foe_level* level)
{
    swap_option change = world && level == world->overlay.ground.level ? SWAP_TO_SAME : SWAP_TO_OTHER;
    return foe_dispatch(world, &(call){{COMMAND_set_level, .option = change}, .level = level});
}
