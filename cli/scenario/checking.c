#include "scenario/checking.h"

#include "io/memory.h"

#include <stdlib.h>

int choose_one(foe_checker* checker, const alternative* keys, int count, const char* fix)
{
    int chosen = -1;
    for (int i = 0; i < count; i++) {
        if (!keys[i].value || !foe_checker_is_written(checker, keys[i].value, keys[i].size)) continue;
        if (chosen < 0) {
            chosen = i;
        } else {
            foe_checker_report(checker, FOE_SEVERITY_ERROR, keys[i].value, keys[i].size, "`%s` cannot go with `%s`; %s",
                               keys[i].key, keys[chosen].key, fix);
        }
    }
    return chosen;
}

char* list_alternatives(const alternative* keys, int count)
{
    char* list = format_text("`%s`", keys[0].key);
    for (int i = 1; i < count; i++) {
        char* longer = format_text("%s%s`%s`", list, i == count - 1 ? " and " : ", ", keys[i].key);
        free(list);
        list = longer;
    }
    return list;
}

void check_direction(foe_checker* checker, const foe_vec3* direction)
{
    if (WRITTEN(*direction) && SOUND(*direction) && direction->x == 0 && direction->z == 0) {
        FAULT(*direction, "a facing is a direction with some x or z, such as [1, 0, 0]");
    }
}

void check_word(foe_checker* checker, const foe_catalogue* catalogue, const char* const* word, const char* kind)
{
    if (!*word || foe_catalogue_text(catalogue, foe_name_of(*word))) return;
    FAULT(*word, "there is no %s called `%s`; check its spelling against `foeman show`", kind, *word);
}

char* suggest(const char* text, const char* const* words, int count)
{
    enum { MOST_LISTED = 24 };
    const char* closest = foe_closest_word(text, words, count);
    if (closest) return format_text("did you mean `%s`?", closest);
    char* list = NULL;
    for (int i = 0; i < count && i < MOST_LISTED; i++) {
        const char* joint = i == count - 1 ? " or" : ",";
        if (words[i]) append_text(&list, "%s `%s`", list ? joint : "expected", words[i]);
    }
    if (count > MOST_LISTED) append_text(&list, " or one of %d more", count - MOST_LISTED);
    return list ? list : format_text("there are none to choose from");
}

const char** listed_texts(const foe_catalogue* catalogue, foe_listing kind, int* count)
{
    *count = foe_catalogue_names(catalogue, kind, NULL, 0);
    foe_name* names = ALLOCATE(foe_name, *count);
    const char** texts = ALLOCATE(const char*, *count);
    foe_catalogue_names(catalogue, kind, names, *count);
    for (int i = 0; i < *count; i++) texts[i] = foe_catalogue_text(catalogue, names[i]);
    free(names);
    return texts;
}

const char* closest_type(const foe_catalogue* catalogue, const char* text)
{
    int count = 0;
    const char** words = listed_texts(catalogue, FOE_LISTING_TYPES, &count);
    const char* closest = foe_closest_word(text, words, count);
    free(words);
    return closest;
}
