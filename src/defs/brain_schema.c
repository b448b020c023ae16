// A node, a service, a scorer and a condition are all written alike: a leaf's name alone, or a map with one key that
// says what it is and others beside it. A game's own leaf can have any name, so where those are allowed, an unknown key
// is a fault only if the map has a known one that says what it is.
#include "defs/brain_schema.h"

#include "actor/words.h"
#include "brain/syntax.h"
#include "combat/ability.h"
#include "defs/leaf_list.h"
#include "schema/tables.h"
#include "tactics/query.h"

/// One way of writing a leaf.
typedef struct leaf_form {
    const char* name;
    node_role role;
    const foe_table* bodies;    ///< What it can be, other than a leaf. May be null.
    const foe_table* beside[2]; ///< Either may be null.
} leaf_form;

static const foe_field logic_fields[] = {
    {.name = "all", .kind = FOE_FIELD_DATA, .help = "Every one of these conditions holds."},
    {.name = "any", .kind = FOE_FIELD_DATA, .help = "At least one of these conditions holds."},
    {.name = "not", .kind = FOE_FIELD_DATA, .help = "This condition does not hold."},
};
static const foe_table logic_table = {FOE_TABLE(const foe_data*, logic_fields)};

static const leaf_form leaf_forms[] = {
    {"brain.root", NODE_TASK, &foe_body_table, {&foe_decorators_table, &foe_brain_table}},
    {"brain.node", NODE_TASK, &foe_body_table, {&foe_decorators_table}},
    {"brain.service", NODE_SERVICE, NULL, {&foe_service_table}},
    {"brain.scorer", NODE_SCORER, NULL, {&foe_scorer_table}},
    {"brain.condition", NODE_CONDITION, &logic_table, {NULL}},
    {"brain.gate", NODE_CONDITION, &logic_table, {&foe_gate_table}},
};

/// Each is a list of the other, or one alone.
static const char* const list_forms[][2] = {
    {"brain.nodes", "brain.node"},
    {"brain.services", "brain.service"},
    {"brain.scorers", "brain.scorer"},
    {"brain.gates", "brain.gate"},
};

static const struct {
    const foe_table* table;
    const char* row;
    const char* form;
} row_forms[] = {
    {&foe_body_table, "selector", "brain.nodes"},
    {&foe_body_table, "sequence", "brain.nodes"},
    {&foe_body_table, "random", "brain.nodes"},
    {&foe_decorators_table, "if", "brain.condition"},
    {&foe_decorators_table, "services", "brain.services"},
    {&foe_decorators_table, "scorers", "brain.scorers"},
    {&foe_brain_table, "keys", "brain.keys"},
    {&foe_parallel_table, "main", "brain.node"},
    {&foe_parallel_table, "background", "brain.node"},
    {&foe_subtree_table, "keys", "brain.values"},
    {&foe_state_table, "enter", "brain.nodes"},
    {&foe_state_table, "do", "brain.node"},
    {&foe_state_table, "exit", "brain.nodes"},
    {&foe_transition_table, "if", "brain.condition"},
    {&foe_utility_table, "options", "brain.nodes"},
    {&foe_scorer_table, "if", "brain.condition"},
    {&foe_gate_table, "if", "brain.condition"},
    {&logic_table, "all", "brain.condition"},
    {&logic_table, "any", "brain.condition"},
    {&logic_table, "not", "brain.condition"},
    {&foe_ability_table, "gates", "brain.gates"},
    {&foe_ability_table, "scorers", "brain.scorers"},
    {&foe_query_test_table, "gates", "brain.gates"},
    {&foe_query_test_table, "scorers", "brain.scorers"},
};

static const char* form_of(const foe_table* table, const foe_field* row)
{
    if (row->shape == FOE_SHAPE_MAP && strcmp(row->name, "brains") == 0) return "brain.root";
    for (size_t i = 0; i < COUNT_OF(row_forms); i++) {
        if (row_forms[i].table == table && strcmp(row_forms[i].row, row->name) == 0) return row_forms[i].form;
    }
    return NULL;
}

static void put_referring(schema_writer* writer, const char* key, const char* definition)
{
    foe_json_begin_object(&writer->json, key);
    foe_schema_put_reference(writer, definition);
    foe_json_end_object(&writer->json);
}

static void put_row_names(json_writer* json, const foe_table* table)
{
    for (int i = 0; table && i < table->field_count; i++) foe_json_text(json, NULL, foe_table_row(table, i).name);
}

static void put_leaf_names(json_writer* json, const brain_vocabulary* vocabulary, node_role role)
{
    const node_type* type = NULL;
    for (int cursor = 0; (type = next_leaf(vocabulary, role, &cursor)) != NULL;) foe_json_text(json, NULL, type->name);
}

static void put_properties(schema_writer* writer, const brain_vocabulary* vocabulary, const leaf_form* form)
{
    foe_json_begin_object(&writer->json, "properties");
    foe_schema_put_rows(writer, form->bodies);
    for (size_t i = 0; i < COUNT_OF(form->beside); i++) foe_schema_put_rows(writer, form->beside[i]);
    const node_type* type = NULL;
    for (int cursor = 0; (type = next_leaf(vocabulary, form->role, &cursor)) != NULL;) {
        foe_json_begin_object(&writer->json, type->name);
        if (type->help) foe_json_text(&writer->json, "description", type->help);
        if (type == &foe_set_task || type == &foe_set_service) {
            foe_schema_put_reference(writer, "brain.values");
        } else {
            foe_schema_put_settings(writer, type->settings);
        }
        foe_json_end_object(&writer->json);
    }
    foe_json_end_object(&writer->json);
}

/// Allows an unknown key in a map that no known key has defined, unless it holds nodes, as a misspelt `selector` does.
static void allow_other_leaves(json_writer* json, const brain_vocabulary* vocabulary, const leaf_form* form)
{
    foe_json_literal(json, "additionalProperties",
                     "{\"not\": {\"type\": \"array\", \"contains\": {\"type\": \"object\"}}}");
    foe_json_begin_object(json, "if");
    foe_json_begin_object(json, "propertyNames");
    foe_json_begin_object(json, "not");
    foe_json_begin_list(json, "enum");
    put_row_names(json, form->bodies);
    put_leaf_names(json, vocabulary, form->role);
    foe_json_end_list(json);
    foe_json_end_object(json);
    foe_json_end_object(json);
    foe_json_end_object(json);

    foe_json_begin_object(json, "else");
    foe_json_begin_object(json, "propertyNames");
    foe_json_begin_list(json, "enum");
    put_row_names(json, form->bodies);
    for (size_t i = 0; i < COUNT_OF(form->beside); i++) put_row_names(json, form->beside[i]);
    put_leaf_names(json, vocabulary, form->role);
    foe_json_end_list(json);
    foe_json_end_object(json);
    foe_json_end_object(json);
}

static void forbid_other_leaves(json_writer* json, const brain_vocabulary* vocabulary, const leaf_form* form)
{
    foe_json_literal(json, "additionalProperties", "false");
    // A condition's text can be a comparison, or a key of the brain's own.
    if (form->role == NODE_CONDITION) return;
    foe_json_literal(json, "if", "{\"type\": \"string\"}");
    foe_json_begin_object(json, "then");
    foe_json_begin_list(json, "enum");
    put_leaf_names(json, vocabulary, form->role);
    foe_json_end_list(json);
    foe_json_end_object(json);
}

static void put_leaf_form(schema_writer* writer, const brain_dialect* dialect, const leaf_form* form)
{
    json_writer* json = &writer->json;
    bool is_condition = form->role == NODE_CONDITION;
    foe_json_begin_object(json, form->name);
    foe_json_literal(json, "type",
                     is_condition ? "[\"string\", \"array\", \"object\", \"boolean\", \"null\"]"
                                  : "[\"object\", \"string\", \"null\"]");
    if (is_condition) put_referring(writer, "items", "brain.condition");

    foe_json_begin_list(json, "examples");
    put_leaf_names(json, dialect->vocabulary, form->role);
    if (is_condition) put_row_names(json, dialect->vocabulary->facts);
    foe_json_end_list(json);

    put_properties(writer, dialect->vocabulary, form);
    (dialect->allows_other_nodes ? allow_other_leaves : forbid_other_leaves)(json, dialect->vocabulary, form);
    foe_json_end_object(json);
}

static void put_list_form(schema_writer* writer, const char* name, const char* item)
{
    foe_json_begin_object(&writer->json, name);
    foe_json_begin_list(&writer->json, "anyOf");
    foe_json_begin_object(&writer->json, NULL);
    foe_json_text(&writer->json, "type", "array");
    put_referring(writer, "items", item);
    foe_json_end_object(&writer->json);
    put_referring(writer, NULL, item);
    foe_json_end_list(&writer->json);
    foe_json_end_object(&writer->json);
}

/// Each key has its default, or a map.
static void put_keys_form(schema_writer* writer)
{
    foe_json_begin_object(&writer->json, "brain.keys");
    foe_json_literal(&writer->json, "type", "[\"object\", \"null\"]");
    foe_json_begin_object(&writer->json, "additionalProperties");
    foe_json_begin_object(&writer->json, "properties");
    foe_schema_put_rows(writer, &foe_key_table);
    foe_json_end_object(&writer->json);
    foe_json_literal(&writer->json, "additionalProperties", "false");
    foe_json_end_object(&writer->json);
    foe_json_end_object(&writer->json);
}

static void put_forms(schema_writer* writer, const void* dialect)
{
    writer->allows_keys = true;
    for (size_t i = 0; i < COUNT_OF(leaf_forms); i++) put_leaf_form(writer, dialect, &leaf_forms[i]);
    writer->allows_keys = false;
    for (size_t i = 0; i < COUNT_OF(list_forms); i++) put_list_form(writer, list_forms[i][0], list_forms[i][1]);
    put_keys_form(writer);
    foe_json_literal(&writer->json, "brain.values", "{\"type\": [\"object\", \"null\"]}");
}

/// Each of these rows takes the names of a section, but other words too, and so cannot refer to it.
static const struct {
    const char* row;
    const char* section;
} offers[] = {
    {"brain", "brains"},    {"ability", "abilities"},        {"with", "abilities"},
    {"after", "abilities"}, {"primary_attack", "abilities"}, {"pool", "tokens.pools"},
};

static void put_words(schema_writer* writer, const foe_field* row)
{
    for (size_t i = 0; i < COUNT_OF(offers); i++) {
        if (strcmp(offers[i].row, row->name) == 0) foe_schema_put_names(writer, offers[i].section);
    }
    if (strcmp(row->name, "state") != 0) return;
#define X(identifier, text) foe_json_text(&writer->json, NULL, text);
    STOCK_STATES(X)
#undef X
}

schema_extension foe_brain_schema(const brain_dialect* dialect)
{
    return (schema_extension){form_of, put_forms, put_words, dialect};
}
