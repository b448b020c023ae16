#include "world/callbacks.h"

#include "motion/links.h"
#include "nodes/choice.h"
#include "schema/tables.h"
#include "world/commands.h"

#include <string.h>

typedef struct errand {
    void (*ask)(foe_world* world, const struct errand* self);
    const void* subject;
    void* answer; ///< It holds a harmless default, which stands if a replay has diverged.
    size_t answer_size;
    callback_scope scope;
} errand;

static void pass_gate(foe_world* world, const errand* asked)
{
    callback_scope outer = world->scope;
    world->scope = asked->scope;
    if (world->journal.reading) {
        foe_replay_commands(world);
        foe_journal_read(&world->journal, ENTRY_ANSWER, asked->answer, asked->answer_size);
    } else {
        asked->ask(world, asked);
        foe_journal_write(&world->journal, ENTRY_ANSWER, asked->answer, asked->answer_size);
    }
    world->scope = outer;
}

// The game's code runs in the game's floating-point mode, and may change it.
#define IN_GAME_MODE(world, statement)                                                                                 \
    do {                                                                                                               \
        foe_float_mode_restore((world)->caller_mode);                                                                  \
        statement;                                                                                                     \
        (world)->caller_mode = foe_float_mode_enter();                                                                 \
    } while (0)

static void ask_rays(foe_world* world, const errand* self)
{
    int count = (int)(self->answer_size / sizeof(float));
    IN_GAME_MODE(world, world->def.cast_rays(world->def.context, self->subject, self->answer, count));
}

void foe_callback_cast_rays(void* gate, const foe_ray* rays, float* fractions, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) fractions[i] = 1;
    pass_gate(gate, &(errand){ask_rays, rays, fractions, count * sizeof *fractions, {.allowed = ACCESS_READ}});

    // What is not a number counts as blocked at the start.
    for (uint32_t i = 0; i < count; i++) fractions[i] = fractions[i] > 0 ? min_float(fractions[i], 1) : 0;
}

typedef struct point_question {
    foe_actor agent;
    const foe_stop* post;
} point_question;

static void ask_point(foe_world* world, const errand* self)
{
    const point_question* question = self->subject;
    IN_GAME_MODE(world, world->def.pick_point(world->def.context, question->agent, question->post, self->answer));
}

void foe_callback_pick_point(void* gate, uint32_t slot, const foe_stop* post, vec3* point)
{
    foe_world* world = gate;
    vec3 answer = *point;
    point_question question = {actor_id(&world->actors, slot), post};
    pass_gate(world, &(errand){ask_point, &question, &answer, sizeof answer, {.allowed = ACCESS_READ}});
    if (vec3_is_sane(answer)) *point = answer;
}

static void ask_class(foe_world* world, const errand* self)
{
    IN_GAME_MODE(world, world->def.classify_contact(world->def.context, self->answer));
}

void foe_callback_classify(void* gate, foe_contact* contact)
{
    foe_contact answer = *contact;
    pass_gate(gate, &(errand){ask_class, NULL, &answer, sizeof answer, {.allowed = ACCESS_READ}});
    contact->kind = (unsigned)answer.kind < FOE_CONTACT_IGNORED ? answer.kind : FOE_CONTACT_IGNORED;
    contact->part = answer.part;
    contact->surface = answer.surface;
}

static void ask_adjustment(foe_world* world, const errand* self)
{
    IN_GAME_MODE(world, world->def.adjust_hit(world->def.context, *(const foe_actor*)self->subject, self->answer));
}

void foe_callback_adjust_hit(foe_world* world, foe_actor victim, foe_hit* blow)
{
    foe_hit answer = *blow;
    pass_gate(world, &(errand){ask_adjustment, &victim, &answer, sizeof answer, {.allowed = ACCESS_READ}});
    answer.source = blow->source;
    answer.amount = answer.amount > 0 ? min_float(answer.amount, FLT_MAX) : 0;
    answer.poise = answer.poise > 0 ? min_float(answer.poise, FLT_MAX) : 0;
    answer.guard = 0;
    memset(answer.reserved, 0, sizeof answer.reserved);
    answer.flags &= HIT_INPUT_FLAGS;
    if (!vec3_is_sane(answer.point)) answer.point = blow->point;
    if (!vec3_is_sane(answer.direction)) answer.direction = blow->direction;
    *blow = answer;
}

static void ask_spending(foe_world* world, const errand* self)
{
    const hit* question = self->subject;
    IN_GAME_MODE(world, *(uint32_t*)self->answer =
                            world->def.spends_swing(world->def.context, question->victim, &question->blow));
}

bool foe_callback_spends_swing(foe_world* world, foe_actor victim, const foe_hit* result)
{
    uint32_t answer = 1;
    pass_gate(
        world,
        &(errand){ask_spending, &(hit){*result, .victim = victim}, &answer, sizeof answer, {.allowed = ACCESS_READ}});
    return answer != 0;
}

typedef struct nav_batch {
    nav_question question;
    const foe_nav_request* requests;
    foe_path_answer* paths;
    int count;
} nav_batch;

static void ask_ground(foe_world* world, const errand* self)
{
    const foe_navigation_def* game = &world->navigation;
    foe_nav_callback* const callbacks[NAV_QUESTIONS] = {game->nearest, game->walk, game->slide, game->reachable};
    const nav_batch* batch = self->subject;
    foe_nav_callback* callback = callbacks[batch->question]; // Null while the start of a recording is being loaded.
    if (callback) IN_GAME_MODE(world, callback(game->context, batch->requests, self->answer, batch->count));
}

static void reject_answer(foe_world* world, const foe_nav_request* request, word callback)
{
    foe_actors_warn(&world->actors, world_slot(world, request->actor), FOE_WARNING_BAD_ANSWER, foe_word_name(callback));
}

void foe_callback_navigate(void* gate, nav_question question, const foe_nav_request* requests, foe_nav_answer* answers,
                           uint32_t count)
{
    static const word names[] = {[NAV_NEAREST] = WORD_NEAREST, [NAV_WALK] = WORD_WALK, [NAV_SLIDE] = WORD_SLIDE};
    for (uint32_t i = 0; i < count; i++) answers[i] = (foe_nav_answer){requests[i].from, .is_found = false};
    nav_batch batch = {question, requests, NULL, (int)count};
    pass_gate(gate, &(errand){ask_ground, &batch, answers, count * sizeof *answers, {.allowed = ACCESS_READ}});

    for (uint32_t i = 0; i < count && question != NAV_REACHABLE; i++) {
        const foe_nav_request* asked = &requests[i];
        // Twice its length allows for a climb.
        float farthest = asked->reach + 2 * flat_distance(asked->from, asked->to);
        bool is_sane = vec3_is_sane(answers[i].point);
        if (answers[i].is_found && is_sane && vec3_distance(asked->from, answers[i].point) <= farthest) continue;
        if (answers[i].is_found && (!is_sane || question != NAV_NEAREST)) reject_answer(gate, asked, names[question]);
        answers[i] = (foe_nav_answer){asked->from, .is_found = false};
    }
}

static void ask_paths(foe_world* world, const errand* self)
{
    const foe_navigation_def* game = &world->navigation;
    const nav_batch* batch = self->subject;
    IN_GAME_MODE(world, game->find_paths(game->context, batch->requests, batch->paths, batch->count));
}

/// Records, or replays, a part of an answer whose size only the rest of the answer tells.
static void keep_part(foe_world* world, void* bytes, size_t size)
{
    if (world->journal.reading) foe_journal_read(&world->journal, ENTRY_ANSWER, bytes, size);
    foe_journal_write(&world->journal, ENTRY_ANSWER, bytes, size);
}

/// False if it makes no sense.
static bool keep_path(foe_world* world, foe_path_answer* answer)
{
    int32_t head[] = {(int32_t)answer->status, answer->corner_count};
    keep_part(world, head, sizeof head);
    answer->status = (foe_path_status)head[0];
    answer->corner_count = head[1];
    if (head[0] == FOE_PATH_NONE || head[0] == FOE_PATH_PENDING) return true;
    if ((head[0] != FOE_PATH_PARTIAL && head[0] != FOE_PATH_COMPLETE) || head[1] < 1) return false;

    keep_part(world, answer->corners, corners_written(answer) * sizeof(foe_corner));
    for (const foe_corner* each = answer->corners; each < answer->corners + corners_written(answer); each++) {
        if (!vec3_is_sane(each->position) || (each->link && !foe_links_usual_tag(each->link_kind))) return false;
    }
    return true;
}

/// The answers' corners lie end to end.
void foe_callback_find_paths(void* gate, const foe_nav_request* requests, foe_path_answer* answers, uint32_t count)
{
    // A corner that the game counts and does not write is then not a number.
    foe_path_answer first = answers[0];
    foe_corner* end = first.corners + (size_t)count * (size_t)first.capacity;
    for (foe_corner* each = first.corners; each < end; each++) *each = (foe_corner){.position.x = NAN};

    nav_batch batch = {.requests = requests, .paths = answers, .count = (int)count};
    uint32_t recorded_count = count;
    pass_gate(gate, &(errand){ask_paths, &batch, &recorded_count, sizeof recorded_count, {.allowed = ACCESS_READ}});
    for (uint32_t i = 0; i < count; i++) {
        answers[i].corners = first.corners + (size_t)i * (size_t)first.capacity;
        answers[i].capacity = first.capacity;
        if (keep_path(gate, &answers[i])) continue;
        answers[i].status = FOE_PATH_NONE;
        reject_answer(gate, &requests[i], WORD_FIND_PATHS);
    }
}

typedef struct node_answer {
    float result, wake_in;
    uint8_t state[MOST_GAME_STATE]; ///< Only as much as the node has is recorded.
} node_answer;

static float call_hook(const game_question* question, foe_node_call* details)
{
    const foe_node_def* def = question->def;
    switch (question->hook) {
    case HOOK_ENTER: return (float)def->enter(def->context, details);
    case HOOK_UPDATE: return (float)def->update(def->context, details);
    case HOOK_WIND_DOWN: return def->wind_down(def->context, details) ? 1 : 0;
    case HOOK_EXIT: def->exit(def->context, details, question->reason); return 0;
    case HOOK_TEST: return def->test(def->context, details) ? 1 : 0;
    case HOOK_SERVE: def->serve(def->context, details); return 0;
    default: return def->score(def->context, details);
    }
}

/// The game works on a copy of its state, and only the fields that it declared are kept: padding must not be hashed.
static void ask_node(foe_world* world, const errand* self)
{
    const game_question* question = self->subject;
    const foe_table* layout = question->def->state;
    _Alignas(16) uint8_t state[MOST_GAME_STATE];
    if (layout) memcpy(state, question->state, layout->record_size);

    uint32_t slot = run_agent(question->run)->slot;
    bool is_choosing = question->def->role == FOE_NODE_SCORER || question->def->role == FOE_NODE_GATE;
    foe_choice choice = is_choosing ? foe_choice_describe(question->run) : (foe_choice){0};
    foe_node_call details = {
        .world = world,
        .agent = actor_id(&world->actors, slot),
        .user_data = world->actors.records[slot].user_data,
        .settings = question->settings,
        .state = layout ? state : NULL,
        .now = (double)question->run->now / SECOND,
        .choice = is_choosing ? &choice : NULL,
    };
    node_answer* answer = self->answer;
    IN_GAME_MODE(world, answer->result = call_hook(question, &details));

    answer->wake_in = details.wake_in;
    for (int i = 0; layout && i < layout->field_count; i++) {
        foe_field row = foe_table_row(layout, i);
        memcpy(answer->state + row.offset, state + row.offset, foe_field_kind_size(row.kind));
    }
}

/// Only the fields that it declared, since padding must not be hashed; and a recording could hold any byte as a bool.
static void keep_state(const foe_table* layout, const uint8_t* answer, uint8_t* state)
{
    memset(state, 0, layout->record_size);
    for (int i = 0; i < layout->field_count; i++) {
        foe_field row = foe_table_row(layout, i);
        memcpy(state + row.offset, answer + row.offset, foe_field_kind_size(row.kind));
        if (row.kind == FOE_FIELD_BOOL) state[row.offset] = answer[row.offset] != 0;
    }
}

void foe_callback_ask_node(void* gate, game_question* question)
{
    static const access allowed[] = {[FOE_NODE_TASK] = ACCESS_ACT,
                                     [FOE_NODE_SERVICE] = ACCESS_ACT,
                                     [FOE_NODE_CONDITION] = ACCESS_KEYS,
                                     [FOE_NODE_SCORER] = ACCESS_READ,
                                     [FOE_NODE_GATE] = ACCESS_READ};
    size_t state_size = question->def->state ? question->def->state->record_size : 0;
    node_answer answer = {0};
    callback_scope scope = {allowed[question->def->role], question->run, question->holdings, false};
    if (((const foe_world*)gate)->scope.is_inquiry) scope.allowed = ACCESS_READ;
    pass_gate(gate, &(errand){ask_node, question, &answer, offsetof(node_answer, state) + state_size, scope});

    question->result = answer.result;
    question->wake_in = answer.wake_in;
    if (state_size > 0) keep_state(question->def->state, answer.state, question->state);
}
