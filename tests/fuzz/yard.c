#include "yard.h"

#include "schema/pack.h"

#include <foeman/foeman.h>

#include <stdio.h>

typedef struct chore_state {
    int32_t turns;
    bool is_keen;
} chore_state;

/// It takes hold of all that a task can.
static foe_task_result do_chore(void* context, foe_node_call* call)
{
    (void)context;
    chore_state* own = call->state;
    foe_query_def asked = {sizeof asked, foe_name_of("aside"), .reserves = true};
    if (own->turns == 0) foe_query_start(call->world, call->agent, &asked, NULL);
    if (own->turns == 1) foe_actor_move_to(call->world, call->agent, (foe_vec3){4, 0, 4}, 0);
    if (own->turns == 2) foe_actor_set_vital(call->world, call->agent, foe_name_of("health"), 60);
    own->is_keen = !own->is_keen;
    return own->turns < 0 || own->turns > 8 || ++own->turns == 8 ? FOE_TASK_SUCCEEDED : FOE_TASK_RUNNING;
}

static bool wind_down(void* context, foe_node_call* call)
{
    return do_chore(context, call) != FOE_TASK_RUNNING;
}

foe_catalogue_def yard_catalogue_def(void)
{
    static const foe_field fields[] = {{FOE_FIELD(chore_state, turns, INT), .initial = "0", .max = 9, .help = "Done."},
                                       {FOE_FIELD(chore_state, is_keen, BOOL), .initial = "false", .help = "Willing."}};
    static const foe_table table = {FOE_TABLE(chore_state, fields)};
    static const foe_node_def chore = {sizeof chore,       FOE_NODE_TASK,         "chore",
                                       .settings = &table, .state = &table,       .enter = do_chore,
                                       .update = do_chore, .wind_down = wind_down};
    return (foe_catalogue_def){sizeof(foe_catalogue_def), "yard.yaml", .nodes = &chore, .node_count = 1};
}

const buffer* yard_yaml(void)
{
    static buffer text;
    if (text.size > 0) return &text;
    FILE* file = fopen(FOEMAN_SOURCE_DIR "/tests/fuzz/yard.yaml", "rb");
    insist(file, "yard.yaml cannot be read");
    char block[1024];
    for (size_t size = 0; (size = fread(block, 1, sizeof block, file)) > 0;) foe_buffer_append(&text, block, size);
    fclose(file);
    return &text;
}

static foe_catalogue_def def_for(const buffer* file)
{
    foe_catalogue_def def = yard_catalogue_def();
    def.text = (const char*)file->bytes;
    def.text_size = file->size;
    return def;
}

/// A pack of the public API would hold the stock library too, which takes twenty times as long to load.
const buffer* yard_pack(void)
{
    static buffer pack;
    if (pack.size > 0) return &pack;
    const foe_table* root = yard_catalogue(true)->root_table;
    foe_catalogue_def def = def_for(yard_yaml());
    arena storage = {0};
    name_table names = {0};
    foe_checker* loader = foe_loader_create(&def, &storage, &names);
    const foe_data* document = foe_loader_read(loader, root, NULL, 0);
    insist(foe_write_pack(&pack, root, document, foe_loader_origins(loader), NULL) == FOE_OK, "the yard has no pack");
    foe_loader_finish(loader, NULL);
    foe_arena_free(&storage);
    return &pack;
}

foe_catalogue* yard_catalogue(bool has_stock)
{
    static foe_catalogue* loaded[2];
    if (loaded[has_stock]) return loaded[has_stock];
    foe_catalogue_def def = def_for(has_stock ? yard_yaml() : yard_pack());
    foe_error error = {0};
    insist(foe_catalogue_load(&def, &loaded[has_stock], &error) == FOE_OK, error.message);
    return loaded[has_stock];
}

foe_level* yard_level(void)
{
    static const foe_box boxes[] = {{{8, 0, 8}, {9, 3, 14}}, {{15, 0, 15}, {18, 0.4F, 18}}};
    static foe_level* level;
    foe_level_def def;
    foe_level_def_init(&def, sizeof def);
    if (!level) foe_level_from_boxes(&def, YARD_SIZE, YARD_SIZE, boxes, COUNT_OF(boxes), &level, NULL);
    return level;
}

static vec3 on_the_floor(vec3 point)
{
    return (vec3){clamp(point.x, 0, YARD_SIZE), 0, clamp(point.z, 0, YARD_SIZE)};
}

static void find_nearest(void* context, const foe_nav_request* requests, foe_nav_answer* answers, int count)
{
    (void)context;
    for (int i = 0; i < count; i++) answers[i] = (foe_nav_answer){on_the_floor(requests[i].from), .is_found = true};
}

/// By where it is going: a way with a jump in it, or an answer that never comes.
static void find_paths(void* context, const foe_nav_request* requests, foe_path_answer* answers, int count)
{
    (void)context;
    for (int i = 0; i < count; i++) {
        vec3 end = on_the_floor(requests[i].to);
        foe_corner* corners = answers[i].corners;
        corners[0] = (foe_corner){vec3_lerp(requests[i].from, end, 0.1F), FOE_LINK_JUMP, .link = end.x < 8};
        corners[1] = (foe_corner){.position = vec3_lerp(requests[i].from, end, 0.4F)};
        corners[2] = (foe_corner){.position = end};
        answers[i].corner_count = 3;
        answers[i].status = end.z > 20 ? FOE_PATH_PENDING : FOE_PATH_COMPLETE;
    }
}

static void cast_rays(void* context, const foe_ray* rays, float* fractions, int count)
{
    (void)context;
    for (int i = 0; i < count; i++) fractions[i] = rays[i].to.x > 22 ? 0.5F : 1;
}

static void pick_point(void* context, foe_actor actor, const foe_stop* post, foe_vec3* point)
{
    (void)context, (void)actor;
    *point = post->area.centre;
}

static void classify(void* context, foe_contact* contact)
{
    (void)context;
    contact->surface = foe_name_of("cloth");
}

static void adjust_hit(void* context, foe_actor victim, foe_hit* blow)
{
    (void)context, (void)victim;
    blow->amount /= 2;
}

static bool spends_swing(void* context, foe_actor victim, const foe_hit* result)
{
    (void)context, (void)victim;
    return result->amount > 2;
}

foe_world_def yard_def(yard_kind kind, foe_catalogue* catalogue)
{
    static const foe_navigation_def navigation = {sizeof navigation, find_nearest, .find_paths = find_paths};
    foe_world_def def;
    foe_world_def_init(&def, sizeof def);
    def.catalogue = catalogue;
    def.level = kind == YARD_WALLED ? yard_level() : NULL;
    def.allocator = rationed_allocator();
    def.max_actors = 8;
    def.max_stops = def.max_projectiles = 8;
    def.max_memories = def.max_tags = def.max_path_corners = def.max_hits = def.max_token_targets = 3;
    def.max_tuned_actors = def.max_sockets = def.max_zones = def.max_held_hits = def.max_routes = 3;
    def.max_volumes = def.max_spawners = def.max_blockers = def.max_links = 3;
    def.max_query_points = FOE_MAX_QUERY_POINTS;
    def.path_budget = def.query_budget = 1; // So that there are queues.
    if (kind != YARD_PROVIDED) return def;
    def.navigation = &navigation;
    def.cast_rays = cast_rays;
    def.pick_point = pick_point;
    def.classify_contact = classify;
    def.adjust_hit = adjust_hit;
    def.spends_swing = spends_swing;
    return def;
}

foe_world* open_yard(yard_kind kind, bool has_stock)
{
    foe_world_def def = yard_def(kind, yard_catalogue(has_stock));
    foe_world* world = NULL;
    insist(foe_world_create(&def, &world, NULL) == FOE_OK, "there is no yard");
    return world;
}
