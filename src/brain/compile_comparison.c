// Choosing the typed test for `A op B`, or for a key alone.
#include "brain/compiler.h"
#include "brain/syntax.h"
#include "brain/values.h"

#include <string.h>

static test_operation equality_test(foe_field_kind kind)
{
    switch (kind) {
    case FOE_FIELD_BOOL: return TEST_BOOL_EQUAL;
    case FOE_FIELD_RANGE: return TEST_RANGE_EQUAL;
    case FOE_FIELD_VECTOR: return TEST_VECTOR_EQUAL;
    case FOE_FIELD_ACTOR: return TEST_ACTOR_EQUAL;
    default: return kind_is_number(kind) ? TEST_NUMBER_EQUAL : TEST_WORD_EQUAL;
    }
}

void foe_truth_compile(compiler* self, const visible_key* key, foe_file_place place, condition_test* test)
{
    foe_field_kind kind = key->at.kind;
    test->left = key->at;
    if (kind == FOE_FIELD_BOOL) {
        test->operation = TEST_BOOL;
    } else if (kind == FOE_FIELD_CHOICE) {
        REPORT(self, BAD_CONDITION, place, "`%s` is a choice, and neither true nor false; write `%s == %s`", key->text,
               key->text, key->field->choices[0]);
    } else {
        test->operation = (uint8_t)equality_test(kind);
        test->right = foe_keys_literal(self, &(foe_field){.kind = kind}, NULL);
        negate_test(test);
    }
}

static bool is_choice_of(const visible_key* key, const char* text)
{
    if (key->at.kind != FOE_FIELD_CHOICE || !key->field) return false;
    for (const char* const* word = key->field->choices; *word; word++) {
        if (strcmp(*word, text) == 0) return true;
    }
    return false;
}

/// Whether a term that is set against `other` is a value, and not a key. Beside a name or a choice any word could be
/// one, so it is a key there only if that key could be compared: `state == dead` works though `dead` is a key too.
static bool is_value(compiler* self, const key_scope* scope, const term* read, const visible_key* other)
{
    if (read->is_key || read->is_literal) return read->is_literal;
    foe_field_kind kind = other->at.kind;
    if (kind != FOE_FIELD_NAME && kind != FOE_FIELD_CHOICE) return !foe_keys_is_valid_name(read->text);
    if (is_choice_of(other, read->text)) return true;
    visible_key key;
    return !foe_keys_find(self, scope, read->text, &key) || (!key.is_faulty && key.at.kind != kind);
}

static bool is_whole(const char* text)
{
    double number = 0;
    return foe_parse_number(text, &number) && number >= INT32_MIN && number <= INT32_MAX &&
           number == (double)(int32_t)number;
}

/// Resolves the side that is set against `other`. False if it was wrong.
static bool resolve_against(compiler* self, const key_scope* scope, const clause* text, const term* read,
                            const visible_key* other, operand* result)
{
    foe_field field = {.name = other->text, .kind = other->at.kind};
    if (other->field) {
        field.choices = other->field->choices;
        field.unit = other->field->unit;
        if (text->how != COMPARE_WITHIN) field.refers_to = other->field->refers_to;
    }

    if (!is_value(self, scope, read, other)) {
        visible_key key;
        if (!foe_keys_require(self, scope, read->text, text->place, &key)) return false;
        *result = key.at;
        if (key.at.kind == field.kind)
            return foe_keys_require_feeding(self, scope, read->text, text->place, &field, &key);
        if (kind_is_number(key.at.kind) && kind_is_number(field.kind)) return true;
        REPORT(self, WRONG_TYPE, text->place, "cannot compare `%s`, of type %s, with `%s`, of type %s", other->text,
               foe_key_kind_word(field.kind), key.text, foe_key_kind_word(key.at.kind));
        return false;
    }

    if (field.kind == FOE_FIELD_INT && !is_whole(read->text)) field.kind = FOE_FIELD_FLOAT;
    foe_data value = {.kind = DATA_SCALAR, .place = text->place, .text = read->text};
    *result = foe_keys_literal(self, &field, &value);
    brain_mention mention = {.key = other->field, .place = text->place};
    if (other->field && kind_is_number(field.kind) && foe_parse_number(read->text, &mention.number))
        foe_compiler_mention(self, mention);
    return true;
}

/// Finds both operands. One side must be a key, and gives the other its type; that is the left side if it can be.
static bool resolve_sides(compiler* self, const key_scope* scope, const clause* text, condition_test* test,
                          visible_key* key)
{
    bool left_is_key =
        text->left.is_key || (!text->left.is_literal && foe_keys_find(self, scope, text->left.text, key));
    bool leads_from_right =
        !left_is_key && !text->right.is_literal && foe_keys_find(self, scope, text->right.text, key);
    if (!left_is_key && !leads_from_right && !foe_keys_is_valid_name(text->left.text)) {
        leads_from_right = foe_keys_is_valid_name(text->right.text);
    }

    const term* leading = leads_from_right ? &text->right : &text->left;
    if (leading->is_literal || !foe_keys_is_valid_name(leading->text)) {
        REPORT(self, BAD_CONDITION, text->place, "one side of a comparison must be a key, as in `distance <= 3`");
        return false;
    }
    if (!foe_keys_require(self, scope, leading->text, text->place, key)) return false;
    *(leads_from_right ? &test->right : &test->left) = key->at;
    return resolve_against(self, scope, text, leads_from_right ? &text->left : &text->right, key,
                           leads_from_right ? &test->left : &test->right);
}

static void choose_ordering(comparison how, condition_test* test)
{
    if (how == COMPARE_MORE || how == COMPARE_AT_LEAST) {
        operand left = test->left;
        test->left = test->right;
        test->right = left;
    }
    bool is_strict = how == COMPARE_LESS || how == COMPARE_MORE;
    if (test->left.kind == FOE_FIELD_FLOAT && test->right.kind == FOE_FIELD_FLOAT) {
        test->operation = is_strict ? TEST_FLOAT_LESS : TEST_FLOAT_AT_MOST;
    } else {
        test->operation = is_strict ? TEST_NUMBER_LESS : TEST_NUMBER_AT_MOST;
    }
}

void foe_comparison_compile(compiler* self, const key_scope* scope, const clause* text, condition_test* test)
{
    visible_key key;
    if (!resolve_sides(self, scope, text, test, &key)) return;

    foe_field_kind kind = key.at.kind;
    if (text->how == COMPARE_EQUAL || text->how == COMPARE_UNEQUAL) {
        test->operation = (uint8_t)equality_test(kind);
        if (text->how == COMPARE_UNEQUAL) negate_test(test);
    } else if (text->how == COMPARE_WITHIN && kind == FOE_FIELD_NAME) {
        test->operation = TEST_NAME_WITHIN;
    } else if (text->how != COMPARE_WITHIN && kind_is_number(kind)) {
        choose_ordering(text->how, test);
    } else {
        REPORT(self, BAD_CONDITION, text->place, "%s, but `%s` is of type %s; use `==` or `!=`",
               text->how == COMPARE_WITHIN ? "`is` matches names" : "only numbers have an order", key.text,
               foe_key_kind_word(kind));
    }
}
