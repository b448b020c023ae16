#include "world/replication_rig.h"

#include <stdlib.h>

foe_feed_def feed_within(float radius, float margin)
{
    foe_feed_def def;
    foe_feed_def_init(&def, sizeof def);
    def.radius = radius;
    def.margin = margin;
    return def;
}

client open_client(scene* authority, foe_actor viewer, foe_feed_def def, network link)
{
    client self = {authority, viewer, .mirror = {.rate = 30}, .link = link};
    self.in_flight = calloc(MOST_IN_FLIGHT, sizeof *self.in_flight);
    assert_ok(foe_feed_create(authority->world, &def, &self.feed, NULL));
    assert_ok(foe_mirror_create(&authority->def, &self.mirror.world, NULL));
    return self;
}

void close_client(client* self)
{
    foe_feed_destroy(self->feed);
    close_scene(&self->mirror);
    free(self->in_flight);
}

packet write_packet(client* self)
{
    packet written;
    foe_error error;
    size_t capacity = self->link.packet_size ? self->link.packet_size : PACKET_ROOM;
    if (foe_feed_write_packet(self->feed, self->viewer, written.bytes, capacity, &written.size, &error) != FOE_OK)
        fail_msg("%s", error.message);
    assert_true(written.size <= capacity);
    return written;
}

packet write_ack(const client* self)
{
    packet written;
    assert_ok(foe_mirror_write_ack(self->mirror.world, written.bytes, FOE_MAX_ACK_SIZE, &written.size));
    return written;
}

static int roll(network* link, int sides)
{
    link->seed = link->seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((link->seed >> 33) % (uint64_t)sides);
}

static void post(client* self, packet contents, bool is_ack)
{
    *(is_ack ? &self->ack_bytes : &self->packet_bytes) += contents.size;
    if (roll(&self->link, 100) < self->link.lost) {
        self->lost += !is_ack;
        return;
    }
    for (int copies = roll(&self->link, 100) < self->link.repeated ? 2 : 1; copies > 0; copies--) {
        assert_true(self->in_flight_count < MOST_IN_FLIGHT);
        int arrives = self->exchanges + self->link.delay + roll(&self->link, self->link.jitter + 1);
        self->in_flight[self->in_flight_count++] = (parcel){contents, self->exchanges, arrives, is_ack};
    }
}

static void hand_over(client* self, const parcel* due)
{
    foe_error error;
    if (due->is_ack) {
        if (foe_feed_read_ack(self->feed, due->contents.bytes, due->contents.size, &error) != FOE_OK)
            fail_msg("%s", error.message);
        return;
    }
    if (foe_mirror_read_packet(self->mirror.world, due->contents.bytes, due->contents.size) != FOE_OK)
        fail_msg("%s", foe_world_error(self->mirror.world));
    self->overtaken += due->number < self->latest;
    if (due->number > self->latest) self->latest = due->number;
}

static void deliver(client* self, bool acks)
{
    int kept = 0;
    for (int i = 0; i < self->in_flight_count; i++) {
        if (self->in_flight[i].is_ack == acks && self->in_flight[i].arrives <= self->exchanges) {
            hand_over(self, &self->in_flight[i]);
        } else if (kept++ != i) {
            self->in_flight[kept - 1] = self->in_flight[i];
        }
    }
    self->in_flight_count = kept;
}

void exchange(client* self)
{
    self->exchanges++;
    deliver(self, true);
    post(self, write_packet(self), false);
    deliver(self, false);
    post(self, write_ack(self), true);
    step(&self->mirror);
}

void settle(client* self, int exchanges)
{
    for (int i = 0; i < exchanges; i++) exchange(self);
}

void play_for(client* self, double seconds)
{
    for (long steps = lround(seconds * self->authority->rate); steps > 0; steps--) {
        step(self->authority);
        exchange(self);
    }
}

void reseal(uint8_t* bytes, size_t size)
{
    if (size < 10) return;
    bytes[8] = (uint8_t)size;
    bytes[9] = (uint8_t)(size >> 8);
    uint32_t crc = UINT32_MAX;
    for (size_t i = 8; i < size; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xedb88320U : 0);
    }
    for (int i = 0; i < 4; i++) bytes[4 + i] = (uint8_t)(~crc >> 8 * i);
}

static float gap(foe_vec3 a, foe_vec3 b)
{
    return hypotf(hypotf(a.x - b.x, a.y - b.y), a.z - b.z);
}

#define assert_within(a, b, distance) assert_between(gap(a, b), 0, distance)
#define assert_same(member) assert_int_equal(ours.member, theirs.member)
#define assert_exact(member) assert_near(ours.member, theirs.member, 0)

static void assert_same_info(const client* self, foe_actor actor)
{
    foe_actor_info ours = info(&self->mirror, actor);
    foe_actor_info theirs = info(self->authority, actor);
    assert_same(type);
    assert_same(faction);
    assert_same(state);
    assert_same(target);
    assert_same(is_target_visible);
    assert_same(ability);
    assert_same(ability_run);
    assert_same(tier);
    assert_same(role);
    assert_same(level);
    assert_same(phase);
    assert_same(reeling);
    assert_same(move_status);
    assert_same(is_dead);
    assert_same(is_agent);
    assert_same(is_guarding);
    assert_same(is_facing_locked);
    assert_same(is_hibernating);
    assert_same(has_order);
    assert_exact(health);
    assert_exact(max_health);
    assert_exact(armour);
    assert_exact(damage);
    assert_exact(time_scale);
    assert_near(ours.suspicion, theirs.suspicion, 1.0 / 64);
    assert_int_equal(ours.suspicion > 0, theirs.suspicion > 0);
    if (!theirs.is_target_visible) assert_within(ours.last_known_position, theirs.last_known_position, 0.01);
}

static void assert_same_body(const client* self, foe_actor actor)
{
    foe_pose ours = pose(&self->mirror, actor);
    foe_pose theirs = pose(self->authority, actor);
    assert_within(ours.position, theirs.position, 0.01);
    assert_within(ours.velocity, theirs.velocity, 0.09F + 0.063F * speed_of(self->authority, actor));
    assert_within(ours.facing, theirs.facing, 0.0124);
    assert_same(flags);

    foe_intent our_aim = intent(&self->mirror, actor);
    foe_intent their_aim = intent(self->authority, actor);
    assert_int_equal(our_aim.facing_mode, their_aim.facing_mode);
    if (their_aim.facing_mode == FOE_FACE_POINT) assert_within(our_aim.look_point, their_aim.look_point, 0.01);
    if (speed_of(self->authority, actor) > 0.1F) assert_int_equal(our_aim.gait, their_aim.gait);
}

static void assert_same_vital(const client* self, foe_actor actor, const char* name)
{
    foe_vital_info ours;
    foe_vital_info theirs;
    assert_int_equal(foe_actor_read_vital(self->mirror.world, actor, foe_name_of(name), &ours, sizeof ours),
                     foe_actor_read_vital(self->authority->world, actor, foe_name_of(name), &theirs, sizeof theirs));
    assert_near(ours.value, theirs.value, theirs.max / 512);
    assert_int_equal(ours.value == 0, theirs.value == 0);
    assert_exact(max);
}

static void assert_same_run(const client* self, foe_ability_run run)
{
    foe_ability_run_info ours;
    foe_ability_run_info theirs;
    assert_ok(foe_ability_read_run(self->mirror.world, run, &ours, sizeof ours));
    assert_ok(foe_ability_read_run(self->authority->world, run, &theirs, sizeof theirs));
    assert_same(user);
    assert_same(target);
    assert_same(ability);
    assert_same(part);
    assert_near(ours.elapsed, theirs.elapsed, 0.0011);
    assert_within(ours.aim, theirs.aim, 0.01);
}

void assert_mirrored(const client* self, foe_actor actor)
{
    assert_true(foe_actor_exists(self->mirror.world, actor));
    assert_same_info(self, actor);
    assert_same_body(self, actor);
    assert_same_vital(self, actor, "poise");
    assert_same_vital(self, actor, "guard");
    assert_same_vital(self, actor, "stamina");

    foe_ability_run runs[8];
    int count = foe_actor_runs(self->authority->world, actor, runs, 8);
    assert_int_equal(foe_actor_runs(self->mirror.world, actor, NULL, 0), count);
    for (int i = 0; i < count; i++) assert_same_run(self, runs[i]);
}

enum { MOST_FLYING = 64 };

static void assert_same_beams(const client* self)
{
    foe_beam all[2][MOST_FLYING];
    int count = foe_world_beams(self->authority->world, all[0], MOST_FLYING);
    assert_int_equal(foe_world_beams(self->mirror.world, all[1], MOST_FLYING), count);
    for (int i = 0; i < count; i++) {
        foe_beam theirs = all[0][i];
        foe_beam ours = all[1][i];
        assert_same(source);
        assert_same(victim);
        assert_same(ability);
        assert_exact(radius);
        assert_within(ours.from, theirs.from, 0.01);
        assert_within(ours.to, theirs.to, 0.015);
    }
}

static void assert_same_projectiles(const client* self)
{
    foe_projectile all[2][MOST_FLYING];
    int count = foe_world_projectiles(self->authority->world, all[0], MOST_FLYING);
    assert_int_equal(foe_world_projectiles(self->mirror.world, all[1], MOST_FLYING), count);
    for (int i = 0; i < count; i++) {
        foe_projectile theirs = all[0][i];
        foe_projectile ours = {0};
        for (int j = 0; j < count; j++) ours = all[1][j].serial == theirs.serial ? all[1][j] : ours;
        assert_same(serial);
        assert_same(source);
        assert_same(ability);
        assert_exact(radius);
        assert_within(ours.position, theirs.position, 0.01);
        assert_within(ours.velocity, theirs.velocity, 0.11);
    }
}

static void assert_same_zones(const client* self)
{
    foe_zone all[2][MOST_FLYING];
    int count = foe_world_zones(self->authority->world, all[0], MOST_FLYING);
    assert_int_equal(foe_world_zones(self->mirror.world, all[1], MOST_FLYING), count);
    for (const foe_zone* theirs = all[0]; theirs != all[0] + count; theirs++) {
        bool is_found = false;
        for (const foe_zone* ours = all[1]; ours != all[1] + count; ours++) {
            is_found |= ours->source == theirs->source && ours->ability == theirs->ability &&
                        ours->radius == theirs->radius && ours->is_hazard == theirs->is_hazard &&
                        gap(ours->position, theirs->position) < 0.01F &&
                        fabsf(ours->time_left - theirs->time_left) < 0.0011F;
        }
        assert_true(is_found);
    }
}

void assert_all_mirrored(const client* self)
{
    foe_actor actors[MOST_SHOWN];
    int count = foe_world_actors(self->authority->world, actors, MOST_SHOWN);
    assert_int_equal(foe_world_actors(self->mirror.world, NULL, 0), count);
    assert_near(now(&self->mirror), now(self->authority), 0);
    for (int i = 0; i < count; i++) {
        assert_mirrored(self, actors[i]);
        assert_int_equal(foe_actor_hunters(self->mirror.world, actors[i], NULL, 0),
                         foe_actor_hunters(self->authority->world, actors[i], NULL, 0));
    }
    assert_same_beams(self);
    assert_same_projectiles(self);
    assert_same_zones(self);
}

static bool stays_on_authority(foe_event_kind kind)
{
    return kind == FOE_EVENT_NOISE || kind == FOE_EVENT_WARNING || kind == FOE_EVENT_HIT || kind == FOE_EVENT_TOKENS ||
           kind == FOE_EVENT_QUERY;
}

/// Up to the end of its last member, since the padding after that may hold anything.
static size_t meaningful_size(foe_event_kind kind)
{
#define UP_TO(member) (offsetof(foe_event, member) + sizeof(((foe_event*)NULL)->member))
    switch (kind) {
    case FOE_EVENT_TARGET:
    case FOE_EVENT_SUPPORT: return UP_TO(target.reason);
    case FOE_EVENT_HIBERNATION: return UP_TO(hibernation.is_hibernating);
    case FOE_EVENT_WINDOW: return UP_TO(window.is_open);
    case FOE_EVENT_DROP: return UP_TO(drop.is_weapon);
    case FOE_EVENT_CUE: return UP_TO(cue.cue);
    case FOE_EVENT_NOTICE: return UP_TO(notice.response);
    case FOE_EVENT_GOAL: return UP_TO(goal.reason);
    default: return sizeof(foe_event);
    }
}

static void take_if_near(foe_vec3* ours, foe_vec3 theirs)
{
    assert_within(*ours, theirs, 0.007);
    *ours = theirs;
}

/// With its vectors, which are rounded, made the same as the authority's.
static foe_event unrounded(foe_event ours, const foe_event* theirs)
{
#define TAKE(member) take_if_near(&ours.member, theirs->member)
    switch (ours.kind) {
    case FOE_EVENT_SPAWN: TAKE(spawn.position); break;
    case FOE_EVENT_MOVE: TAKE(move.position), TAKE(move.goal); break;
    case FOE_EVENT_DAMAGE: TAKE(damage.point), TAKE(damage.direction); break;
    case FOE_EVENT_NOTICE: TAKE(notice.position); break;
    case FOE_EVENT_BURST: TAKE(burst.position); break;
    case FOE_EVENT_CONTACT: TAKE(contact.point), TAKE(contact.direction); break;
    case FOE_EVENT_SHOT: TAKE(shot.position), TAKE(shot.velocity); break;
    case FOE_EVENT_REELING: TAKE(reeling.direction); break;
    case FOE_EVENT_DROP: TAKE(drop.position); break;
    case FOE_EVENT_GOAL: TAKE(goal.position); break;
    case FOE_EVENT_LINK: TAKE(link.from), TAKE(link.to); break;
    default: break;
    }
    return ours;
}

void assert_same_events(const client* self, int first)
{
    const foe_event* ours = self->mirror.log;
    const foe_event* end = ours + self->mirror.log_count;
    while (ours != end && ours->kind == FOE_EVENT_SPAWN && ours->spawn.came_into_range) ours++;
    for (int i = first; i < self->authority->log_count; i++) {
        const foe_event* theirs = &self->authority->log[i];
        if (stays_on_authority(theirs->kind)) continue;
        assert_true(ours != end);
        assert_int_equal(ours->kind, theirs->kind);
        foe_event raised = unrounded(*ours++, theirs);
        assert_memory_equal(&raised, theirs, meaningful_size(theirs->kind));
    }
    assert_true(ours == end);
}

static void read_actor(foe_world* world, foe_actor actor)
{
    foe_actor_info read;
    foe_pose body = {.actor = actor};
    foe_intent wish = {.actor = actor};
    assert_ok(foe_actor_read(world, actor, &read, sizeof read));
    assert_ok(foe_world_read_poses(world, &body, 1));
    assert_ok(foe_world_read_intents(world, &wish, 1));
    assert_true(read.reeling <= FOE_REELING_LAUNCHED && wish.gait <= FOE_GAIT_SPRINT &&
                wish.facing_mode <= FOE_FACE_LOCKED);
    assert_true(isfinite(read.health) && isfinite(body.position.x) && isfinite(wish.look_point.z));

    foe_ability_run runs[4] = {0};
    foe_ability_run_info run;
    foe_actor_runs(world, actor, runs, 4);
    if (runs[0]) assert_ok(foe_ability_read_run(world, runs[0], &run, sizeof run));
    if (read.ability_run) assert_ok(foe_ability_read_run(world, read.ability_run, &run, sizeof run));

    foe_memory memories[4];
    foe_actor others[4];
    foe_suspicion_arc arcs[4];
    foe_value value;
    foe_stop_info stop;
    foe_goal_info goal;
    foe_query_info query;
    foe_pool_info tokens;
    assert_in_range(foe_actor_memories(world, actor, memories, 4), 0, 2);
    assert_ok(foe_actor_suspicion_arcs(world, actor, arcs, 4, NULL));
    foe_actor_hunters(world, actor, others, 4);
    foe_actor_awareness(world, actor, read.target, NULL);
    foe_actor_attitude(world, actor, read.target);
    foe_actor_has_tag(world, actor, foe_name_of("weapon"));
    foe_ability_ready_in(world, actor, foe_name_of("attack"));
    foe_actor_read_key(world, actor, foe_name_of("distance"), &value);
    foe_actor_read_setting(world, actor, foe_name_of("combat.attack_range"), &value);
    foe_actor_read_stop(world, actor, &stop, sizeof stop);
    foe_actor_read_goal(world, actor, &goal, sizeof goal);
    foe_query_read(world, actor, FOE_LATEST_QUERY, &query, sizeof query);
    foe_tokens_read_pool(world, actor, foe_name_of("melee"), &tokens, sizeof tokens);
    foe_tokens_available(world, actor, read.target, &(foe_token_cost){foe_name_of("melee"), 1}, 1);
}

void read_everything(foe_world* world)
{
    foe_actor actors[MOST_SHOWN];
    int count = foe_world_actors(world, actors, MOST_SHOWN);
    for (int i = 0; i < count && i < MOST_SHOWN; i++) read_actor(world, actors[i]);

    foe_beam beams[4];
    foe_projectile projectiles[4];
    foe_zone zones[4];
    foe_world_beams(world, beams, 4);
    foe_world_projectiles(world, projectiles, 4);
    foe_world_zones(world, zones, 4);

    assert_ok(foe_world_step(world, 0));
    const foe_event* events = foe_world_events(world, &count);
    for (int i = 0; i < count; i++) {
        if (events[i].kind == FOE_EVENT_ABILITY_START)
            assert_in_range(events[i].ability_start.token_count, 0, FOE_MAX_TOKEN_POOLS);
    }
}
