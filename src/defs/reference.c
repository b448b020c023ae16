#include "defs/reference.h"

#include "brain/events.h"
#include "brain/syntax.h"
#include "defs/leaf_list.h"
#include "schema/markdown.h"
#include "schema/printing.h"
#include "schema/tables.h"

static const char introduction[] =
    "# Reference\n"
    "\n"
    "Every setting, node and built-in key. This page is written by `foeman schema --markdown` from the tables that\n"
    "the loader reads, so change those and not this.\n"
    "\n"
    "A *range* is `[low, high]` or one number, a *vector* is `[x, y, z]`, a *switch* is `true` or `false`, and a "
    "*tag*\n"
    "is a dotted name. A *group* holds further keys, and a *map* holds names of your choosing. Where no default is\n"
    "given, it is zero, empty, or as its description says.\n";

static const struct {
    const char* title;
    const char* text;
    const foe_table* table;
} brain_parts[] = {
    {"The top of a brain", "A brain is a node, with these beside it.", &foe_brain_table},
    {"A brain's own key", "Each of `keys` is its default, or a map of these.", &foe_key_table},
    {"Beside a service", NULL, &foe_service_table},
    {"Beside a scorer", NULL, &foe_scorer_table},
    {"Beside a gate", "A gate is a condition, or a map of these.", &foe_gate_table},
};

static const struct {
    const char* title;
    node_role role;
} roles[] = {
    {"Tasks", NODE_TASK}, {"Conditions", NODE_CONDITION}, {"Services", NODE_SERVICE}, {"Scorers", NODE_SCORER}};

static void put_sections(buffer* out, const foe_table* root)
{
    foe_markdown_heading(out, 2, "Sections", "A file holds any of these, and also `foeman` and `include`.");
    foe_markdown_rows(out, root);
    for (int i = 0; i < root->field_count; i++) {
        foe_field row = foe_table_row(root, i);
        if (row.table) foe_markdown_record(out, 2, &row);
    }
}

static void put_node_keys(buffer* out, const char* title, const char* text, const foe_table* table)
{
    foe_markdown_heading(out, 3, title, text);
    foe_markdown_rows(out, table);
    for (int i = 0; i < table->field_count; i++) {
        foe_field row = foe_table_row(table, i);
        if (row.table) foe_markdown_record(out, 4, &row);
    }
}

static void put_brains(buffer* out)
{
    foe_markdown_heading(out, 2, "Brains", "A bare value in place of a map of settings gives the first of them.");
    put_node_keys(out, "Nodes", "A node is a [task](#tasks), or one of these.", &foe_body_table);
    put_node_keys(out, "Decorators", "Any of these can be written beside that.", &foe_decorators_table);
    for (size_t i = 0; i < COUNT_OF(brain_parts); i++) {
        put_node_keys(out, brain_parts[i].title, brain_parts[i].text, brain_parts[i].table);
    }
}

static void put_leaves(buffer* out, const brain_vocabulary* vocabulary)
{
    for (size_t i = 0; i < COUNT_OF(roles); i++) {
        foe_markdown_heading(out, 2, roles[i].title, NULL);
        const node_type* type = NULL;
        for (int cursor = 0; (type = next_leaf(vocabulary, roles[i].role, &cursor)) != NULL;) {
            foe_markdown_heading(out, 3, foe_phrase("`%s`", type->name).text, type->help);
            if (type->state) {
                foe_print(out, "\nUnless the brain names another, its state is `");
                foe_print(out, type->state);
                foe_print(out, "`.\n");
            }
            foe_markdown_rows(out, type->settings);
        }
    }
}

void foe_write_reference(buffer* out, const foe_catalogue* catalogue)
{
    foe_print(out, introduction);
    put_sections(out, catalogue->root_table);
    put_brains(out);
    put_leaves(out, &catalogue->vocabulary);
    foe_markdown_heading(out, 2, "Built-in keys",
                         "Every brain can read these, and each of its agent's `combat` settings.");
    foe_markdown_rows(out, catalogue->vocabulary.facts);
    foe_print(out, "\nA brain that handles events can read these too.\n");
    foe_markdown_rows(out, &foe_event_keys_table);
}
