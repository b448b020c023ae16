// An allocator that counts its blocks, and can refuse one.
#pragma once

#include <foeman/base.h>

#include <stdlib.h>

typedef struct allocation_log {
    int calls, live;
    int fail_at; ///< The call to refuse, counting from 1. Zero refuses none.
    size_t total_bytes;
} allocation_log;

static inline void* logged_allocate(void* context, size_t size)
{
    allocation_log* log = context;
    if (++log->calls == log->fail_at) return NULL;
    log->live++;
    log->total_bytes += size;
    return malloc(size);
}

static inline void logged_release(void* context, void* block)
{
    allocation_log* log = context;
    log->live--;
    free(block);
}

static inline foe_allocator logged_allocator(allocation_log* log)
{
    return (foe_allocator){logged_allocate, logged_release, log};
}
