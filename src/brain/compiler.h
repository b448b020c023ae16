// What the parts of the compiler share.
//
// It makes one pass over the document, and inlines each subtree where it meets it. Like the loader, it does not stop
// at a fault: it reports it, emits something harmless, and goes on. Only a passed limit or a lack of memory makes it
// give up, after which every part returns at once, so that a brain which would explode is refused quickly.
#pragma once

#include "brain/program.h"

typedef struct compiler {
    foe_checker* loader;
    arena* memory; ///< The loader's, for what the brain keeps.
    arena scratch;
    const brain_vocabulary* vocabulary;
    const brain_library* library;
    int brain_index; ///< Of the root. An appraisal has no library, and says where it is in `place`.
    foe_file_place place;
    const foe_map* replacements; ///< Or null.

    buffer nodes, sources, tests, literals, keys, leaves, events, mentions;
    buffer tags;    ///< The text of each that was met.
    buffer lasting; ///< The start of an agent's memory, as it is at first.
    buffer words;   ///< Candidates for a suggestion.
    uint32_t inbox;
    uint64_t fingerprint;
    int subtree_count, transition_count;
    int condition_count; ///< The parts of conditions visited so far, sound or not.
    int action_depth;    ///< How many of the states' `enter` and `exit` lists are being compiled.
    int errors_before;
    bool is_faulty, has_given_up;
} compiler;

/// A key, as the text of one brain sees it.
typedef struct visible_key {
    const char* text;
    operand at;
    foe_name name;          ///< On the blackboard. Zero if the key is read-only.
    const foe_field* field; ///< Of a fact or a setting.
    bool is_faulty;         ///< Its declaration was wrong, so its uses say nothing more.
} visible_key;

/// One use of a brain: as the root, or inlined into `caller`.
typedef struct key_scope {
    const struct key_scope* caller;
    int brain_index;
    const visible_key* keys;
    int key_count;
    const key_list* named;    ///< The same keys, for the brain to keep.
    const char* replaced_tag; ///< If it stands in for a tagged node.
} key_scope;

/// Takes a diagnostic code without its prefix, a place, and a format with its arguments.
#define REPORT(self, code, ...)                                                                                        \
    ((self)->is_faulty = true, foe_loader_report((self)->loader, DIAGNOSTIC_##code, __VA_ARGS__))

static inline bool is_absent(const foe_data* data)
{
    return !data || data->kind == DATA_NULL;
}

/// The entry of a map, or null.
static inline const foe_data* entry_of(const foe_data* data, const char* key)
{
    return data && data->kind == DATA_MAP ? foe_data_find(data, key) : NULL;
}

/// Where a list is wanted, one item may stand for it.
static inline int item_count(const foe_data* data)
{
    if (is_absent(data)) return 0;
    return data->kind == DATA_LIST ? data->count : 1;
}

static inline const foe_data* item_at(const foe_data* data, int index)
{
    return data->kind == DATA_LIST ? data->entries[index].value : data;
}

/// The key that a `$key` names, or null if `data` is anything else.
static inline const char* reference_in(const foe_data* data)
{
    return data && data->kind == DATA_SCALAR && data->text[0] == '$' ? data->text + 1 : NULL;
}

// compiler.c

/// False if the load has run out of memory, which may have left holes in its data. Otherwise it must be closed.
bool foe_compiler_open(compiler* self, foe_checker* loader, const brain_vocabulary* vocabulary);
void foe_compiler_close(compiler* self);

/// Gives `program` what its conditions and the design checks need, and returns false if anything has gone wrong since
/// the compiler opened.
bool foe_compiler_keep_conditions(compiler* self, brain* program);

// These four give up if memory runs out, and then return null.
void* foe_compiler_scratch(compiler* self, size_t count, size_t size);
void* foe_compiler_allocate(compiler* self, size_t count, size_t size);
void* foe_compiler_keep(compiler* self, const void* bytes, size_t size);
void* foe_compiler_extend(compiler* self, buffer* array, size_t size);

/// Adds `size` zeroed bytes, aligned for a value of that size, to `lasting` or `literals`. Returns their offset.
uint32_t foe_compiler_reserve(compiler* self, buffer* bytes, size_t size);

/// Reports that the brain has more than `limit` of `what`, and gives up.
void foe_compiler_refuse_size(compiler* self, int limit, const char* what);

/// Where the agent's event_inbox is. The first call makes room for it.
uint32_t foe_compiler_inbox(compiler* self);

/// Notes that the brain listens for an event.
void foe_compiler_listen(compiler* self, foe_name event, foe_file_place place);

void foe_compiler_mention(compiler* self, brain_mention mention);

/// The executor's own or the host's. Null if there is none.
const node_type* foe_compiler_find_type(const compiler* self, const char* name, node_role role);

/// Gather candidates, for the next foe_compiler_report_unknown to choose among.
void foe_compiler_suggest(compiler* self, const char* word);
void foe_compiler_suggest_types(compiler* self, node_role role);
void foe_compiler_report_unknown(compiler* self, diagnostic_code code, foe_file_place place, const char* what,
                                 const char* text);

/// If `name` is a leaf of some other role than `wanted`, reports that and returns true.
bool foe_compiler_report_wrong_role(compiler* self, const char* name, node_role wanted, foe_file_place place);

// compile_keys.c

/// Gives `scope` the keys that `declarations` lists. `mapping`, which may be null, is what its caller says of them.
void foe_keys_declare(compiler* self, key_scope* scope, const foe_data* declarations, const foe_data* mapping);

/// A brain's own key comes first, so that a new fact or setting never changes what a file means.
bool foe_keys_find(compiler* self, const key_scope* scope, const char* text, visible_key* key);
void foe_keys_suggest(compiler* self, const key_scope* scope);

/// The facts, the settings and, if the brain has events, their payload.
key_list foe_keys_list_built_in(compiler* self);

/// Each finds a key for one purpose, or reports why it cannot and returns false.
bool foe_keys_require(compiler* self, const key_scope* scope, const char* text, foe_file_place place, visible_key* key);
bool foe_keys_require_writable(compiler* self, const key_scope* scope, const char* text, foe_file_place place,
                               visible_key* key);
bool foe_keys_require_feeding(compiler* self, const key_scope* scope, const char* text, foe_file_place place,
                              const foe_field* wanted, visible_key* key);

/// Reads `data` as a value of the field's kind into the bank of literals. Null data is zero.
operand foe_keys_literal(compiler* self, const foe_field* field, const foe_data* data);

/// False for a word that would be read as a literal or an operator.
bool foe_keys_is_valid_name(const char* text);

// compile_settings.c

typedef enum bindable { BIND_NUMBERS, BIND_ANYTHING } bindable;

/// Reads a record in which settings may be `$key`. `data` may be null, or a bare value for the first field; `place` is
/// where the record would be. The result has no type, and null settings if memory ran out.
leaf_call foe_settings_read(compiler* self, const key_scope* scope, const foe_table* table, const foe_data* data,
                            foe_file_place place, bindable what);

/// The same for a leaf of that type.
leaf_call foe_settings_read_leaf(compiler* self, const key_scope* scope, const node_type* type, const foe_data* data,
                                 foe_file_place place);

/// The service or scorer that `data` names, alone or in a map with keys of the table `beside`. `*entry` is then its
/// name and settings. Null, with the fault reported, if there is none.
const node_type* foe_settings_find_leaf(compiler* self, const foe_data* data, node_role role, const foe_table* beside,
                                        data_entry* entry);

/// The int or float at `offset` in a record that was read.
quantity foe_settings_quantity(const leaf_call* record, size_t offset, foe_field_kind kind);

/// The table's field of that name, or null.
const foe_field* foe_settings_field(const foe_table* table, const char* name);

/// Those entries of `data` that the table describes, as a map. It is empty if `data` is no map.
foe_data foe_settings_select(compiler* self, const foe_table* table, const foe_data* data);

// compile_condition.c and compile_comparison.c

/// Returns the first test. `*words` is the condition as a person would read it, in the loader's arena.
test_target foe_condition_compile(compiler* self, const key_scope* scope, const foe_data* data, const char** words);

typedef enum comparison {
    COMPARE_NOTHING, ///< There is only a left side.
    COMPARE_LESS,
    COMPARE_AT_MOST,
    COMPARE_MORE,
    COMPARE_AT_LEAST,
    COMPARE_EQUAL,
    COMPARE_UNEQUAL,
    COMPARE_WITHIN,
} comparison;

enum { LONGEST_TERM = 127 };

typedef struct term {
    char text[LONGEST_TERM + 1];
    bool is_key, is_literal; ///< It had a `$`, or quotes. With neither, it could be either.
} term;

/// A condition written as a string: `[not] left [operator right]`.
typedef struct clause {
    bool is_negated;
    comparison how;
    term left, right;
    foe_file_place place;
} clause;

/// Each fills in the test's operation and operands, and swaps its targets if that is how to get the wanted answer.
void foe_comparison_compile(compiler* self, const key_scope* scope, const clause* text, condition_test* test);
void foe_truth_compile(compiler* self, const visible_key* key, foe_file_place place, condition_test* test);

static inline void negate_test(condition_test* test)
{
    test_target if_true = test->if_true;
    test->if_true = test->if_false;
    test->if_false = if_true;
}

// compile_scorers.c

/// Reads a list of scorers, or one, or nothing.
void foe_scorers_compile(compiler* self, const key_scope* scope, const foe_data* data, option* result);

// compile_nodes.c, compile_decorators.c, compile_subtrees.c and compile_machine.c

/// What a node takes from those above it.
typedef struct node_context {
    const key_scope* scope;
    foe_name state, reason;
    int depth;
    option* option; ///< Where to put what it is worth, if it is a child of `random` or `utility`.
    bool is_scored; ///< It is a child of `utility`.
} node_context;

static inline int emitted_count(const compiler* self)
{
    return (int)(self->nodes.size / sizeof(brain_node));
}

/// Emits a node with its decorators and its children. Only a root may have a brain's `keys` and `data`.
void foe_nodes_compile(compiler* self, node_context context, const foe_data* data, bool is_root);

/// Goes one level down. Returns false if the compiler has given up.
bool foe_nodes_descend(compiler* self, node_context* context);

/// Stands in for a node that is wrong, so that faults count against the limit on nodes too.
void foe_nodes_emit_placeholder(compiler* self, node_context context);

/// Adds a node, and makes `context` that of its children. Returns false if the compiler has given up.
bool foe_nodes_emit(compiler* self, node_context* context, brain_node node, node_source source);

/// Emits the decorators that are written in `data`, outermost first. Returns the node's label, or null.
const char* foe_decorators_compile(compiler* self, node_context* context, const foe_data* data);

/// Makes `state` that of the nodes beneath `context`.
void foe_decorators_read_state(compiler* self, node_context* context, const char* state, foe_file_place place);

/// Emits the compiler's brain, and with it all the others that it uses.
void foe_subtrees_compile_root(compiler* self);

/// If `data` has a tag that is to be replaced, emits the replacement and returns true.
bool foe_subtrees_replace(compiler* self, node_context context, const foe_data* data, node_source source);

/// True if some brain or type uses the compiler's brain as a part.
bool foe_subtrees_root_is_part(const compiler* self);

/// Each emits what one key of a node says that it is.
void foe_subtree_compile(compiler* self, node_context context, const data_entry* body, node_source source);
void foe_machine_compile(compiler* self, node_context context, const data_entry* body, node_source source);

// layout.c

/// Gives each selector its watches and each node its memory, and tells `program` the sizes.
void foe_layout_nodes(compiler* self, brain* program);

// shortcuts.c

/// Gives a shortcut to each task that can have one. The nodes must have been laid out.
void foe_shortcuts_find(compiler* self);
