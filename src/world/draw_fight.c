// Drawing attacks, tokens and noises.
#include "world/canvas.h"
#include "world/world.h"

/// Seconds for which a noise or a burst is shown.
#define RING_SHOWN 1.0F

enum { MOST_SLOTS_SHOWN = 24 };

static vec3 turned(vec3 direction, float degrees)
{
    return flat_rotate(direction, foe_rotation(radians(degrees)));
}

/// The ground that it will cover fills as the blow nears, and then the blade crosses it.
static void draw_sweep(canvas* self, const body* wielder, const ability_run* run, const effect* part)
{
    const sweep_effect* weapon = part->sweep;
    vec3 middle = turned(wielder->facing, 0.5F * (weapon->from + weapon->to));
    float half_angle = max_float(0.5F * fabsf(weapon->to - weapon->from), 5);
    if (run->played < part->from) {
        float share = part->from > 0 ? clamp((float)run->played / (float)part->from, 0, 1) : 1;
        foe_canvas_sector(ink(self, ORANGE, 0.9F, OUTLINED), wielder->position, middle, weapon->reach, half_angle);
        foe_canvas_sector(ink(self, ORANGE, 0.3F, FILLED), wielder->position, middle, share * weapon->reach,
                          half_angle);
        return;
    }
    float share = (float)(run->played - part->from) / (float)later(part->until - part->from, 1);
    foe_canvas_sector(ink(self, RED, 0.45F, FILLED), wielder->position, middle, weapon->reach, half_angle);
    vec3 blade = turned(wielder->facing, lerp(weapon->from, weapon->to, share));
    foe_canvas_line(ink(self, WHITE, 1, OUTLINED), wielder->position,
                    vec3_along(wielder->position, blade, weapon->reach));
}

static void draw_run(canvas* self, const foe_world* world, const ability_run* run)
{
    const ability* used = combat_ability(&world->combat, run->ability);
    uint32_t user = id_slot(run->user);
    const body* own = &world->actors.bodies[user];
    bool has_sweep = false;
    for (int i = 0; i < used->effects.count && !has_sweep; i++) {
        const effect* part = ability_effect(used, i);
        has_sweep = part->kind == EFFECT_SWEEP && run->played <= part->until;
        if (has_sweep) draw_sweep(self, own, run, part);
    }
    if (used->is_ranged && run->played < used->lands_at)
        foe_canvas_line(ink(self, ORANGE, 0.7F, DASHED), own->position, run->aim);
    if (run->is_leaping) canvas_circle(ink(self, ORANGE, 0.9F, DASHED), run->dash_end, 0.6F);
    if (run->beam.length > 0 && run->played <= ability_active_until(used)) {
        vec3 chest = body_chest(own, actor_size(&world->actors, user));
        foe_canvas_line(ink(self, VIOLET, 1, OUTLINED), chest,
                        vec3_along(chest, run->beam.direction, run->beam.length));
    }
}

static void draw_attacks(canvas* self, const foe_world* world)
{
    const combat* fights = &world->combat;
    for (uint32_t i = 0; i < fights->run_slots.counts.used; i++) {
        if (slot_in_use(&fights->run_slots, i) && foe_canvas_begin(self, FOE_LAYER_ATTACKS, fights->runs[i].user))
            draw_run(self, world, &fights->runs[i]);
    }
    for (const projectile* shot = fights->projectiles; shot < fights->projectiles + fights->flight.in_flight; shot++) {
        if (!foe_canvas_begin(self, FOE_LAYER_PROJECTILES, shot->source.actor)) continue;
        foe_canvas_line(ink(self, ORANGE, 0.7F, OUTLINED), vec3_along(shot->position, shot->velocity, -0.05F),
                        shot->position);
        canvas_circle(ink(self, YELLOW, 1, FILLED), shot->position, max_float(shot->radius, 0.1F));
    }
    for (const zone* hazard = fights->zones; hazard < fights->zones + fights->flight.zones; hazard++) {
        if (!foe_canvas_begin(self, FOE_LAYER_ATTACKS, hazard->source.actor)) continue;
        canvas_circle(ink(self, RED, 0.2F, FILLED), hazard->position, hazard->radius);
        canvas_circle(ink(self, RED, 0.8F, DASHED), hazard->position, hazard->radius);
    }
}

/// A ring for each pool. A slot is red if it is held, yellow if it is kept for a waiter, grey at rest and green if
/// free.
static void draw_slots(canvas* self, const foe_world* world, const account* tokens)
{
    vec3 centre = world->actors.bodies[tokens->target].position;
    float radius = actor_size(&world->actors, tokens->target)->radius + 0.3F;
    for (int pool = 0; pool < FOE_MAX_TOKEN_POOLS; pool++) {
        int held = tokens->held.of[pool];
        int count = tokens->budget.of[pool] > held ? tokens->budget.of[pool] : held;
        if (count > MOST_SLOTS_SHOWN) count = MOST_SLOTS_SHOWN;
        radius += count > 0 ? 0.18F : 0;
        for (int i = 0; i < count; i++) {
            uint32_t spare = i < held + tokens->resting.of[pool] + tokens->kept.of[pool] ? YELLOW : GREEN;
            uint32_t unheld = i < held + tokens->resting.of[pool] ? GREY : spare;
            foe_canvas_sector(ink(self, i < held ? RED : unheld, 0.95F, OUTLINED), centre,
                              turned((vec3){0, 0, -1}, 360 * (float)i / (float)count), radius, 150 / (float)count);
        }
    }
}

static void draw_tokens(canvas* self, const foe_world* world)
{
    const ledger* book = &world->combat.ledger;
    for (uint32_t i = 0; i < book->account_slots.counts.used; i++) {
        const account* tokens = &book->accounts[i];
        if (slot_in_use(&book->account_slots, i) && chain_first(&world->senses.hunters[tokens->target]) != NO_SLOT &&
            foe_canvas_begin(self, FOE_LAYER_TOKENS, actor_id(&world->actors, tokens->target)))
            draw_slots(self, world, tokens);
    }
    for (uint32_t i = 0; i < book->lease_slots.counts.used; i++) {
        const lease* held = &book->leases[i];
        uint32_t holder =
            slot_in_use(&book->lease_slots, i) && !held->is_resting ? world_slot(world, held->holder) : NO_SLOT;
        uint32_t target = world_slot(world, held->target);
        if (holder == NO_SLOT || target == NO_SLOT || !foe_canvas_begin(self, FOE_LAYER_TOKENS, held->holder)) continue;
        foe_canvas_line(ink(self, RED, 0.9F, OUTLINED), world->actors.bodies[holder].position,
                        world->actors.bodies[target].position);
    }
}

static void draw_rings(canvas* self, const foe_world* world)
{
    const traces* noted = &world->actors.traces;
    for (uint32_t i = 0; i < noted->noise_count && i < TRACED_NOISES; i++) {
        const foe_event* event = &noted->noises[i];
        float age = (float)(foe_world_time(world) - event->time) / RING_SHOWN;
        bool is_noise = event->kind == FOE_EVENT_NOISE;
        if (age >= 1 || !foe_canvas_begin(self, is_noise ? FOE_LAYER_NOISES : FOE_LAYER_ATTACKS, event->actor))
            continue;
        if (is_noise) {
            float reach = event->noise.max_range * min_float(event->noise.loudness, 1);
            canvas_circle(ink(self, WHITE, 0.5F * (1 - age), OUTLINED), event->noise.position, reach * sqrtf(age));
        } else {
            canvas_circle(ink(self, ORANGE, 0.6F * (1 - age), FILLED), event->burst.position, event->burst.radius);
        }
    }
}

void foe_draw_fight(canvas* self, const foe_world* world)
{
    draw_rings(self, world);
    draw_attacks(self, world);
    draw_tokens(self, world);
}
