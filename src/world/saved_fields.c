// The names under which state is saved. They are a format: see base/shape.h for what may change, and how.
// A test fails if an array has no row here, or a struct has a byte that no field covers.
#include "world/saved_fields.h"

#include "motion/traffic.h"
#include "world/world.h"

#include <string.h>

#define F(member) SAVED(OF, member)
#define IN(member, type) SAVED_RECORD(OF, member, type##_shape)
#define PAD(member) UNSAVED(OF, member)

#define OF slot_counts
static const state_shape slot_counts_shape = SHAPE(OF, F(used), F(free));
#undef OF

#define OF prism
static const state_shape prism_shape = SHAPE(OF, F(centre), F(half_size), F(facing), F(radius));
#undef OF

#define OF foe_box
static const state_shape foe_box_shape = SHAPE(OF, F(min), F(max));
#undef OF

#define OF blocker
static const state_shape blocker_shape =
    SHAPE(OF, IN(shape, prism), IN(box, foe_box), F(cost), F(stops), F(users), F(is_open), F(is_cut), PAD(unused));
#undef OF

#define OF nav_link
static const state_shape nav_link_shape =
    SHAPE(OF, F(door), F(tag), F(from), F(to), F(needs), F(ability), F(cost), F(speed), F(capacity), F(users), F(kind),
          F(is_open), F(is_one_way), PAD(unused));
#undef OF

#define OF bed
static const state_shape bed_shape = SHAPE(OF, F(since), F(awake_until), F(position), F(wake_distance));
#undef OF

#define OF nav_point
static const state_shape nav_point_shape = SHAPE(OF, F(at), F(polygon));
#undef OF

#define OF allegiance
static const state_shape allegiance_shape = SHAPE(OF, F(faction), F(free_for_all), F(exclusions));
#undef OF

#define OF body
static const state_shape body_shape =
    SHAPE(OF, F(position), F(velocity), F(facing), IN(ground, nav_point), IN(side, allegiance), F(life), F(flags));
#undef OF

#define OF actor_clock
static const state_shape actor_clock_shape = SHAPE(OF, F(now), F(next_think), F(wake_at), F(step), F(scale));
#undef OF

#define OF faction_matrix
static const state_shape faction_matrix_shape = SHAPE(OF, F(hostile), F(friendly), F(friendly_fire));
#undef OF

#define OF actor_record
static const state_shape actor_record_shape = SHAPE(OF, F(user_data), F(home), F(home_facing), F(role), F(type),
                                                    F(level), F(phase), F(dice_drawn), F(state), F(tier));
#undef OF

#define OF actor_extras
static const state_shape actor_extras_shape = SHAPE(OF, F(maker), F(died_at), F(expires_at), F(brood), F(given_brain),
                                                    F(locks), F(loadouts), F(tuning), PAD(unused));
#undef OF

#define OF held_tag
static const state_shape held_tag_shape = SHAPE(OF, F(tag), F(until));
#undef OF

#define OF world_clock
static const state_shape world_clock_shape = SHAPE(OF, F(now), F(remainder), F(seed));
#undef OF

#define OF vital
static const state_shape vital_shape =
    SHAPE(OF, F(mends_from), F(name), F(value), F(max), F(regen), F(delay), PAD(unused));
#undef OF

#define OF sense_boost
static const state_shape sense_boost_shape =
    SHAPE(OF, F(while_alive), F(until), F(range), F(memory), F(through_walls), F(life));
#undef OF

#define OF camera
static const state_shape camera_shape = SHAPE(OF, F(actor), F(position), F(direction));
#undef OF

#define OF chain_link
static const state_shape chain_link_shape = SHAPE(OF, F(previous), F(next));
#undef OF

#define OF chain
static const state_shape chain_shape = SHAPE(OF, F(first), F(last));
#undef OF

#define OF likeness
static const state_shape likeness_shape =
    SHAPE(OF, F(velocity_x), F(velocity_z), F(eye_height), F(radius), F(health), F(facing_x), F(facing_z));
#undef OF

#define OF memory
static const state_shape memory_shape =
    SHAPE(OF, F(actor), F(sensed_at), F(seen_at), F(position), IN(looks, likeness), F(suspicion), F(threat), F(life),
          F(awareness), F(reported), {"flags", offsetof(OF, reported) + 1, 1, SCALAR_U8, NULL});
#undef OF

#define OF noise
static const state_shape noise_shape =
    SHAPE(OF, F(source), F(tag), F(position), F(loudness), F(max_range), PAD(unused));
#undef OF

#define OF perception
static const state_shape perception_shape =
    SHAPE(OF, F(target), F(target_memory), F(memory_count), F(lead_kind), F(has_seen_target), F(lead_reached),
          F(watches_players), PAD(unused), F(target_since), F(within_reach_at), F(looked_at), F(suspicion),
          F(attention), F(since_look), F(detection_in));
#undef OF

#define OF concerns
static const state_shape concerns_shape =
    SHAPE(OF, F(supported), F(supported_since), F(lead_until), F(stare_until), F(wary_until), F(scared_until), F(lead),
          F(fright), F(suspect), F(lead_serial));
#undef OF

#define OF volume_effect
static const state_shape volume_effect_shape = SHAPE(OF, F(visibility), F(range), F(memory));
#undef OF

#define OF presence
static const state_shape presence_shape =
    SHAPE(OF, F(attacker), F(attacker_position), F(last_position), F(walked), F(visibility), F(buffed_visibility),
          F(is_calling), PAD(unused), IN(volumes, volume_effect));
#undef OF

#define OF foe_area
static const state_shape foe_area_shape = SHAPE(OF, F(centre), F(half_size), F(radius), F(reserved));
#undef OF

#define OF volume
static const state_shape volume_shape = SHAPE(OF, IN(area, foe_area), IN(effect, volume_effect), F(tag), F(weight));
#undef OF

#define OF pursuit
static const state_shape pursuit_shape = SHAPE(OF, F(position), F(radius), F(slot));
#undef OF

#define OF bypass
static const state_shape bypass_shape = SHAPE(OF, F(points), F(is_expected));
#undef OF

#define OF crossing
static const state_shape crossing_shape = SHAPE(OF, F(ahead), F(waited), F(kind), F(link), F(door), F(run), F(from),
                                                F(to), F(elapsed), F(seconds), F(tag), PAD(unused));
#undef OF

#define OF body_claim
static const state_shape body_claim_shape = SHAPE(OF, F(velocity), F(look_point), F(destination), F(owns_legs),
                                                  F(owns_facing), F(is_facing_locked), F(is_dashing));
#undef OF

#define OF mover
static const state_shape mover_shape = SHAPE(
    OF, F(goal), F(end), F(look_point), IN(claim, body_claim), F(speed), F(within), F(patience), F(pace),
    F(counted_locks), F(owned_locks), F(length_beyond), F(length_left), F(progress), F(stalled), F(strayed), F(ticket),
    F(status), F(gait), F(facing_mode), F(corner), F(corner_count), F(side), F(is_ordered), F(is_queued), F(is_partial),
    F(is_cut_short), F(ends_at_link), F(awaits_link), F(is_closing_in), F(has_turned_back), F(is_shoved), F(has_ended),
    F(needs_path), F(has_focus), F(bypass_left), F(bypass_tries), F(has_sought_bypass), F(is_returning), PAD(unused));
#undef OF

#define OF mover_extras
static const state_shape mover_extras_shape = SHAPE(OF, F(quiet_until), F(focus), PAD(unused));
#undef OF

#define OF provided_move
static const state_shape provided_move_shape = SHAPE(OF, F(next_look), F(asked_at), F(from), F(goal), F(ticket),
                                                     F(link_end), F(link_kind), F(is_pending), PAD(unused));
#undef OF

#define OF traffic_signal
static const state_shape traffic_signal_shape =
    SHAPE(OF, F(rank), F(urge_x), F(urge_z), F(reach), F(stalled), F(squeeze), F(role), F(is_footwork), PAD(unused));
#undef OF

#define OF steering
static const state_shape steering_shape = SHAPE(OF, F(velocity), F(facing));
#undef OF

#define OF traffic
static const state_shape traffic_shape =
    SHAPE(OF, IN(signal, traffic_signal), F(seniority), F(clear), F(thwarted), F(pause), F(carried), F(slipping),
          F(is_in_traffic), F(is_queuing), F(is_crowded_out), F(has_made_room), F(is_behind_a_fight), PAD(unused));
#undef OF

#define OF token_counts
static const state_shape token_counts_shape = SHAPE(OF, F(of));
#undef OF

#define OF account
static const state_shape account_shape =
    SHAPE(OF, F(next_start), IN(line, chain), F(pools), F(rest), IN(budget, token_counts), IN(held, token_counts),
          IN(resting, token_counts), IN(kept, token_counts), IN(reported, token_counts), F(gap_begun_by), F(target),
          F(own_budgets));
#undef OF

#define OF ledger_entry
static const state_shape ledger_entry_shape =
    SHAPE(OF, F(called_until), IN(wants, token_counts), IN(kept, token_counts), IN(leases, chain), F(own_account),
          F(waits_at));
#undef OF

#define OF lease
static const state_shape lease_shape = SHAPE(OF, F(holder), F(target), F(ends_at), IN(tokens, token_counts),
                                             F(is_resting), PAD(unused), F(pins), F(owner));
#undef OF

#define OF cooldown
static const state_shape cooldown_shape = SHAPE(OF, F(ready_at), F(ability), PAD(unused));
#undef OF

#define OF buff_effect
static const state_shape buff_effect_shape =
    SHAPE(OF, F(speed), F(damage), F(damage_taken), F(visibility), F(aggression));
#undef OF

#define OF buff
static const state_shape buff_shape = SHAPE(OF, F(until), F(ability), IN(factors, buff_effect));
#undef OF

#define OF defender
static const state_shape defender_shape =
    SHAPE(OF, F(reels_until), F(stunned_until), F(launched_until), F(row_until), F(poise_safe_until),
          F(strikes_back_until), F(guard_until), F(raise_at), F(armour), F(reeling_serial), F(reeling), F(row),
          F(threshold), F(buff_count), PAD(unused));
#undef OF

#define OF fighter
static const state_shape fighter_shape =
    SHAPE(OF, F(action), F(pause_until), F(retry_at), F(roll_at), F(resolved_until), F(unseen_at), F(waits_for),
          F(ended_at), F(ended), IN(runs, chain), IN(windows, chain), IN(sockets, chain), F(last_ability), F(starts),
          F(damage), F(power), F(repeats), F(verdict), F(last_end), F(was_called), F(turns_kept), PAD(unused));
#undef OF

#define OF flight_counts
static const state_shape flight_counts_shape = SHAPE(OF, F(in_flight), F(launched), F(zones));
#undef OF

#define OF hit_source
static const state_shape hit_source_shape =
    SHAPE(OF, F(actor), F(ability), F(origin), IN(side, allegiance), F(hits_allies), PAD(unused));
#undef OF

#define OF projectile
static const state_shape projectile_shape = SHAPE(OF, IN(source, hit_source), F(target), F(position), F(velocity),
                                                  F(damage), F(radius), F(burst), F(gravity), F(time_left), F(serial));
#undef OF

#define OF beam_state
static const state_shape beam_state_shape =
    SHAPE(OF, F(victim), F(contact), F(aimless), F(direction), F(length), F(radius), PAD(unused));
#undef OF

#define OF ability_run
static const state_shape ability_run_shape =
    SHAPE(OF, F(user), F(target), F(lease), F(window), F(window_from), IN(beam, beam_state), F(started), F(played),
          F(hold_at), F(waited), F(aim), F(aim_velocity), F(last_position), F(last_facing), F(dash_velocity),
          F(dash_end), F(aim_height), F(ability), F(pauses), F(is_strike_back), F(is_animated), F(owns_lock),
          F(is_unlocked), F(is_leaping), F(is_guarding), PAD(unused));
#undef OF

#define OF weapon_socket
static const state_shape weapon_socket_shape =
    SHAPE(OF, F(owner), F(name), F(only_tag), F(never_tag), F(radius), F(base), F(tip), F(last_base), F(last_tip),
          F(actor), F(is_placed), F(was_placed), PAD(unused));
#undef OF

#define OF difficulty
static const state_shape difficulty_shape = SHAPE(OF, F(aim), F(reaction_time), F(budgets), F(aggression));
#undef OF

#define OF combat_tone
static const state_shape combat_tone_shape = SHAPE(OF, F(name), IN(scales, difficulty));
#undef OF

#define OF touch
static const state_shape touch_shape = SHAPE(OF, F(actor), F(at));
#undef OF

#define OF hit_window
static const state_shape hit_window_shape =
    SHAPE(OF, F(actor), F(run), F(payload), F(closes_at), F(rehit), F(ignored), F(sockets), F(ability), F(damage),
          F(falloff), F(max_targets), F(spent), F(touched), F(is_new), F(is_stopped), PAD(unused));
#undef OF

#define OF zone
static const state_shape zone_shape =
    SHAPE(OF, IN(source, hit_source), F(next_at), F(until), F(period), F(position), F(damage), F(radius), PAD(unused));
#undef OF

#define OF duty
static const state_shape duty_shape =
    SHAPE(OF, F(route), F(strayed_at), F(settled_until), F(left_at), F(stop), F(last_stop), F(serial), F(seat),
          F(is_assigned), F(is_going_back), F(has_settled), PAD(unused));
#undef OF

#define OF duty_goal
static const state_shape duty_goal_shape =
    SHAPE(OF, F(other), F(leader), F(position), F(radius), F(kind), F(seat), F(is_in_the_way), PAD(unused));
#undef OF

#define OF foe_query_point
static const state_shape foe_query_point_shape = SHAPE(OF, F(position), F(score), F(dropped_by), F(is_picked));
#undef OF

#define OF query_totals
static const state_shape query_totals_shape = SHAPE(OF, F(points_kept), F(points_held), F(budget));
#undef OF

#define OF viewpoint
static const state_shape viewpoint_shape = SHAPE(OF, F(actor), F(position), F(facing), F(eye_height), F(exists));
#undef OF

#define OF query_answer
static const state_shape query_answer_shape =
    SHAPE(OF, F(time), F(first_point), F(position), F(score), F(query), F(ticket), F(tried), F(passed), F(is_found),
          F(fell_back), F(is_latest), PAD(unused));
#undef OF

#define OF query_request
static const state_shape query_request_shape =
    SHAPE(OF, IN(target, viewpoint), IN(answer, query_answer), F(place), F(query), F(ticket), F(status), F(reserves),
          F(fell_back), PAD(unused));
#undef OF

#define OF route
static const state_shape route_shape = SHAPE(OF, F(seats), F(name), F(first), F(count), F(is_spline));
#undef OF

#define OF spot
static const state_shape spot_shape =
    SHAPE(OF, F(position), F(has_position), PAD(unused), F(keepers), F(owner), F(is_reserved));
#undef OF

#define OF foe_stop
static const state_shape foe_stop_shape =
    SHAPE(OF, IN(area, foe_area), F(actor), F(facing), F(cue), F(wait), F(has_wait), F(reserved));
#undef OF

#define OF routine
static const state_shape routine_shape = SHAPE(OF, F(run), F(wake_at), F(ability), PAD(unused));
#undef OF

#define OF casting
static const state_shape casting_shape = SHAPE(OF, F(target), F(local), F(has_vacancy), F(redeal_at));
#undef OF

#define OF foe_hit
static const state_shape foe_hit_shape =
    SHAPE(OF, F(source), F(causer), F(payload), F(point), F(direction), F(ability), F(socket), F(part), F(surface),
          F(type), F(tag), F(amount), F(poise), F(guard), F(flags), PAD(reserved));
#undef OF

#define OF hit
static const state_shape hit_shape = SHAPE(OF, IN(blow, foe_hit), F(window), F(victim), F(origin), IN(side, allegiance),
                                           F(reeling), F(is_settled), F(parry_stagger));
#undef OF

#define OF held_hit
static const state_shape held_hit_shape = SHAPE(OF, IN(waiting, hit), F(expires_at), F(turn), F(is_overtaken));
#undef OF

#define OF spawner
static const state_shape spawner_shape =
    SHAPE(OF, IN(area, foe_area), F(route), F(interval), F(next_at), F(facing), F(type), F(faction), F(tier), F(level),
          F(flags), F(start), F(count), F(max_alive), F(spawned), F(alive), F(dice_drawn), F(is_cleared), PAD(unused));
#undef OF

#define OF trigger_state
static const state_shape trigger_state_shape =
    SHAPE(OF, F(due_at), F(over_at), F(attacker), F(ability), F(priority), F(ready_at));
#undef OF

#define OF own_setting
static const state_shape own_setting_shape = SHAPE(OF, F(path), F(value));
#undef OF

#define OF tuning
static const state_shape tuning_shape = SHAPE(OF, IN(settings, own_setting));
#undef OF

#define OF game_hooks
const state_shape foe_hooks_shape = SHAPE(OF, F(casts_rays), F(picks_points), F(classifies), F(adjusts),
                                          F(judges_swings), F(navigates), F(walks), F(slides), F(tells_reachable));
#undef OF

// What follows the actor is the union of the public API, whose layout never changes.
#define OF foe_event
const state_shape foe_event_shape =
    SHAPE(OF, F(kind), PAD(reserved), F(time), F(actor), F(user_data), SAVED_AS(OF, padding, "details"));
#undef OF

static const struct {
    const char* name;
    const state_shape* shape;
} arrays[] = {
    {"space.blockers", &blocker_shape},
    {"space.links", &nav_link_shape},
    {"actor.beds", &bed_shape},
    {"actor.bodies", &body_shape},
    {"actor.clocks", &actor_clock_shape},
    {"actor.extras", &actor_extras_shape},
    {"actor.factions", &faction_matrix_shape},
    {"actor.rare_vitals", &vital_shape},
    {"actor.records", &actor_record_shape},
    {"actor.tags", &held_tag_shape},
    {"actor.time", &world_clock_shape},
    {"actor.vitals", &vital_shape},
    {"actor.warned", &foe_scalar_shapes[SCALAR_U64]},
    {"actor.world_tags", &held_tag_shape},
    {"sense.boosts", &sense_boost_shape},
    {"sense.camera_count", &foe_scalar_shapes[SCALAR_U32]},
    {"sense.cameras", &camera_shape},
    {"sense.concerns", &concerns_shape},
    {"sense.hunter_links", &chain_link_shape},
    {"sense.hunters", &chain_shape},
    {"sense.memories", &memory_shape},
    {"sense.noise_count", &foe_scalar_shapes[SCALAR_U32]},
    {"sense.noises", &noise_shape},
    {"sense.perceptions", &perception_shape},
    {"sense.presences", &presence_shape},
    {"sense.volumes", &volume_shape},
    {"motion.bypasses", &bypass_shape},
    {"motion.corners", &nav_point_shape},
    {"motion.crossings", &crossing_shape},
    {"motion.extras", &mover_extras_shape},
    {"motion.movers", &mover_shape},
    {"motion.only_corners", &nav_point_shape},
    {"motion.path_budget", &foe_scalar_shapes[SCALAR_U32]},
    {"motion.provided", &provided_move_shape},
    {"motion.pursuits", &pursuit_shape},
    {"motion.queue", &chain_shape},
    {"motion.queue_links", &chain_link_shape},
    {"motion.signals", &traffic_signal_shape},
    {"motion.steerings", &steering_shape},
    {"motion.traffic", &traffic_shape},
    {"ledger.accounts", &account_shape},
    {"ledger.entries", &ledger_entry_shape},
    {"ledger.lease_links", &chain_link_shape},
    {"ledger.leases", &lease_shape},
    {"ledger.line_links", &chain_link_shape},
    {"combat.buffs", &buff_shape},
    {"combat.cooldowns", &cooldown_shape},
    {"combat.defenders", &defender_shape},
    {"combat.fighters", &fighter_shape},
    {"combat.flight", &flight_counts_shape},
    {"combat.projectiles", &projectile_shape},
    {"combat.run_links", &chain_link_shape},
    {"combat.runs", &ability_run_shape},
    {"combat.socket_links", &chain_link_shape},
    {"combat.sockets", &weapon_socket_shape},
    {"combat.tone", &combat_tone_shape},
    {"combat.touches", &touch_shape},
    {"combat.window_links", &chain_link_shape},
    {"combat.windows", &hit_window_shape},
    {"combat.zones", &zone_shape},
    {"tactics.duties", &duty_shape},
    {"tactics.goals", &duty_goal_shape},
    {"tactics.modes", &foe_scalar_shapes[SCALAR_U8]},
    {"tactics.points", &foe_query_point_shape},
    {"tactics.query_totals", &query_totals_shape},
    {"tactics.queue", &chain_shape},
    {"tactics.queue_links", &chain_link_shape},
    {"tactics.requests", &query_request_shape},
    {"tactics.routes", &route_shape},
    {"tactics.spots", &spot_shape},
    {"tactics.stop_count", &foe_scalar_shapes[SCALAR_U32]},
    {"tactics.stops", &foe_stop_shape},
    {"brain.routines", &routine_shape},
    {"world.castings", &casting_shape},
    {"world.held_hits", &held_hit_shape},
    {"world.hibernates", &foe_scalar_shapes[SCALAR_U32]},
    {"world.spawners", &spawner_shape},
    {"world.triggers", &trigger_state_shape},
    {"world.tunings", &tuning_shape},
};

const state_shape* foe_saved_shape(const state_array* array)
{
    if (array->is_cache) return NULL;
    if (array->part) return array->used ? &foe_scalar_shapes[SCALAR_U32] : &slot_counts_shape;
    for (size_t i = 0; i < COUNT_OF(arrays); i++) {
        if (strcmp(arrays[i].name, array->name) == 0) return arrays[i].shape;
    }
    return NULL;
}
