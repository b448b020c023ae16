#include "world/callbacks.h"

#include "world/world.h"

typedef struct question {
    void (*ask)(const foe_world* world, const struct question* self);
    const void* subject;
    void* answer; ///< It holds a harmless default, which stands if a replay has diverged.
    size_t answer_size;
} question;

static void pass_gate(foe_world* world, const question* asked)
{
    if (world->journal.reading) {
        foe_journal_read(&world->journal, ENTRY_ANSWER, asked->answer, asked->answer_size);
        return;
    }
    foe_float_mode_restore(world->caller_mode);
    asked->ask(world, asked);
    world->caller_mode = foe_float_mode_enter();
    foe_journal_write(&world->journal, ENTRY_ANSWER, asked->answer, asked->answer_size);
}

static void ask_rays(const foe_world* world, const question* self)
{
    world->def.cast_rays(world->def.context, self->subject, self->answer, (int)(self->answer_size / sizeof(float)));
}

void foe_callback_cast_rays(void* gate, const foe_ray* rays, float* fractions, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) fractions[i] = 1;
    pass_gate(gate, &(question){ask_rays, rays, fractions, count * sizeof *fractions});

    // What is not a number counts as blocked at the start.
    for (uint32_t i = 0; i < count; i++) fractions[i] = fractions[i] > 0 ? min_float(fractions[i], 1) : 0;
}
