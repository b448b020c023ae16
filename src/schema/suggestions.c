#include "schema/suggestions.h"

#include "schema/checker.h"

#include <string.h>

enum {
    LONGEST_WORD = 64,
    MOST_WORDS_LISTED = 8,
    /// In one load, of lists longer than SHORT_LIST. Many unknown names in a vast map would take quadratic time.
    MOST_WORDS_COMPARED = 1000000,
    SHORT_LIST = 100,
};

/// A word in lower case and without separators, so that `attackRange` and `Attack-Range` are `attack_range`.
typedef struct folded_word {
    int letters[LONGEST_WORD];
    int length;
} folded_word;

static bool fold(const char* text, folded_word* word)
{
    word->length = 0;
    for (; *text; text++) {
        if (*text == '_' || *text == '-' || *text == ' ') continue;
        if (word->length == LONGEST_WORD) return false;
        word->letters[word->length++] = lower_case(*text);
    }
    return true;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

/// How many letters must be added, dropped, changed or swapped with a neighbour. Past `limit` it is not exact.
static int edit_distance(const folded_word* a, const folded_word* b, int limit)
{
    if (a->length - b->length > limit || b->length - a->length > limit) return limit + 1;

    int rows[3][LONGEST_WORD + 1] = {{0}};
    for (int j = 0; j <= b->length; j++) rows[0][j] = j;
    for (int i = 1; i <= a->length; i++) {
        int* row = rows[i % 3];
        const int* above = rows[(i + 2) % 3];
        const int* two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (int j = 1; j <= b->length; j++) {
            int changed = above[j - 1] + (a->letters[i - 1] != b->letters[j - 1]);
            row[j] = smaller(changed, smaller(above[j], row[j - 1]) + 1);
            bool is_swap =
                i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] && a->letters[i - 2] == b->letters[j - 1];
            if (is_swap) row[j] = smaller(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a->length % 3][b->length];
}

const char* foe_closest_word(const char* text, const char* const* words, int count)
{
    folded_word wanted = {0};
    if (!text || !words || !fold(text, &wanted)) return NULL;

    const char* closest = NULL;
    int limit = smaller(wanted.length / 3, 3);
    folded_word word = {0};
    for (int i = 0; i < count; i++) {
        if (!words[i] || !fold(words[i], &word)) continue;
        if (strcmp(text, words[i]) == 0) return words[i];
        int distance = edit_distance(&wanted, &word, limit);
        if (distance > limit) continue;
        closest = words[i];
        limit = distance - 1;
    }
    return closest;
}

static bool can_afford(const foe_checker* loader, int count)
{
    return count <= SHORT_LIST ? !loader->has_unreported_errors : loader->words_compared < MOST_WORDS_COMPARED;
}

phrase foe_suggest(foe_checker* loader, const char* text, const char* const* words, int count)
{
    if (count <= 0) return foe_phrase("there are none to choose from");
    if (!words || !can_afford(loader, count)) return foe_phrase("check its spelling");
    if (count > SHORT_LIST) loader->words_compared += count;

    const char* closest = foe_closest_word(text, words, count);
    if (closest) {
        const char* cause = foe_equal_ignoring_case(text, closest) ? "upper and lower case differ, so " : "";
        return foe_phrase("%sdid you mean `%s`?", cause, foe_excerpt(closest).text);
    }

    phrase list = foe_phrase("expected ");
    int listed = 0;
    for (; listed < smaller(count, MOST_WORDS_LISTED) && strlen(list.text) < sizeof list.text / 2; listed++) {
        if (listed > 0) foe_phrase_append(&list, listed == count - 1 ? " or " : ", ");
        foe_phrase_append(&list, "`%s`", foe_excerpt(words[listed]).text);
    }
    if (listed < count) foe_phrase_append(&list, " or one of %d more", count - listed);
    return list;
}

void foe_loader_report_unknown(foe_checker* loader, diagnostic_code code, foe_file_place place, const char* what,
                               const char* text, const char* const* words, int count)
{
    if (!text) text = "";
    phrase fix = foe_suggest(loader, text, words, count);
    foe_loader_report(loader, code, place, "unknown %s `%s`; %s", what, foe_excerpt(text).text, fix.text);
}

const char* const* foe_candidate_keys(foe_checker* loader, const foe_data* map)
{
    int count = foe_data_count(map);
    if (!can_afford(loader, count)) return NULL;
    const char** keys = foe_arena_allocate(&loader->scratch, (size_t)count, sizeof *keys);
    for (int i = 0; keys && i < count; i++) keys[i] = foe_data_key(map, i);
    return keys;
}

void foe_report_unknown_entry(foe_checker* loader, foe_file_place place, const char* section, const foe_data* map,
                              const char* text)
{
    // Every heir of an entry repeats its unknown names, so the fix is worked out once and kept.
    phrase fault = foe_phrase("unknown %s `%s`", foe_entry_noun(section).text, foe_excerpt(text).text);
    phrase identity = foe_phrase("%s in %s", fault.text, section);
    phrase* fix = foe_dictionary_find(&loader->fixes, identity.text, strlen(identity.text));
    phrase made = foe_phrase("define it under `%s`", section);
    if (!fix && foe_data_count(map) > 0 && !loader->has_unreported_errors && !loader->is_incomplete) {
        const char* const* keys = foe_candidate_keys(loader, map);
        made = foe_suggest(loader, text, keys, map->count);
        fix = foe_arena_copy(&loader->scratch, &made, sizeof made);
        foe_dictionary_put(&loader->fixes, &loader->scratch, identity.text, strlen(identity.text), fix);
    }
    foe_loader_report(loader, DIAGNOSTIC_UNKNOWN_NAME, place, "%s; %s", fault.text, fix ? fix->text : made.text);
}
