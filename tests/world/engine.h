// A game's navigation, made of a level of its own, whose paths can be late or spoilt.
#pragma once

#include "world/passages.h"

enum { MOST_SEARCHES = 64, PACK = 8 };

typedef struct search {
    foe_actor actor;
    uint64_t id;
    int asked;
} search;

typedef struct engine {
    foe_level* level;
    foe_path_finder* finder;
    int delay; ///< In steps.
    search searches[MOST_SEARCHES];
    int searches_begun, path_batches, largest_path_batch, largest_nearest_batch, nearest_batches;
    void (*tamper)(const foe_nav_request* request, foe_path_answer* answer);
    bool is_nearest_broken;
} engine;

static engine game;
static foe_navigation_def ways;
static int thread_count;

static inline void nearest(void* context, const foe_nav_request* requests, foe_nav_answer* answers, int count)
{
    engine* self = context;
    self->nearest_batches++;
    if (count > self->largest_nearest_batch) self->largest_nearest_batch = count;
    for (int i = 0; i < count; i++) {
        // As in Godot, there is always one, however far.
        assert_ok(foe_level_nearest(self->level, requests[i].body.radius, requests[i].from, 1000, &answers[i].point));
        answers[i].is_found = true;
        if (self->is_nearest_broken) answers[i].point.y = NAN;
    }
}

static inline bool is_ready(engine* self, const foe_nav_request* request)
{
    search* own = self->searches;
    while (own->actor && own->actor != request->actor) own++;
    assert_true(own + 1 < self->searches + MOST_SEARCHES);
    if (own->id != request->id) {
        *own = (search){request->actor, request->id, 0};
        self->searches_begun++;
    }
    return own->asked++ >= self->delay;
}

static inline void find_paths(void* context, const foe_nav_request* requests, foe_path_answer* answers, int count)
{
    engine* self = context;
    self->path_batches++;
    if (count > self->largest_path_batch) self->largest_path_batch = count;
    for (int i = 0; i < count; i++) {
        answers[i].status = FOE_PATH_PENDING;
        if (self->delay > 0 && requests[i].id != 0 && !is_ready(self, &requests[i])) continue;
        foe_path path;
        assert_ok(foe_path_find(self->finder, requests[i].from, requests[i].to, &path, sizeof path));
        answers[i].status = path.status == FOE_PATH_NONE ? FOE_PATH_NONE : FOE_PATH_COMPLETE;
        answers[i].corner_count = path.corner_count;
        for (int c = 0; c < path.corner_count && c < answers[i].capacity; c++)
            answers[i].corners[c].position = path.corners[c];
        if (self->tamper) self->tamper(&requests[i], &answers[i]);
    }
}

static inline void use_level(foe_level* level)
{
    foe_path_finder_destroy(game.finder);
    foe_level_release(game.level);
    game.level = level;
    game.finder = NULL;
    if (level) assert_ok(foe_path_finder_create(level, 0.4F, &game.finder, NULL));
}

static inline foe_level* level_of(scene_def def)
{
    foe_level_def level_def;
    foe_level_def_init(&level_def, sizeof level_def);
    foe_level* level = NULL;
    assert_ok(foe_level_from_boxes(&level_def, 100, 100, def.boxes, def.box_count, &level, NULL));
    return level;
}

static inline void cast_rays(void* context, const foe_ray* rays, float* fractions, int count)
{
    (void)context;
    for (int i = 0; i < count; i++) fractions[i] = foe_level_cast_ray(game.level, rays[i].from, rays[i].to);
}

static inline void leave_it_to_the_engine(foe_world_def* def)
{
    def->level = NULL;
    def->cast_rays = cast_rays;
    def->navigation = &ways;
    def->thread_count = thread_count > 0 ? thread_count : 1;
    def->hibernates = false;
}

static inline void start_engine(foe_level* level, int delay)
{
    game = (engine){.delay = delay};
    use_level(level);
    foe_navigation_def_init(&ways, sizeof ways);
    ways.nearest = nearest;
    ways.find_paths = find_paths;
    ways.context = &game;
}

static inline scene open_world(void)
{
    scene s = open_scene((scene_def){"types: {walker: {extends: watcher, combat: {movement: free}},\n"
                                     "        hound: {extends: sentry, sight: {radius: 60, through_walls: true}}}",
                                     .adjust = leave_it_to_the_engine});
    assert_ok(foe_world_record_to_memory(s.world));
    return s;
}

static inline scene open_game(scene_def def, int delay)
{
    start_engine(level_of(def), delay);
    return open_world();
}

/// The replay runs with the engine gone.
static inline void close_game(scene* s)
{
    use_level(NULL);
    assert_replays(s);
    close_scene(s);
}

static inline void assert_on_the_ground(const scene* s, foe_actor actor)
{
    foe_vec3 ground;
    assert_ok(foe_level_nearest(game.level, 0.4F, pose(s, actor).position, 0.01F, &ground));
}

static inline foe_actor spawn_moved_by_game(scene* s, const char* type, float x, float z)
{
    foe_actor actor = spawn(s, type, x, z);
    assert_ok(foe_actor_attach(s->world, actor, 0, FOE_GAME_MOVES));
    return actor;
}

static inline void move_bodies(scene* s, const foe_actor* actors, int count)
{
    foe_pose poses[PACK];
    for (int i = 0; i < count; i++) {
        foe_intent wish = intent(s, actors[i]);
        foe_vec3 at = pose(s, actors[i]).position;
        poses[i] = (foe_pose){actors[i],
                              {at.x + wish.velocity.x / 30, 0, at.z + wish.velocity.z / 30},
                              wish.facing,
                              .velocity = wish.velocity};
    }
    assert_ok(foe_world_write_poses(s->world, poses, count));
}

static inline void assert_warned(const scene* s, foe_warning code, const char* subject)
{
    foe_warning_event warning = last_event(s, FOE_EVENT_WARNING, 0).warning;
    assert_int_equal(warning.code, code);
    assert_string_equal(foe_catalogue_text(s->catalogue, warning.subject), subject);
}

/// Two thin walls to wind between, and a doorway.

#define MAZE BOXES({{35, 0, 0}, {35.1F, 3, 56}}, {{42, 0, 44}, {42.1F, 3, 100}}, WALL_WITH_DOORWAY)
