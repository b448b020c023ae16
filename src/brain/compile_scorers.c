#include "brain/compiler.h"
#include "brain/syntax.h"
#include "schema/wording.h"

/// Such as "curve of distance" or "factor if hurt".
static phrase describe(const data_entry* entry, const char* condition)
{
    phrase words = foe_phrase("%s", entry->key);
    const char* input = reference_in(entry->value);
    for (int i = 0; !input && data_is(entry->value, DATA_MAP) && i < entry->value->count; i++) {
        input = reference_in(entry->value->entries[i].value);
    }
    if (input) foe_phrase_append(&words, " of %s", input);
    if (condition) foe_phrase_append(&words, " if %s", condition);
    return words;
}

static scorer compile_scorer(compiler* self, const key_scope* scope, const foe_data* data)
{
    scorer result = {.condition = ANSWER_TRUE};
    written_term written = {0};
    foe_data beside = foe_settings_select(self, &foe_scorer_table, data);
    foe_loader_decode(self->loader, &foe_scorer_table, &beside, &written);
    const char* words = NULL;
    if (entry_of(data, "if")) result.condition = foe_condition_compile(self, scope, entry_of(data, "if"), &words);

    data_entry entry;
    const node_type* type = foe_settings_find_leaf(self, data, NODE_SCORER, &foe_scorer_table, &entry);
    if (!type) return result;
    result.call = foe_settings_read_leaf(self, scope, type, entry.value, entry.key_place);
    phrase description = describe(&entry, words);
    result.label = foe_loader_name(self->loader, written.name ? written.name : description.text, data->place);
    return result;
}

void foe_scorers_compile(compiler* self, const key_scope* scope, const foe_data* data, option* result)
{
    int count = item_count(data);
    self->condition_count += count;
    if (self->condition_count > MOST_TESTS) foe_compiler_refuse_size(self, MOST_TESTS, "conditions and scorers");
    if (count == 0 || self->has_given_up) return;

    scorer* scorers = foe_compiler_allocate(self, (size_t)count, sizeof *scorers);
    for (int i = 0; i < count && !self->has_given_up; i++) scorers[i] = compile_scorer(self, scope, item_at(data, i));
    result->scorers = scorers;
    result->scorer_count = count;
}
