#include "nodes/game_node.h"

#include "schema/tables.h"

#include "combat/abilities.h"

#include <string.h>

static const game_node* node_of(const brain_run* run)
{
    return (const game_node*)run->node;
}

static float ask(brain_run* run, game_question question)
{
    const agent* self = run_agent(run);
    question.def = &node_of(run)->def;
    question.run = run;
    self->ask_game(self->gate, &question);
    if (question.wake_in > 0) run_wake_at(run, run->now + from_seconds(question.wake_in));
    return question.result;
}

/// For a task or a service.
static float ask_task(brain_run* run, game_hook hook, const void* settings, task_holdings* holdings, exit_reason reason)
{
    // No two nodes that run at once have their memory in the same place.
    holdings->lease_owner = (uint16_t)((uint8_t*)holdings - run->memory + 1);
    const agent* self = run_agent(run);
    const ledger_entry* waiter = &self->combat->ledger.entries[self->slot];
    const ledger_entry before = *waiter;
    float result = ask(run, (game_question){.hook = hook,
                                            .reason = (foe_exit_reason)reason,
                                            .settings = settings,
                                            .state = holdings + 1,
                                            .holdings = holdings});
    if (waiter->waits_at != before.waits_at || memcmp(&waiter->wants, &before.wants, sizeof before.wants) != 0)
        holdings->is_in_line = true;
    if (waiter->waits_at == 0) holdings->is_in_line = false;
    return result;
}

/// Whatever is not a result counts as failure.
static task_status status_of(float result)
{
    if (result == FOE_TASK_RUNNING) return TASK_RUNNING;
    return result == FOE_TASK_SUCCEEDED ? TASK_SUCCEEDED : TASK_FAILED;
}

static task_status enter(brain_run* run, const void* settings, void* state)
{
    return status_of(ask_task(run, HOOK_ENTER, settings, state, 0));
}

static task_status update(brain_run* run, const void* settings, void* state)
{
    return status_of(ask_task(run, HOOK_UPDATE, settings, state, 0));
}

static bool wind_down(brain_run* run, const void* settings, void* state)
{
    task_holdings* holdings = state;
    if (holdings->wind_down_until == 0) holdings->wind_down_until = run->now + LONGEST_WIND_DOWN;
    if (ask_task(run, HOOK_WIND_DOWN, settings, state, 0) != 0) return true;
    if (run->now < holdings->wind_down_until) {
        run_wake_at(run, holdings->wind_down_until);
        return false;
    }
    const agent* self = run_agent(run);
    foe_actors_warn(self->actors, self->slot, FOE_WARNING_ENDLESS_WIND_DOWN, foe_name_of(run->node->name));
    return true;
}

static void leave(brain_run* run, const void* settings, void* state, exit_reason reason)
{
    if (run->node->role == NODE_TASK && node_of(run)->def.exit) ask_task(run, HOOK_EXIT, settings, state, reason);

    const agent* self = run_agent(run);
    const task_holdings* holdings = state;
    foe_move_stop(self->motion, self->slot, holdings->ticket);
    foe_agent_end_own_ability(self, holdings->run, reason);
    if (holdings->is_in_line) foe_ledger_stop_waiting(&self->combat->ledger, self->slot);
    foe_queries_cancel(self->queries, self->slot, holdings->query);
    if (holdings->keeps_spot) foe_spots_let_go(&self->queries->spots, self->slot);
    foe_ledger_release_owned(&self->combat->ledger, self->slot, holdings->lease_owner);
}

static bool test(brain_run* run, const void* settings)
{
    return ask(run, (game_question){.hook = HOOK_TEST, .settings = settings}) != 0;
}

static void serve(brain_run* run, const void* settings, void* state)
{
    ask_task(run, HOOK_SERVE, settings, state, 0);
}

static float score(brain_run* run, const void* settings)
{
    return ask(run, (game_question){.hook = HOOK_SCORE, .settings = settings});
}

static node_type blank_type(const foe_node_def* def)
{
    static const node_role roles[] = {[FOE_NODE_TASK] = NODE_TASK,
                                      [FOE_NODE_CONDITION] = NODE_CONDITION,
                                      [FOE_NODE_SERVICE] = NODE_SERVICE,
                                      [FOE_NODE_SCORER] = NODE_SCORER,
                                      [FOE_NODE_GATE] = NODE_CONDITION};
    return (node_type){.name = def->name,
                       .help = def->help ? def->help : "One of the game's own nodes.",
                       .role = roles[def->role],
                       .settings = def->settings};
}

static const state_shape holdings_shape =
    SHAPE(task_holdings, SAVED(task_holdings, run), SAVED(task_holdings, wind_down_until), SAVED(task_holdings, ticket),
          SAVED(task_holdings, lease_owner), SAVED(task_holdings, is_in_line), SAVED(task_holdings, keeps_spot),
          SAVED(task_holdings, query), UNSAVED(task_holdings, unused));

static scalar_kind scalar_of(foe_field_kind kind)
{
    switch (kind) {
    case FOE_FIELD_BOOL: return SCALAR_BOOL;
    case FOE_FIELD_INT:
    case FOE_FIELD_CHOICE: return SCALAR_I32;
    case FOE_FIELD_UINT64:
    case FOE_FIELD_ACTOR: return SCALAR_U64;
    // As its bits, since the game may keep one that is not a number.
    default: return SCALAR_U32;
    }
}

static const state_shape* shape_memory(game_node* self, arena* storage)
{
    const foe_table* own = self->def.state;
    uint32_t count = own ? (uint32_t)own->field_count : 0;
    shape_field* fields = foe_arena_allocate(storage, count + 1, sizeof *fields);
    if (!fields) return NULL;
    fields[0] = (shape_field){"(holdings)", 0, sizeof(task_holdings), SCALAR_KINDS, &holdings_shape};
    for (uint32_t i = 0; i < count; i++) {
        foe_field row = foe_table_row(own, (int)i);
        fields[i + 1] = (shape_field){row.name ? row.name : "", (uint32_t)sizeof(task_holdings) + row.offset,
                                      (uint32_t)foe_field_kind_size(row.kind), scalar_of(row.kind), NULL};
    }
    self->memory = (state_shape){(uint32_t)sizeof(task_holdings) + (own ? own->record_size : 0), count + 1, fields};
    return &self->memory;
}

void foe_game_node_connect(game_node* self, arena* storage)
{
    const foe_node_def* def = &self->def;
    self->type = blank_type(def);
    if (def->role == FOE_NODE_TASK || def->role == FOE_NODE_SERVICE) self->type.memory = shape_memory(self, storage);
    self->type.enter = enter;
    self->type.update = def->update ? update : NULL;
    self->type.wind_down = def->wind_down ? wind_down : NULL;
    self->type.exit = leave;
    self->type.test = test;
    self->type.serve = serve;
    self->type.score = score;
}

static task_status update_stand_in(brain_run* run, const void* settings, void* state)
{
    (void)settings;
    const stand_in* given = &node_of(run)->stand_in;
    micros until = *(const micros*)state;
    if (given->result == STAND_IN_RUNNING) return TASK_RUNNING;
    if (run->now >= until) return given->result == STAND_IN_SUCCESS ? TASK_SUCCEEDED : TASK_FAILED;
    run_wake_at(run, until);
    return TASK_RUNNING;
}

static task_status enter_stand_in(brain_run* run, const void* settings, void* state)
{
    *(micros*)state = run->now + from_seconds(node_of(run)->stand_in.time);
    return update_stand_in(run, settings, state);
}

static bool test_stand_in(brain_run* run, const void* settings)
{
    (void)settings;
    return node_of(run)->stand_in.answer;
}

static void serve_stand_in(brain_run* run, const void* settings, void* state)
{
    (void)run, (void)settings, (void)state;
}

static float score_stand_in(brain_run* run, const void* settings)
{
    (void)settings;
    return node_of(run)->stand_in.score;
}

void foe_game_node_stand_in(game_node* self)
{
    self->type = blank_type(&self->def);
    self->type.memory = self->def.role == FOE_NODE_TASK ? &foe_scalar_shapes[SCALAR_I64] : NULL;
    self->type.enter = enter_stand_in;
    self->type.update = update_stand_in;
    self->type.test = test_stand_in;
    self->type.serve = serve_stand_in;
    self->type.score = score_stand_in;
}

bool foe_is_game_node(const node_type* type)
{
    return type->enter == enter || type->enter == enter_stand_in;
}

const foe_node_def* foe_game_node_def(const node_type* type)
{
    return type->enter == enter ? &((const game_node*)(const void*)type)->def : NULL;
}
