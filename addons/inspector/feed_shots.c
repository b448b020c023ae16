// Projectiles. A shot is sent as a point and a level velocity, from which the page flies it, and is sent anew only when
// it strays from that. A record is a start of six numbers, or an end: how many shots have started since that one.
#include "feed_state.h"

#include <math.h>

/// Metres by which a shot may stray, and seconds after which it is sent anew in any case.
#define SLACK 0.3F
#define LONGEST_LEG 2.0F

static bool is_on_course(const foe_page_feed* self, const feed_shot* told, const foe_projectile* shot)
{
    float age = (float)(self->now - told->time) * 1e-6F;
    float across = told->start.position.x + told->start.velocity.x * age - shot->position.x;
    float down = told->start.position.z + told->start.velocity.z * age - shot->position.z;
    return age < LONGEST_LEG && fabsf(across) + fabsf(down) < SLACK;
}

static void start_shot(foe_page_feed* self, const foe_projectile* shot)
{
    self->shots =
        foe_tape_grow(&self->tape, self->shots, &self->shot_capacity, self->shot_count + 1, sizeof(feed_shot));
    if (self->tape.has_failed) return;
    self->shots[self->shot_count++] = (feed_shot){*shot, self->now, self->shots_started++};

    int32_t source = feed_number(self, shot->source);
    foe_vec3 offset = feed_offset(&self->members[source], shot->position);
    const float parts[] = {offset.x, offset.y, offset.z, shot->velocity.x, shot->velocity.z, shot->radius};
    for (int i = 0; i < 6; i++) DRAFT(self, foe_tape_quantise((double)parts[i], 10));
    foe_tape_record(&self->tape, CHANNEL_SHOTS, source, &self->draft);
}

void foe_page_feed_shots(foe_page_feed* self, const foe_world* world)
{
    int count = world ? foe_world_projectiles(world, NULL, 0) : 0;
    foe_projectile* unsent = foe_page_feed_scratch(self, count, sizeof *unsent);
    if (!unsent) return;
    if (world) foe_world_projectiles(world, unsent, count);

    size_t kept = 0;
    for (size_t i = 0; i < self->shot_count; i++) {
        const feed_shot told = self->shots[i];
        int at = 0;
        while (at < count && unsent[at].serial != told.start.serial) at++;
        if (at < count && is_on_course(self, &told, &unsent[at])) {
            self->shots[kept++] = told;
            unsent[at] = unsent[--count];
        } else {
            DRAFT(self, (int32_t)(self->shots_started - told.number));
            foe_tape_record(&self->tape, CHANNEL_SHOTS, 0, &self->draft);
        }
    }
    self->shot_count = kept;
    for (int i = 0; i < count; i++) start_shot(self, &unsent[i]);
}
