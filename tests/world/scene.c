#include "world/scene.h"

#include <stdio.h>
#include <stdlib.h>

static const char common_types[] = "types:\n"
                                   "  dummy: {extends: player, health: 1000000}\n"
                                   "  post: {brain: none}\n"
                                   "  sentry: {extends: melee_cultist, idle: {mode: stationary}}\n"
                                   "  watcher: {extends: sentry, brain: watch, call_out: {range: 0}}\n"
                                   "  guard: {extends: warden, idle: {mode: stationary}}\n"
                                   "brains:\n"
                                   "  watch: {wait: forever}\n";

static bool read_file(void* yaml, const char* path, const void** bytes, size_t* size)
{
    *bytes = strcmp(path, "common.yaml") == 0 ? common_types : yaml;
    *size = strlen(*bytes);
    return true;
}

static void print_diagnostic(void* context, const foe_diagnostic* diagnostic)
{
    (void)context;
    if (diagnostic->severity != FOE_SEVERITY_ERROR) return;
    print_error("%s:%d: %s\n", diagnostic->place.file, diagnostic->place.line, diagnostic->message);
}

static foe_catalogue_def def_for(const char* yaml)
{
    foe_catalogue_def def;
    foe_catalogue_def_init(&def, sizeof def);
    def.text = "include: [common.yaml, test.yaml]";
    def.read = read_file;
    def.report = print_diagnostic;
    def.context = (void*)(yaml ? yaml : "");
    return def;
}

foe_catalogue* load_with_nodes(const char* yaml, const foe_node_def* nodes, int node_count)
{
    foe_catalogue_def def = def_for(yaml);
    def.nodes = nodes;
    def.node_count = node_count;
    foe_catalogue* catalogue = NULL;
    assert_ok(foe_catalogue_load(&def, &catalogue, NULL));
    return catalogue;
}

foe_catalogue* load_definitions(const char* yaml)
{
    return load_with_nodes(yaml, NULL, 0);
}

static char diagnostics[8192];

static void keep_diagnostic(void* context, const foe_diagnostic* diagnostic)
{
    (void)context;
    size_t used = strlen(diagnostics);
    snprintf(diagnostics + used, sizeof diagnostics - used, "%s:%d: %s: %s\n", diagnostic->place.file,
             diagnostic->place.line, diagnostic->severity == FOE_SEVERITY_ERROR ? "error" : "warning",
             diagnostic->message);
}

const char* diagnostics_of(const char* yaml)
{
    foe_catalogue_def def = def_for(yaml);
    def.report = keep_diagnostic;
    diagnostics[0] = 0;
    foe_catalogue* catalogue = NULL;
    foe_catalogue_load(&def, &catalogue, NULL);
    foe_catalogue_release(catalogue);
    return diagnostics;
}

scene open_scene(scene_def def)
{
    scene self = {.catalogue = load_with_nodes(def.yaml, def.nodes, def.node_count),
                  .rate = def.rate > 0 ? def.rate : 30};
    if (!def.level) {
        foe_level_def level_def;
        foe_level_def_init(&level_def, sizeof level_def);
        assert_ok(foe_level_from_boxes(&level_def, 100, 100, def.boxes, def.box_count, &self.level, NULL));
    }
    foe_world_def_init(&self.def, sizeof self.def);
    self.def.catalogue = self.catalogue;
    self.def.level = def.level ? def.level : self.level;
    self.def.seed = def.seed;
    self.def.max_actors = 512;
    if (def.adjust) def.adjust(&self.def);
    assert_ok(foe_world_create(&self.def, &self.world, NULL));
    return self;
}

void close_scene(scene* self)
{
    foe_world_destroy(self->world);
    foe_level_release(self->level);
    foe_catalogue_release(self->catalogue);
    free(self->log);
}

foe_actor spawn_at(scene* self, const char* type, foe_vec3 position, foe_vec3 facing)
{
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof def);
    def.type = foe_name_of(type);
    def.position = position;
    def.facing = facing;
    foe_actor actor = 0;
    if (foe_actor_spawn(self->world, &def, &actor) != FOE_OK) fail_msg("%s", foe_world_error(self->world));
    return actor;
}

foe_actor spawn(scene* self, const char* type, float x, float z)
{
    return spawn_at(self, type, (foe_vec3){x, 0, z}, (foe_vec3){-1, 0, 0});
}

void step(scene* self)
{
    assert_ok(foe_world_step(self->world, 1 / self->rate));
    int count = 0;
    const foe_event* events = foe_world_events(self->world, &count);
    if (count == 0) return;
    if (self->log_count + count > self->log_capacity) {
        self->log_capacity = 2 * (self->log_count + count);
        foe_event* grown = realloc(self->log, (size_t)self->log_capacity * sizeof *grown);
        if (!grown) abort();
        self->log = grown;
    }
    memcpy(self->log + self->log_count, events, (size_t)count * sizeof *events);
    self->log_count += count;
}

void run_for(scene* self, double seconds)
{
    for (long steps = lround(seconds * self->rate); steps > 0; steps--) step(self);
}

static bool matches(const foe_event* event, foe_event_kind kind, foe_actor actor)
{
    return event->kind == kind && (!actor || event->actor == actor);
}

foe_event run_until(scene* self, foe_event_kind kind, foe_actor actor, double seconds)
{
    int seen = self->log_count;
    for (double end = now(self) + seconds; now(self) < end;) {
        for (step(self); seen < self->log_count; seen++) {
            if (matches(&self->log[seen], kind, actor)) return self->log[seen];
        }
    }
    fail_msg("no event of kind %d came within %g s", kind, seconds);
    return (foe_event){0};
}

void run_until_state(scene* self, foe_actor actor, const char* state, double seconds)
{
    for (double end = now(self) + seconds; info(self, actor).state != foe_name_of(state); step(self)) {
        if (now(self) < end) continue;
        fail_msg("after %g s the state is %s, not %s", seconds,
                 foe_catalogue_text(self->catalogue, info(self, actor).state), state);
    }
}

int count_events(const scene* self, foe_event_kind kind, foe_actor actor)
{
    int count = 0;
    for (int i = 0; i < self->log_count; i++) count += matches(&self->log[i], kind, actor);
    return count;
}

foe_event last_event(const scene* self, foe_event_kind kind, foe_actor actor)
{
    for (int i = self->log_count; i-- > 0;) {
        if (matches(&self->log[i], kind, actor)) return self->log[i];
    }
    fail_msg("there has been no event of kind %d", kind);
    return (foe_event){0};
}

void clear_log(scene* self)
{
    self->log_count = 0;
}

double now(const scene* self)
{
    return foe_world_time(self->world);
}

foe_actor_info info(const scene* self, foe_actor actor)
{
    foe_actor_info result;
    assert_ok(foe_actor_read(self->world, actor, &result, sizeof result));
    return result;
}

foe_pose pose(const scene* self, foe_actor actor)
{
    foe_pose result = {.actor = actor};
    assert_ok(foe_world_read_poses(self->world, &result, 1));
    return result;
}

foe_intent intent(const scene* self, foe_actor actor)
{
    foe_intent result = {.actor = actor};
    assert_ok(foe_world_read_intents(self->world, &result, 1));
    return result;
}

foe_pool_info pool(const scene* self, foe_actor target, const char* name)
{
    foe_pool_info result;
    assert_ok(foe_tokens_read_pool(self->world, target, foe_name_of(name), &result, sizeof result));
    return result;
}

float distance_to(const scene* self, foe_actor actor, float x, float z)
{
    foe_vec3 at = pose(self, actor).position;
    return hypotf(at.x - x, at.z - z);
}

float distance_between(const scene* self, foe_actor actor, foe_actor other)
{
    foe_vec3 at = pose(self, other).position;
    return distance_to(self, actor, at.x, at.z);
}

float speed_of(const scene* self, foe_actor actor)
{
    foe_vec3 velocity = pose(self, actor).velocity;
    return hypotf(velocity.x, velocity.z);
}

void teleport(scene* self, foe_actor actor, float x, float z)
{
    foe_pose moved = {.actor = actor, .position = {x, 0, z}, .flags = FOE_POSE_TELEPORTED};
    assert_ok(foe_world_write_poses(self->world, &moved, 1));
}

void hurt(scene* self, foe_actor victim, foe_actor source, float amount)
{
    foe_damage_def def;
    foe_damage_def_init(&def, sizeof def);
    def.victim = victim;
    def.source = source;
    def.amount = amount;
    assert_ok(foe_actor_damage(self->world, &def));
}

int count_cues(const scene* self, const char* cue)
{
    int count = 0;
    for (int i = 0; i < self->log_count; i++)
        count += self->log[i].kind == FOE_EVENT_CUE && self->log[i].cue.cue == foe_name_of(cue);
    return count;
}

void set_number(scene* self, foe_actor actor, const char* setting, float number)
{
    foe_value value = {FOE_VALUE_NUMBER, .number = number};
    assert_ok(foe_actor_set_setting(self->world, actor, foe_name_of(setting), &value));
}

foe_value key_of(const scene* self, foe_actor actor, const char* key)
{
    foe_value value;
    assert_ok(foe_actor_read_key(self->world, actor, foe_name_of(key), &value));
    return value;
}

float setting_of(const scene* self, foe_actor actor, const char* setting)
{
    foe_value value;
    assert_ok(foe_actor_read_setting(self->world, actor, foe_name_of(setting), &value));
    return value.number;
}

void assert_replays(scene* self)
{
    foe_recording* recording = NULL;
    foe_world* replay = NULL;
    assert_ok(foe_world_stop_recording(self->world, &recording));
    assert_ok(foe_replay_create(recording, &replay, NULL));
    foe_status status = FOE_OK;
    while (status == FOE_OK) status = foe_replay_step(replay);
    assert_int_equal(status, FOE_FINISHED);
    assert_int_equal(foe_world_hash(replay), foe_world_hash(self->world));
    foe_world_destroy(replay);
    foe_recording_destroy(recording);
}

void crouch(scene* self, foe_actor actor, bool is_crouched)
{
    foe_pose stance = pose(self, actor);
    stance.flags = is_crouched ? FOE_POSE_CROUCHED : 0;
    assert_ok(foe_world_write_poses(self->world, &stance, 1));
}

void make_noise(scene* self, foe_actor source, float x, float z)
{
    foe_noise_def noise;
    foe_noise_def_init(&noise, sizeof noise);
    noise.position = (foe_vec3){x, 0, z};
    noise.source = source;
    assert_ok(foe_world_make_noise(self->world, &noise));
}

void order_to(scene* self, foe_actor actor, float x, float z, float speed)
{
    assert_ok(foe_actor_move_to(self->world, actor, (foe_vec3){x, 0, z}, speed));
}

bool is_in_state(const scene* self, foe_actor actor, const char* state)
{
    return info(self, actor).state == foe_name_of(state);
}

foe_awareness awareness_of(const scene* self, foe_actor actor, foe_actor other)
{
    return foe_actor_awareness(self->world, actor, other, NULL);
}

foe_memory memory_of(const scene* self, foe_actor actor, foe_actor other)
{
    foe_memory memories[16];
    for (int i = foe_actor_memories(self->world, actor, memories, 16); i-- > 0;) {
        if (memories[i].other == other) return memories[i];
    }
    return (foe_memory){0};
}

foe_route add_route(scene* self, const char* name, const foe_stop* stops, int count, bool is_spline)
{
    foe_route route = 0;
    assert_ok(foe_route_create(
        self->world, &(foe_route_def){sizeof(foe_route_def), foe_name_of(name), stops, count, is_spline}, &route));
    return route;
}

foe_volume_def volume_at(float x, float z, float radius)
{
    foe_volume_def def;
    foe_volume_def_init(&def, sizeof def);
    def.area = (foe_area){.centre = {x, 0, z}, .radius = radius};
    return def;
}

foe_spawner_def spawner_of(const char* type, int count, float x, float z, float radius)
{
    foe_spawner_def def;
    foe_spawner_def_init(&def, sizeof def);
    def.type = foe_name_of(type);
    def.count = count;
    def.area = (foe_area){.centre = {x, 0, z}, .radius = radius};
    return def;
}

static bool is_granted(foe_status status)
{
    assert_true(status == FOE_OK || status == FOE_REFUSED || status == FOE_STALE_ID);
    return status == FOE_OK;
}

foe_lease claim_tokens(foe_world* world, foe_actor holder, foe_actor target, const foe_token_cost* costs, int count)
{
    foe_lease lease = 1;
    bool has_lease = is_granted(foe_tokens_claim(world, holder, target, costs, count, &lease));
    assert_int_equal(lease != 0, has_lease);
    return lease;
}

bool release_tokens(foe_world* world, foe_lease lease)
{
    return is_granted(foe_tokens_release(world, lease));
}

int release_all_tokens(foe_world* world, foe_actor holder)
{
    int count = -1;
    is_granted(foe_tokens_release_all(world, holder, &count));
    return count;
}
