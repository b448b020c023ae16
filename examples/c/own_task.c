// A task of the game's own: a guard who sees a player rings a bell a few times before it fights.
#include <foeman/foeman.h>

#include <stdio.h>

static const char definitions[] =
    "nodes:\n" // This lets `foeman check` and the simulator accept the brain.
    "  ring_bell: {settings: {times: {type: int, default: 1}}, stand_in: {time: 1.5}}\n"
    "brains:\n"
    "  raise_alarm:\n"
    "    sequence:\n"
    "      - ring_bell: 3\n"
    "      - {repeat: forever, sequence: [{force: success, subtree: fight_hand_to_hand}]}\n"
    "types:\n"
    "  lookout: {extends: melee_cultist, subtrees: {fight: raise_alarm}}\n";

typedef struct bell_settings {
    int32_t times;
} bell_settings;

typedef struct bell_state {
    int32_t rung;
    float next_time;
} bell_state;

static const foe_field settings_fields[] = {
    {FOE_FIELD(bell_settings, times, INT), .initial = "1", .min = 1, .max = 20, .help = "How often to ring."},
};
static const foe_field state_fields[] = {{FOE_FIELD(bell_state, rung, INT)}, {FOE_FIELD(bell_state, next_time, FLOAT)}};
static const foe_table settings_table = {FOE_TABLE(bell_settings, settings_fields)};
static const foe_table state_table = {FOE_TABLE(bell_state, state_fields)};

static foe_task_result ring_bell(void* context, foe_node_call* call)
{
    const bell_settings* settings = call->settings;
    bell_state* state = call->state;
    if ((float)call->now < state->next_time) return FOE_TASK_RUNNING;
    if (state->rung == settings->times) return FOE_TASK_SUCCEEDED;

    fprintf(context, "%.1f s: dong\n", call->now);
    state->rung++;
    state->next_time = (float)call->now + 0.5F;
    return FOE_TASK_RUNNING;
}

static void spawn(foe_world* world, const char* type, float z)
{
    foe_actor_def def;
    foe_actor_def_init(&def, sizeof def);
    def.type = foe_name_of(type);
    def.position.z = z;
    foe_actor_spawn(world, &def, NULL);
}

int main(void)
{
    foe_node_def node;
    foe_node_def_init(&node, sizeof node);
    node.name = "ring_bell";
    node.settings = &settings_table;
    node.state = &state_table;
    node.enter = node.update = ring_bell;
    node.context = stdout;

    foe_catalogue_def source;
    foe_catalogue_def_init(&source, sizeof source);
    source.text = definitions;
    source.nodes = &node;
    source.node_count = 1;

    foe_world_def def;
    foe_world_def_init(&def, sizeof def);
    foe_world* world = NULL;
    foe_error error;
    if (foe_catalogue_load(&source, &def.catalogue, &error) != FOE_OK ||
        foe_world_create(&def, &world, &error) != FOE_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    foe_catalogue_release(def.catalogue);

    spawn(world, "lookout", 0);
    spawn(world, "player", 5);
    int blows = 0;
    while (foe_world_time(world) < 8) {
        foe_world_step(world, 1.0 / 60);
        int count = 0;
        const foe_event* events = foe_world_events(world, &count);
        for (int i = 0; i < count; i++) blows += events[i].kind == FOE_EVENT_DAMAGE;
    }
    printf("then it struck %d times\n", blows);
    foe_world_destroy(world);
    return blows > 0 ? 0 : 1;
}
