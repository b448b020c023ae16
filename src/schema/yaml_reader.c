// libyaml is used through its events, not its own tree. That lets a file be refused the moment it nests too deeply,
// before libyaml's time goes quadratic, and lets an alias share its anchor's value and be charged for its full size.
//
// Each slip that is valid YAML with another meaning is handed to yaml_slips.c, while its style and position are known.
#include "schema/yaml_reader.h"

#if FOEMAN_YAML

#include "schema/checker.h"
#include "schema/yaml_errors.h"
#include "schema/yaml_maps.h"
#include "schema/yaml_slips.h"

#include <string.h>
#include <yaml.h>

/// A value, and what it would come to if its aliases were written out.
typedef struct parsed_value {
    const foe_data* data;
    int weight, height;
} parsed_value;

typedef struct reader {
    foe_checker* loader;
    source_text source;
    yaml_parser_t parser;
    yaml_event_t event;
    dictionary anchors; ///< From a name to its parsed_value.
    buffer entries;     ///< A stack of the data_entry of every list and map that is open.
    int depth;
    int aliased_count;
} reader;

/// Reads the value that starts at the present event, and stops on its last. False ends the reading of the file.
static bool read_value(reader* self, parsed_value* value);

static foe_file_place event_place(const reader* self)
{
    return foe_source_place(&self->source, self->event.start_mark.line, self->event.start_mark.column);
}

static bool advance(reader* self)
{
    yaml_event_delete(&self->event);
    if (yaml_parser_parse(&self->parser, &self->event)) return true;

    const yaml_parser_t* parser = &self->parser;
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem) {
        self->loader->scratch.failed = true;
        return false;
    }
    yaml_mark_t opening = parser->context ? parser->context_mark : parser->problem_mark;
    syntax_error error = {
        parser->problem, {parser->problem_mark.line, parser->problem_mark.column}, {opening.line, opening.column}};
    foe_report_syntax_error(&self->source, &error);
    return false;
}

static bool has_standard_tag(reader* self, const yaml_char_t* tag)
{
    if (!tag || foe_prefix_length((const char*)tag, "tag:yaml.org,2002:") > 0) return true;
    foe_loader_report(self->loader, DIAGNOSTIC_SYNTAX, event_place(self),
                      "`%s` is a YAML tag, which means nothing here; put text that starts with `!` in quotes",
                      foe_excerpt((const char*)tag).text);
    return false;
}

static bool is_null_word(const char* text)
{
    return text[0] == '\0' || strcmp(text, "~") == 0 || strcmp(text, "null") == 0 || strcmp(text, "Null") == 0 ||
           strcmp(text, "NULL") == 0;
}

static bool is_plain_scalar(const reader* self)
{
    return self->event.type == YAML_SCALAR_EVENT && self->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
}

/// Null if memory ran out.
static const char* copy_scalar(reader* self)
{
    const char* text = (const char*)self->event.data.scalar.value;
    if (is_plain_scalar(self)) return foe_mend_plain_text(self->loader, text, event_place(self));
    if (strlen(text) != self->event.data.scalar.length) {
        foe_loader_report(self->loader, DIAGNOSTIC_SYNTAX, event_place(self),
                          "`\\0` in double quotes is a null character; use forward slashes, or single quotes");
    }
    return foe_arena_text(self->loader->memory, text, strlen(text));
}

static bool read_scalar(reader* self, parsed_value* value)
{
    const char* tag = (const char*)self->event.data.scalar.tag;
    foe_data scalar = {.kind = DATA_SCALAR, .place = event_place(self), .text = copy_scalar(self)};
    if (!scalar.text) return false;
    scalar.quoted = !is_plain_scalar(self) || (tag && strcmp(tag, YAML_STR_TAG) == 0);
    if (!scalar.quoted && is_null_word(scalar.text)) {
        scalar = (foe_data){.kind = DATA_NULL, .place = scalar.place, .is_blank = scalar.text[0] == '\0'};
    }
    *value = (parsed_value){.weight = 1};
    value->data = foe_arena_copy(self->loader->memory, &scalar, sizeof scalar);
    return value->data != NULL;
}

static bool refuse_depth(reader* self)
{
    foe_loader_report(self->loader, DIAGNOSTIC_TOO_LARGE, event_place(self),
                      "lists and maps are nested more than %d deep; look for brackets that are not closed",
                      DEEPEST_NESTING);
    return false;
}

static bool read_alias(reader* self, parsed_value* value)
{
    const char* name = (const char*)self->event.data.alias.anchor;
    const parsed_value* anchored = foe_dictionary_find(&self->anchors, name, strlen(name));
    if (!anchored) {
        phrase shown = foe_excerpt(name);
        foe_loader_report(self->loader, DIAGNOSTIC_SYNTAX, event_place(self),
                          "`*%s` has no anchor; put `&%s` on a value that ends before it in this file", shown.text,
                          shown.text);
        return false;
    }
    *value = *anchored;
    if (self->depth + value->height > DEEPEST_NESTING) return refuse_depth(self);
    self->aliased_count += value->weight;
    if (self->aliased_count <= MOST_ALIASED_VALUES) return true;
    foe_loader_report(self->loader, DIAGNOSTIC_TOO_LARGE, event_place(self),
                      "aliases expand to more than %d values; use `extends`, or fewer of them", MOST_ALIASED_VALUES);
    return false;
}

/// Reads the value at the present event into `entry`, and adds its size to that of its list or map.
static bool read_child(reader* self, data_entry* entry, parsed_value* owner)
{
    parsed_value value = {0};
    if (!read_value(self, &value)) return false;
    owner->weight += value.weight;
    if (value.height >= owner->height) owner->height = value.height + 1;
    entry->value = value.data;
    return true;
}

static bool push_entry(reader* self, data_entry entry)
{
    return foe_buffer_append(&self->entries, &entry, sizeof entry);
}

static data_entry* entries_from(const reader* self, size_t base, int* count)
{
    *count = (int)((self->entries.size - base) / sizeof(data_entry));
    return *count > 0 ? (data_entry*)(void*)(self->entries.bytes + base) : NULL;
}

static bool read_list(reader* self, parsed_value* value)
{
    foe_data model = {.kind = DATA_LIST, .place = event_place(self)};
    size_t base = self->entries.size;
    for (;;) {
        if (!advance(self)) return false;
        if (self->event.type == YAML_SEQUENCE_END_EVENT) break;
        data_entry item = {.key_place = event_place(self)};
        if (!read_child(self, &item, value) || !push_entry(self, item)) return false;
    }
    model.entries = entries_from(self, base, &model.count);
    value->data = foe_draft_begin(self->loader->memory, &model, 0).data;
    self->entries.size = base;
    return value->data != NULL;
}

static bool read_key(reader* self, data_entry* entry)
{
    entry->key_place = event_place(self);
    if (self->event.type != YAML_SCALAR_EVENT) {
        foe_loader_report(self->loader, DIAGNOSTIC_SYNTAX, entry->key_place,
                          "a key must be a word, not a list, a map or an alias; look for doubled brackets");
        return false;
    }
    if (!has_standard_tag(self, self->event.data.scalar.tag)) return false;
    entry->key = copy_scalar(self);

    // An indent of such spaces has put the key in the wrong map, so nothing after it can be trusted.
    return entry->key && !(is_plain_scalar(self) && foe_odd_space_length((const char*)self->event.data.scalar.value));
}

static bool read_pair(reader* self, size_t base, bool is_in_braces, size_t previous_end, parsed_value* map)
{
    data_entry entry = {0};
    bool may_be_stray = is_in_braces && is_plain_scalar(self);
    bool follows_comma_closely = self->event.start_mark.index == previous_end + 1;
    size_t key_end = self->event.end_mark.index;
    if (!read_key(self, &entry) || !advance(self)) return false;

    // libyaml puts an absent value just after the colon or, if there is none, at whatever comes next.
    bool has_colon = self->event.start_mark.index > key_end;
    if (!read_child(self, &entry, map)) return false;
    if (may_be_stray && entry.value->is_blank) {
        int count = 0;
        const data_entry* earlier = entries_from(self, base, &count);
        const foe_data* touching = earlier && follows_comma_closely ? earlier[count - 1].value : NULL;
        if (!foe_mend_lone_key(self->loader, &entry, touching, has_colon)) return true;
    }
    return push_entry(self, entry);
}

static bool read_map(reader* self, parsed_value* value)
{
    foe_file_place place = event_place(self);
    bool is_in_braces = self->event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
    size_t base = self->entries.size;
    for (;;) {
        size_t previous_end = self->event.end_mark.index;
        if (!advance(self)) return false;
        if (self->event.type == YAML_MAPPING_END_EVENT) break;
        if (!read_pair(self, base, is_in_braces, previous_end, value)) return false;
    }
    int count = 0;
    const data_entry* entries = entries_from(self, base, &count);
    value->data = foe_assemble_map(self->loader, place, entries, count);
    self->entries.size = base;
    return value->data != NULL;
}

typedef struct node_properties {
    const yaml_char_t* anchor;
    const yaml_char_t* tag;
} node_properties;

static node_properties properties_of(const yaml_event_t* event)
{
    if (event->type == YAML_SCALAR_EVENT) return (node_properties){event->data.scalar.anchor, event->data.scalar.tag};
    if (event->type == YAML_SEQUENCE_START_EVENT) {
        return (node_properties){event->data.sequence_start.anchor, event->data.sequence_start.tag};
    }
    return (node_properties){event->data.mapping_start.anchor, event->data.mapping_start.tag};
}

static bool read_collection(reader* self, parsed_value* value)
{
    if (self->depth == DEEPEST_NESTING) return refuse_depth(self);
    *value = (parsed_value){.weight = 1, .height = 1};
    self->depth++;
    bool is_read = self->event.type == YAML_SEQUENCE_START_EVENT ? read_list(self, value) : read_map(self, value);
    self->depth--;
    return is_read;
}

static bool read_value(reader* self, parsed_value* value)
{
    if (self->event.type == YAML_ALIAS_EVENT) return read_alias(self, value);

    arena* scratch = &self->loader->scratch;
    node_properties properties = properties_of(&self->event);
    if (!has_standard_tag(self, properties.tag)) return false;
    const char* anchor = (const char*)properties.anchor;
    if (anchor) anchor = foe_arena_text(scratch, anchor, strlen(anchor));

    if (!(self->event.type == YAML_SCALAR_EVENT ? read_scalar(self, value) : read_collection(self, value)))
        return false;
    if (anchor) {
        parsed_value* kept = foe_arena_copy(scratch, value, sizeof *value);
        foe_dictionary_put(&self->anchors, scratch, anchor, strlen(anchor), kept);
    }
    return true;
}

static const foe_data* read_stream(reader* self)
{
    const foe_data* found = NULL;
    if (!advance(self)) return NULL;
    while (advance(self)) {
        if (self->event.type == YAML_STREAM_END_EVENT) {
            foe_data blank = {.kind = DATA_NULL, .place = self->source.start, .is_blank = true};
            return found ? found : foe_arena_copy(self->loader->memory, &blank, sizeof blank);
        }
        foe_file_place start = event_place(self);
        parsed_value value = {0};
        if (!advance(self) || !read_value(self, &value) || !advance(self)) break;

        // A stray `---` at either end makes an empty document, which hides nothing.
        if (value.data->is_blank) continue;
        if (found) {
            foe_loader_report(self->loader, DIAGNOSTIC_SYNTAX, start,
                              "a second YAML document starts here; remove the `---`, or move the rest to another file");
            break;
        }
        found = value.data;
    }
    return NULL;
}

const foe_data* foe_read_yaml(foe_checker* loader, foe_file_place start, const void* bytes, size_t size)
{
    reader self = {.loader = loader, .source = {.loader = loader, .start = start}};
    self.entries.allocator = loader->scratch.allocator;
    const foe_data* data = NULL;
    if (foe_source_prepare(&self.source, bytes, size)) {
        if (yaml_parser_initialize(&self.parser)) {
            yaml_parser_set_input_string(&self.parser, self.source.utf8.bytes, self.source.utf8.size);
            data = read_stream(&self);
            yaml_event_delete(&self.event);
            yaml_parser_delete(&self.parser);
        } else {
            loader->scratch.failed = true;
        }
    }
    if (self.entries.failed) loader->scratch.failed = true;
    foe_buffer_free(&self.entries);
    foe_buffer_free(&self.source.utf8);
    return data;
}

#else

const foe_data* foe_read_yaml(foe_checker* loader, foe_file_place start, const void* bytes, size_t size)
{
    (void)bytes;
    (void)size;
    foe_loader_report(
        loader, DIAGNOSTIC_UNSUPPORTED, start,
        "this build of Foeman cannot read YAML; load a pack from `foeman pack`, or build it with FOEMAN_YAML on");
    return NULL;
}

#endif
