// Seeing why: what an agent is doing, what its brain asked, and how it scored its choices.
//
// Everything here only reads, calls none of the game's nodes, and works on a replay. Text in a result lasts as long as
// the world keeps its catalogue. A function that returns a count writes the first `capacity`, and returns 0 for a
// stale id.
#pragma once

#include <foeman/fields.h>

/// Makes the world note what agents ask and are refused, which takes about 4 kB for each that thinks. It changes no
/// result. Without it the functions here still work, but know nothing of the past. A copy or a load clears the notes.
FOE_API foe_status foe_world_set_inspection(foe_world* world, bool is_on);

/// What to call an actor, or null for its type and its slot. The text need only last until the next call.
typedef const char* foe_namer(void* context, foe_actor actor);

/// A few sentences: what it is doing, and what holds it back. `namer` may be null. The text is cut to fit, and is
/// always terminated; 512 bytes is ample.
FOE_API foe_status foe_actor_explain(const foe_world* world, foe_actor actor, foe_namer* namer, void* context,
                                     char* text, size_t size);

typedef enum foe_answer { FOE_ANSWER_NOT_ASKED, FOE_ANSWER_NO, FOE_ANSWER_YES } foe_answer;

/// A row of a brain's outline. Subtrees are written out, and each decorator has a row above what it decorates.
typedef struct foe_node_info {
    const char* kind;      ///< A task's or a service's own name; `selector`, `guard`, `state`, `transition` and so on.
    const char* label;     ///< Its `name`, or the state that a transition leads to. May be null.
    const char* condition; ///< In words. May be null.
    foe_file_place place;
    int32_t depth;
    foe_answer answer;   ///< The latest that its condition gave.
    float cooldown_left; ///< In seconds.
    uint32_t is_running;
    uint32_t reserved[2];
} foe_node_info;

/// The rows are the same for as long as the agent has the same brain, type and catalogue.
FOE_API int foe_actor_nodes(const foe_world* world, foe_actor actor, foe_node_info* nodes, int capacity);

/// The names to give to foe_actor_read_key: of its brain's own keys, or else of the built-in ones.
FOE_API int foe_actor_keys(const foe_world* world, foe_actor actor, bool built_in, foe_name* keys, int capacity);

/// Those of its type and its loadouts too. foe_catalogue_text knows the text of any that the definitions mention.
FOE_API int foe_actor_tags(const foe_world* world, foe_actor actor, foe_name* tags, int capacity);

typedef enum foe_term_kind {
    FOE_TERM_ADDS,
    FOE_TERM_MULTIPLIES, ///< All that came before it.
    FOE_TERM_GATE,       ///< 1 if it passed, and 0 if it vetoed. What follows a veto is not asked.
} foe_term_kind;

typedef struct foe_option_term {
    const char* label;
    foe_term_kind kind;
    float value;
} foe_option_term;

#define FOE_MAX_TERMS 12

/// An ability that it might use, or an actor that it might fight.
typedef struct foe_option {
    foe_actor target;
    foe_name ability;
    float score;
    double time;        ///< When it was scored, on the world's clock.
    const char* hitch;  ///< Why it cannot be chosen now, such as "cooling down"; or null.
    uint32_t is_chosen; ///< It is the target, or the ability in use.
    int32_t term_count; ///< Zero if it has not been scored. Terms past FOE_MAX_TERMS count, but are not listed.
    foe_option_term terms[FOE_MAX_TERMS];
    uint32_t reserved[2];
} foe_option;

/// Each foe that it remembers, as it would be scored now.
FOE_API int foe_actor_target_options(const foe_world* world, foe_actor actor, foe_option* options, int capacity);

/// Each of its abilities, as its brain last scored it.
FOE_API int foe_actor_ability_options(const foe_world* world, foe_actor actor, foe_option* options, int capacity);
