#include "actor/rays.h"

#include "space/level.h"

void foe_rays_cast(const ray_caster* caster, const foe_ray* rays, float* fractions, uint32_t count)
{
    if (count == 0) return;
    if (caster->ask_game) {
        caster->ask_game(caster->gate, rays, fractions, count);
        return;
    }
    for (uint32_t i = 0; i < count; i++) fractions[i] = foe_level_first_hit(caster->level, rays[i].from, rays[i].to);
}
