#include "space/sort.h"

enum { SHORT_LIST = 24 };

static void insertion_sort(sort_key* keys, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        sort_key key = keys[i];
        size_t place = i;
        for (; place > 0 && keys[place - 1] > key; place--) keys[place] = keys[place - 1];
        keys[place] = key;
    }
}

static void sift_down(sort_key* keys, size_t count, size_t place, sort_key key)
{
    for (size_t child = 2 * place + 1; child < count; child = 2 * place + 1) {
        child += child + 1 < count && keys[child + 1] > keys[child];
        if (keys[child] <= key) break;
        keys[place] = keys[child];
        place = child;
    }
    keys[place] = key;
}

void foe_sort_keys(sort_key* keys, size_t count)
{
    if (count <= SHORT_LIST) {
        insertion_sort(keys, count);
        return;
    }
    for (size_t i = count / 2; i-- > 0;) sift_down(keys, count, i, keys[i]);
    for (size_t end = count - 1; end > 0; end--) {
        sort_key last = keys[end];
        keys[end] = keys[0];
        sift_down(keys, end, 0, last);
    }
}
