#include "forgery.h"

#include <string.h>

enum { HEADER_SIZE = 16, CHECKSUM_SIZE = 4 };

void forge(blob file, char tag, const void* from, const void* to, size_t size)
{
    for (size_t start = HEADER_SIZE, end = 0; start < file.size; start = end + CHECKSUM_SIZE) {
        size_t length = 0;
        size_t at = start + 1;
        for (int shift = 0; shift == 0 || file.bytes[at - 1] >= 0x80; shift += 7)
            length |= (size_t)(file.bytes[at++] & 0x7f) << shift;
        end = at + length;
        while (at + size <= end && memcmp(file.bytes + at, from, size) != 0) at++;
        if (file.bytes[start] != (unsigned char)tag || at + size > end) continue;

        memcpy(file.bytes + at, to, size);
        uint64_t hash = 0xcbf29ce484222325U;
        for (at = start; at < end; at++) hash = (hash ^ file.bytes[at]) * 0x100000001b3U;
        for (size_t i = 0; i < CHECKSUM_SIZE; i++) file.bytes[end + i] = (unsigned char)(hash >> 8 * i);
        return;
    }
    fail_msg("no `%c` chunk holds those bytes", tag);
}
