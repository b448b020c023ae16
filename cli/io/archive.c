#include "io/archive.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void put_raw(archive* out, const char* text)
{
    for (; *text; text++) APPEND(*out, *text);
}

void archive_begin(archive* out, const char* name)
{
    put_raw(out, name);
    put_raw(out, "{\n");
}

void archive_end(archive* out)
{
    put_raw(out, "}\n");
}

void archive_put_text(archive* out, const char* name, const char* text)
{
    if (!text) return;
    put_raw(out, name);
    put_raw(out, " ");
    for (; *text; text++) {
        if (*text == '\\' || *text == '\n') put_raw(out, "\\");
        put_raw(out, *text == '\n' ? "n" : (char[]){*text, '\0'});
    }
    put_raw(out, "\n");
}

static void put_value(archive* out, const char* name, archived_kind kind, const void* value)
{
    char text[96] = "";
    const foe_vec3* vector = value;
    switch (kind) {
    case ARCHIVED_BOOL: text[0] = *(const bool*)value ? '1' : '0'; break;
    case ARCHIVED_INT32: snprintf(text, sizeof(text), "%" PRId32, *(const int32_t*)value); break;
    case ARCHIVED_INT64: snprintf(text, sizeof(text), "%" PRId64, *(const int64_t*)value); break;
    case ARCHIVED_UINT32: snprintf(text, sizeof(text), "%" PRIu32, *(const uint32_t*)value); break;
    case ARCHIVED_UINT64: snprintf(text, sizeof(text), "%" PRIu64, *(const uint64_t*)value); break;
    case ARCHIVED_FLOAT: snprintf(text, sizeof(text), "%a", (double)*(const float*)value); break;
    case ARCHIVED_DOUBLE: snprintf(text, sizeof(text), "%a", *(const double*)value); break;
    case ARCHIVED_VECTOR:
        snprintf(text, sizeof(text), "%a %a %a", (double)vector->x, (double)vector->y, (double)vector->z);
        break;
    }
    archive_put_text(out, name, text);
}

void archive_put_id(archive* out, const char* name, uint64_t id)
{
    put_value(out, name, ARCHIVED_UINT64, &id);
}

void archive_put_fields(archive* out, const archived_field* fields, const void* record)
{
    for (; fields->name; fields++) put_value(out, fields->name, fields->kind, (const char*)record + fields->offset);
}

void archive_put_record(archive* out, const char* name, const archived_field* fields, const void* record)
{
    archive_begin(out, name);
    archive_put_fields(out, fields, record);
    archive_end(out);
}

static const char* unescape(char* text)
{
    char* to = text;
    for (const char* from = text; *from; from++, to++) {
        bool is_escape = *from == '\\' && from[1];
        *to = *(from += is_escape);
        if (is_escape && *to == 'n') *to = '\n';
    }
    *to = '\0';
    return text;
}

/// Each line is terminated already. `root` has room after it for a node for each.
static bool link_lines(archive_node* root, char* line, size_t count)
{
    archive_node* group = root;
    archive_node** link = &root->first;
    for (archive_node* node = root + 1; node <= root + count; node++) {
        size_t length = strlen(line);
        char* space = strchr(line, ' ');
        if (strcmp(line, "}") == 0 && group != root) {
            link = &group->next;
            group = group->parent;
        } else if (space) {
            *space = '\0';
            *node = (archive_node){line, unescape(space + 1), group, NULL, NULL};
            *link = node;
            link = &node->next;
        } else if (length > 0 && line[length - 1] == '{') {
            line[length - 1] = '\0';
            *node = (archive_node){line, "", group, NULL, NULL};
            *link = group = node;
            link = &node->first;
        } else {
            return false;
        }
        line += length + 1;
    }
    return group == root;
}

archive_node* archive_parse(const char* text, size_t size)
{
    if (size == 0 || text[size - 1] != '\n' || memchr(text, '\0', size)) return NULL;
    size_t count = 0;
    for (size_t i = 0; i < size; i++) count += text[i] == '\n';
    archive_node* root = allocate(1, (count + 1) * sizeof(archive_node) + size);
    char* lines = (char*)(root + count + 1);
    for (size_t i = 0; i < size; i++) {
        if (text[i] != '\n') lines[i] = text[i];
    }
    if (link_lines(root, lines, count)) return root;
    free(root);
    return NULL;
}

static const archive_node* find_from(const archive_node* node, const char* name)
{
    while (node && strcmp(node->name, name) != 0) node = node->next;
    return node;
}

const archive_node* archive_find(const archive_node* group, const char* name)
{
    return group ? find_from(group->first, name) : NULL;
}

const archive_node* archive_next(const archive_node* node)
{
    return find_from(node->next, node->name);
}

const char* archive_text(const archive_node* group, const char* name)
{
    const archive_node* node = archive_find(group, name);
    return node ? node->value : NULL;
}

uint64_t archive_value_as_id(const archive_node* node)
{
    return node ? strtoull(node->value, NULL, 10) : 0;
}

uint64_t archive_id(const archive_node* group, const char* name)
{
    return archive_value_as_id(archive_find(group, name));
}

bool archive_lists(const archive_node* group, const char* name, uint64_t id)
{
    const archive_node* node = archive_find(group, name);
    while (node && archive_value_as_id(node) != id) node = archive_next(node);
    return node != NULL;
}

static void read_value(const char* text, archived_kind kind, void* value)
{
    foe_vec3* vector = value;
    char* rest = NULL;
    switch (kind) {
    case ARCHIVED_BOOL: *(bool*)value = text[0] == '1'; break;
    case ARCHIVED_INT32: *(int32_t*)value = (int32_t)strtol(text, NULL, 10); break;
    case ARCHIVED_INT64: *(int64_t*)value = strtoll(text, NULL, 10); break;
    case ARCHIVED_UINT32: *(uint32_t*)value = (uint32_t)strtoul(text, NULL, 10); break;
    case ARCHIVED_UINT64: *(uint64_t*)value = strtoull(text, NULL, 10); break;
    case ARCHIVED_FLOAT: *(float*)value = strtof(text, NULL); break;
    case ARCHIVED_DOUBLE: *(double*)value = strtod(text, NULL); break;
    case ARCHIVED_VECTOR:
        vector->x = strtof(text, &rest);
        vector->y = strtof(rest, &rest);
        vector->z = strtof(rest, NULL);
        break;
    }
}

void archive_read_fields(const archive_node* group, const archived_field* fields, void* record)
{
    for (; fields->name; fields++) {
        const char* text = archive_text(group, fields->name);
        if (text) read_value(text, fields->kind, (char*)record + fields->offset);
    }
}
