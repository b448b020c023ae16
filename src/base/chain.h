// Doubly linked lists of slots, with no pointers, so that they can be state. Zeroed, a chain is empty.
// An item is in at most one of the chains that share an array of links.
#pragma once

#include "base/slots.h"

STATE_BEGIN
// Each field is a slot plus one, which makes "none" zero here and NO_SLOT when read.
typedef struct chain {
    uint32_t first, last;
} chain;

typedef struct chain_link {
    uint32_t previous, next;
} chain_link;
STATE_END

static inline uint32_t chain_first(const chain* list)
{
    return list->first - 1;
}

static inline uint32_t chain_next(const chain_link* links, uint32_t slot)
{
    return links[slot].next - 1;
}

static inline void chain_append(chain* list, chain_link* links, uint32_t slot)
{
    links[slot] = (chain_link){.previous = list->last};
    *(list->last ? &links[list->last - 1].next : &list->first) = slot + 1;
    list->last = slot + 1;
}

static inline void chain_prepend(chain* list, chain_link* links, uint32_t slot)
{
    links[slot] = (chain_link){.next = list->first};
    *(list->first ? &links[list->first - 1].previous : &list->last) = slot + 1;
    list->first = slot + 1;
}

static inline void chain_remove(chain* list, chain_link* links, uint32_t slot)
{
    chain_link link = links[slot];
    *(link.previous ? &links[link.previous - 1].next : &list->first) = link.next;
    *(link.next ? &links[link.next - 1].previous : &list->last) = link.previous;
    links[slot] = (chain_link){0};
}
