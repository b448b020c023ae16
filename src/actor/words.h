// The stock states, and the other words that the systems use in events. Every catalogue can turn these back into text.
#pragma once

#include <foeman/base.h>

// Highest priority first. The systems set the first three families, and they override the brain.
#define STOCK_STATES(X)                                                                                                \
    X(DEAD, "dead")                                                                                                    \
    X(TRANSITION, "transition")                                                                                        \
    X(FLINCH, "reaction.flinch")                                                                                       \
    X(STAGGER, "reaction.stagger")                                                                                     \
    X(STUNNED, "reaction.stunned")                                                                                     \
    X(LAUNCHED, "reaction.launched")                                                                                   \
    X(DOWN, "reaction.downed")                                                                                         \
    X(SCARED, "scared")                                                                                                \
    X(ALERT, "combat.alert")                                                                                           \
    X(CHASE, "combat.chase")                                                                                           \
    X(HOLD, "combat.hold")                                                                                             \
    X(REPOSITION, "combat.reposition")                                                                                 \
    X(ATTACK, "combat.attack")                                                                                         \
    X(RECOVERY, "combat.recovery")                                                                                     \
    X(INVESTIGATE, "investigate")                                                                                      \
    X(SEARCH, "search")                                                                                                \
    X(RETURN, "return")                                                                                                \
    X(FOLLOW, "follow")                                                                                                \
    X(DEFEND, "defend")                                                                                                \
    X(PATROL, "patrol")                                                                                                \
    X(PASSIVE, "passive")

#define REASONS(X)                                                                                                     \
    X(KILLED, "killed")                                                                                                \
    X(REVIVED, "revived")                                                                                              \
    X(REMOVED, "removed")                                                                                              \
    X(WAS_STUNNED, "stunned")                                                                                          \
    X(DOWNED, "downed")                                                                                                \
    X(RECOVERED, "recovered")                                                                                          \
    X(NOTHING_TO_DO, "nothing to do")                                                                                  \
    X(PAUSED, "paused")                                                                                                \
    X(NO_BRAIN, "no brain")                                                                                            \
    X(DAMAGED, "damaged")                                                                                              \
    X(WEIGHT, "weight")                                                                                                \
    X(DETECTED, "detected")                                                                                            \
    X(BETTER_TARGET, "better target")                                                                                  \
    X(OUT_OF_REACH, "out of reach")                                                                                    \
    X(LOST_SIGHT, "lost sight")                                                                                        \
    X(TARGET_DIED, "target died")                                                                                      \
    X(TARGET_DOWNED, "target downed")                                                                                  \
    X(TARGET_REMOVED, "target removed")                                                                                \
    X(NO_LONGER_A_FOE, "no longer a foe")                                                                              \
    X(LEASHED, "leashed")                                                                                              \
    X(FRIGHTENED, "frightened")                                                                                        \
    X(HIBERNATION, "hibernation")                                                                                      \
    X(NO_PLAYER_NEAR, "no player near")                                                                                \
    X(PLAYER_NEAR, "player near")                                                                                      \
    X(GAME, "the game")                                                                                                \
    X(SHOT_NEAR, "shot near")                                                                                          \
    X(HUNTED, "hunted")                                                                                                \
    X(SENSES_CHANGED, "senses changed")                                                                                \
    X(SIGHT, "sight")                                                                                                  \
    X(NOISE, "noise")                                                                                                  \
    X(DAMAGE, "damage")                                                                                                \
    X(ALLY_ATTACKED, "ally_attacked")                                                                                  \
    X(BODY, "body")                                                                                                    \
    X(CALL, "call")                                                                                                    \
    X(TOLD, "alert")                                                                                                   \
    X(HEALTH, "health")                                                                                                \
    X(POISE, "poise")                                                                                                  \
    X(GUARD, "guard")                                                                                                  \
    X(WAS_HIT, "hit")                                                                                                  \
    X(POISE_BROKEN, "poise broken")                                                                                    \
    X(GUARD_BROKEN, "guard broken")                                                                                    \
    X(PARRIED, "parried")                                                                                              \
    X(WAS_LAUNCHED, "launched")                                                                                        \
    X(NEAREST, "nearest")                                                                                              \
    X(FIND_PATHS, "find_paths")                                                                                        \
    X(WALK, "walk")                                                                                                    \
    X(SLIDE, "slide")                                                                                                  \
    X(LANDED, "landed")                                                                                                \
    X(NEW_PHASE, "new phase")                                                                                          \
    X(RESET, "reset")                                                                                                  \
    X(WAITER, "waiter")                                                                                                \
    X(GROUND, "ground")

typedef enum word {
#define X(identifier, text) WORD_##identifier,
    STOCK_STATES(X) REASONS(X)
#undef X
        WORD_COUNT
} word;

const char* foe_word_text(word which);
foe_name foe_word_name(word which);
