// Turning a condition into rows of the jump table, and into words.
//
// Each part is compiled knowing where to go if it is true and if it is false. So the parts of a list are compiled last
// to first, `not` only swaps the two, and the executor stops at the first test that settles the answer.
#include "brain/compiler.h"
#include "brain/own_types.h"

#include <string.h>

enum { MOST_CONDITION_DEPTH = 32, LONGEST_WORDING = 200 };

static const char* const operators[] = {
    [COMPARE_LESS] = "<",   [COMPARE_AT_MOST] = "<=", [COMPARE_MORE] = ">",    [COMPARE_AT_LEAST] = ">=",
    [COMPARE_EQUAL] = "==", [COMPARE_UNEQUAL] = "!=", [COMPARE_WITHIN] = "is",
};

#define SPACES " \t\r\n"
#define SIGNS "<>=!"

/// Reads a word, a quoted word or a run of signs. False at the end, and at one that is too long or is never closed.
static bool read_term(const char** cursor, term* result)
{
    const char* start = *cursor + strspn(*cursor, SPACES);
    *cursor = start;
    *result = (term){.is_key = *start == '$', .is_literal = *start == '\'' || *start == '"'};
    const char* end = start + strspn(start, SIGNS);
    if (result->is_literal) {
        end = strchr(start + 1, *start);
    } else if (end == start) {
        end = start + strcspn(start, SPACES SIGNS);
    }
    if (result->is_key || result->is_literal) start++;
    if (!end || end == start || end - start > LONGEST_TERM) return false;

    memcpy(result->text, start, (size_t)(end - start));
    *cursor = end + result->is_literal;
    return true;
}

static bool is_word(const term* read, const char* word)
{
    return !read->is_key && !read->is_literal && strcmp(read->text, word) == 0;
}

static comparison operator_in(const term* read)
{
    for (size_t how = COMPARE_LESS; how < COUNT_OF(operators); how++) {
        if (is_word(read, operators[how])) return (comparison)how;
    }
    return COMPARE_NOTHING;
}

/// Returns null, or advice on what is wrong.
static const char* parse_clause(const foe_data* data, clause* result)
{
    const char* const general = "write a key, a condition's name, or a comparison such as `distance <= 3`";
    *result = (clause){.place = data->place};
    term terms[4];
    size_t count = 0;
    const char* cursor = data->text;
    for (term read; read_term(&cursor, &read);) {
        if (is_word(&read, "and") || is_word(&read, "&&")) return "write a list for `and`: [this, that]";
        if (is_word(&read, "or") || is_word(&read, "||")) return "write {any: [this, that]} for `or`";
        if (is_word(&read, "=")) return "write `==` to compare";
        if (is_word(&read, "!")) return "write `not` for `!`";
        if (count == 0 && is_word(&read, "not")) {
            result->is_negated = !result->is_negated;
        } else if (count < COUNT_OF(terms)) {
            terms[count++] = read;
        }
    }
    if (*cursor != '\0' || (count != 1 && count != 3) || operator_in(&terms[0]) != COMPARE_NOTHING) return general;

    result->left = terms[0];
    if (count == 1) return NULL;
    result->how = operator_in(&terms[1]);
    result->right = terms[2];
    return result->how == COMPARE_NOTHING || operator_in(&terms[2]) != COMPARE_NOTHING ? general : NULL;
}

typedef enum condition_form { FORM_FAULTY, FORM_CLAUSE, FORM_ALL, FORM_ANY, FORM_NOT, FORM_CALL } condition_form;

/// `*inner` is the list, the negated condition or the settings.
static condition_form form_of(const foe_data* data, const foe_data** inner)
{
    *inner = data;
    if (data->kind == DATA_SCALAR) return FORM_CLAUSE;
    if (data->kind == DATA_LIST) return FORM_ALL;
    if (data->kind != DATA_MAP || data->count != 1) return FORM_FAULTY;

    const char* key = data->entries[0].key;
    *inner = data->entries[0].value;
    if (strcmp(key, "all") == 0) return FORM_ALL;
    if (strcmp(key, "any") == 0) return FORM_ANY;
    return strcmp(key, "not") == 0 ? FORM_NOT : FORM_CALL;
}

static test_target add_test(compiler* self, condition_test test)
{
    size_t index = self->tests.size / sizeof test;
    condition_test* added = foe_compiler_extend(self, &self->tests, sizeof test);
    if (added) *added = test;
    return (test_target)index;
}

static void listen_for(compiler* self, const leaf_call* call, foe_file_place place)
{
    if (!self->library) {
        REPORT(self, BAD_CONDITION, place, "only a brain hears events; test a fact or a setting here");
    } else if (call->binding_count > 0) {
        REPORT(self, BAD_SETTING, place, "the event to listen for cannot come from a key; write its name");
    } else if (call->settings) {
        foe_compiler_listen(self, ((const event_settings*)call->settings)->name, place);
    }
}

/// `test` has only its targets, here and below.
static test_target compile_call(compiler* self, const key_scope* scope, const data_entry* entry, condition_test test)
{
    const node_type* type = foe_compiler_find_type(self, entry->key, NODE_CONDITION);
    visible_key key;
    if (type) {
        leaf_call call = foe_settings_read_leaf(self, scope, type, entry->value, entry->key_place);
        if (type == &foe_event_condition) listen_for(self, &call, entry->key_place);
        test.operation = TEST_CALL;
        test.call = foe_compiler_keep(self, &call, sizeof call);
    } else if (foe_keys_find(self, scope, entry->key, &key)) {
        REPORT(self, BAD_CONDITION, entry->key_place, "`%s` is a key, and has no settings; write `%s == value`",
               entry->key, entry->key);
    } else if (!foe_compiler_report_wrong_role(self, entry->key, NODE_CONDITION, entry->key_place)) {
        foe_compiler_suggest_types(self, NODE_CONDITION);
        if (entry->value) {
            foe_compiler_suggest(self, "all");
            foe_compiler_suggest(self, "any");
            foe_compiler_suggest(self, "not");
        } else {
            foe_keys_suggest(self, scope);
        }
        foe_compiler_report_unknown(self, DIAGNOSTIC_BAD_CONDITION, entry->key_place, "condition", entry->key);
    }
    return add_test(self, test);
}

static test_target compile_clause(compiler* self, const key_scope* scope, const foe_data* data, condition_test test)
{
    clause text;
    const char* advice = parse_clause(data, &text);
    if (advice) {
        REPORT(self, BAD_CONDITION, data->place, "cannot read the condition `%s`; %s", data->text, advice);
        return ANSWER_FALSE;
    }
    if (text.is_negated) negate_test(&test);
    if (text.how != COMPARE_NOTHING) {
        foe_comparison_compile(self, scope, &text, &test);
        return add_test(self, test);
    }

    if (is_word(&text.left, "true")) return test.if_true;
    if (is_word(&text.left, "false")) return test.if_false;
    visible_key key;
    if (!text.left.is_key && !foe_keys_find(self, scope, text.left.text, &key)) {
        return compile_call(self, scope, &(data_entry){.key = text.left.text, .key_place = data->place}, test);
    }
    if (foe_keys_require(self, scope, text.left.text, data->place, &key)) {
        foe_truth_compile(self, &key, data->place, &test);
    }
    return add_test(self, test);
}

static test_target compile_part(compiler* self, const key_scope* scope, const foe_data* data, condition_test test,
                                int depth)
{
    if (depth > MOST_CONDITION_DEPTH) foe_compiler_refuse_size(self, MOST_CONDITION_DEPTH, "levels in a condition");
    if (++self->condition_count > MOST_TESTS) foe_compiler_refuse_size(self, MOST_TESTS, "conditions");
    if (self->has_given_up) return ANSWER_FALSE;

    const foe_data* inner = NULL;
    condition_form form = form_of(data, &inner);
    if (form == FORM_CLAUSE) return compile_clause(self, scope, data, test);
    if (form == FORM_CALL) return compile_call(self, scope, &data->entries[0], test);
    if (form == FORM_NOT) {
        negate_test(&test);
        return compile_part(self, scope, inner, test, depth + 1);
    }
    if (form == FORM_FAULTY && data->count > 1) {
        REPORT(self, BAD_CONDITION, data->place, "a condition has one key; to need several conditions, list them");
        return ANSWER_FALSE;
    }
    if (form == FORM_FAULTY || inner->kind != DATA_LIST || inner->count == 0) {
        REPORT(self, BAD_CONDITION, inner->place, "expected %s here",
               form == FORM_FAULTY ? "a condition, such as `distance <= 3`," : "a list of one or more conditions");
        return ANSWER_FALSE;
    }

    test_target* rest = form == FORM_ALL ? &test.if_true : &test.if_false;
    for (int i = inner->count - 1; i >= 0; i--) {
        *rest = compile_part(self, scope, inner->entries[i].value, test, depth + 1);
    }
    return *rest;
}

typedef struct wording {
    char text[LONGEST_WORDING + sizeof "..."];
    size_t length;
    bool is_cut;
} wording;

static void say(wording* words, const char* text)
{
    if (words->is_cut) return;
    words->is_cut = words->length + strlen(text) > LONGEST_WORDING;
    if (words->is_cut) text = "...";
    memcpy(words->text + words->length, text, strlen(text) + 1);
    words->length += strlen(text);
}

static void say_clause(wording* words, const foe_data* data)
{
    clause text;
    parse_clause(data, &text);
    if (text.is_negated) say(words, "not ");
    say(words, text.left.text);
    if (text.how == COMPARE_NOTHING) return;
    say(words, " ");
    say(words, operators[text.how]);
    say(words, " ");
    say(words, text.right.text);
}

/// `data` must be sound.
static void say_part(wording* words, const foe_data* data, bool is_nested)
{
    const foe_data* inner = NULL;
    condition_form form = form_of(data, &inner);
    if (form == FORM_CLAUSE) {
        say_clause(words, data);
    } else if (form == FORM_NOT) {
        say(words, "not ");
        say_part(words, inner, true);
    } else if (form == FORM_CALL) {
        say(words, data->entries[0].key);
        if (inner->kind != DATA_SCALAR) return;
        say(words, " ");
        say(words, reference_in(inner) ? reference_in(inner) : inner->text);
    } else {
        bool needs_brackets = is_nested && inner->count > 1;
        if (needs_brackets) say(words, "(");
        for (int i = 0; i < inner->count; i++) {
            if (i > 0) say(words, form == FORM_ALL ? " and " : " or ");
            say_part(words, inner->entries[i].value, is_nested || inner->count > 1);
        }
        if (needs_brackets) say(words, ")");
    }
}

test_target foe_condition_compile(compiler* self, const key_scope* scope, const foe_data* data, const char** words)
{
    test_target first =
        compile_part(self, scope, data, (condition_test){.if_true = ANSWER_TRUE, .if_false = ANSWER_FALSE}, 1);
    *words = NULL;
    if (self->is_faulty) return first;

    wording said = {0};
    say_part(&said, data, false);
    *words = foe_compiler_keep(self, said.text, said.length + 1);
    return first;
}
