// libyaml can decode UTF-16 itself, but it reports a bad byte by offset alone, and explaining a syntax error needs
// the lines. So every file is decoded here first. On the way, two things that libyaml refuses though they are sound
// are rewritten: tabs on lines with no content, and JSON's escapes for characters beyond U+FFFF.
#include "schema/source_text.h"

#include "schema/checker.h"
#include "schema/numbers.h"

#include <stdio.h>
#include <string.h>

#define NOT_A_CHARACTER UINT32_MAX

enum { BYTE_ORDER_MARK = 0xFEFF, HIGH_SURROGATES = 0xD800, LOW_SURROGATES = 0xDC00, PAST_SURROGATES = 0xE000 };

typedef struct decoder {
    const uint8_t* next;
    const uint8_t* end;
    size_t unit_size;
    bool is_big_endian;
} decoder;

/// By the byte-order mark, or else by the zero bytes of the first character, as the YAML specification does.
static decoder detect_encoding(const uint8_t* bytes, size_t size)
{
    decoder found = {.next = bytes, .end = bytes + size, .unit_size = 1};
    if (size < 2) return found;
    found.is_big_endian = bytes[0] == 0 || (bytes[0] == 0xFE && bytes[1] == 0xFF);
    bool is_little_endian = bytes[1] == 0 || (bytes[0] == 0xFF && bytes[1] == 0xFE);
    if (!found.is_big_endian && !is_little_endian) return found;

    const uint8_t* high_half = found.is_big_endian ? bytes : bytes + 2;
    found.unit_size = size >= 4 && high_half[0] == 0 && high_half[1] == 0 ? 4 : 2;
    return found;
}

static uint32_t next_unit(decoder* self)
{
    if ((size_t)(self->end - self->next) < self->unit_size) return NOT_A_CHARACTER;
    uint32_t unit = 0;
    for (size_t i = 0; i < self->unit_size; i++) {
        unit = unit << 8 | self->next[self->is_big_endian ? i : self->unit_size - 1 - i];
    }
    self->next += self->unit_size;
    return unit;
}

static uint32_t join_surrogates(uint32_t high, uint32_t low)
{
    bool is_pair = high >= HIGH_SURROGATES && high < LOW_SURROGATES && low >= LOW_SURROGATES && low < PAST_SURROGATES;
    return is_pair ? 0x10000 + ((high - HIGH_SURROGATES) << 10) + (low - LOW_SURROGATES) : NOT_A_CHARACTER;
}

static uint32_t finish_utf8(decoder* self, uint32_t lead)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    if (lead < 0xC0 || lead >= 0xF8) return NOT_A_CHARACTER;
    int extra = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t character = lead & (0x3FU >> extra);
    for (int i = 0; i < extra; i++) {
        uint32_t unit = next_unit(self);
        if (unit < 0x80 || unit >= 0xC0) return NOT_A_CHARACTER;
        character = character << 6 | (unit & 0x3F);
    }
    return character >= smallest[extra] ? character : NOT_A_CHARACTER;
}

static uint32_t next_character(decoder* self)
{
    uint32_t character = next_unit(self);
    if (self->unit_size == 1 && character >= 0x80) character = finish_utf8(self, character);
    bool is_surrogate = character >= HIGH_SURROGATES && character < PAST_SURROGATES;
    if (is_surrogate) return self->unit_size == 2 ? join_surrogates(character, next_unit(self)) : NOT_A_CHARACTER;
    return character <= 0x10FFFF ? character : NOT_A_CHARACTER;
}

static bool is_printable(uint32_t character)
{
    if (character < 0xA0) return (character >= ' ' && character < 0x7F) || character == '\t' || character == '\n';
    return character != 0xFFFE && character != 0xFFFF && character != NOT_A_CHARACTER;
}

/// The buffer has room.
static void put_utf8(buffer* text, uint32_t character)
{
    static const uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    text->bytes[text->size++] = (uint8_t)(leads[extra] | character >> (6 * extra));
    while (extra-- > 0) text->bytes[text->size++] = (uint8_t)(0x80 | (character >> (6 * extra) & 0x3F));
}

static bool refuse_character(const source_text* self, uint32_t character, foe_file_place place)
{
    if (character == NOT_A_CHARACTER) {
        foe_loader_report(self->loader, DIAGNOSTIC_ENCODING, place,
                          "this character is not UTF-8 or UTF-16; save the file with the encoding UTF-8");
    } else {
        foe_loader_report(self->loader, DIAGNOSTIC_ENCODING, place,
                          "there is a control character here, U+%04X; remove it, or check that this is a text file",
                          (unsigned)character);
    }
    return false;
}

static bool decode(source_text* self, decoder input)
{
    size_t line = 0;
    size_t column = 0;
    for (uint32_t previous = 0; input.next < input.end;) {
        uint32_t character = next_character(&input);
        bool ends_crlf = previous == '\r' && character == '\n';
        previous = character;
        // Files that were joined keep a mark at the start of each. C and DOS may leave a terminator at the end.
        bool is_terminator = (character == 0 || character == 0x1A) && input.next == input.end;
        if (ends_crlf || is_terminator || (character == BYTE_ORDER_MARK && column == 0)) continue;

        if (character == '\r' || character == 0x85) character = '\n';
        if (!is_printable(character)) return refuse_character(self, character, foe_source_place(self, line, column));
        put_utf8(&self->utf8, character);
        line += character == '\n';
        column = character == '\n' ? 0 : column + 1;
    }
    return true;
}

static void untab_empty_lines(char* text)
{
    for (char* line = text; *line;) {
        size_t indent = strspn(line, " \t");
        if (line[indent] == '\n' || line[indent] == '\0' || line[indent] == '#') memset(line, ' ', indent);
        line += strcspn(line, "\n");
        line += *line == '\n';
    }
}

static uint32_t read_escape(const char* text)
{
    char digits[] = "0x0000";
    if (text[0] != '\\' || text[1] != 'u' || memchr(text, '\0', 6)) return NOT_A_CHARACTER;
    memcpy(digits + 2, text + 2, 4);
    uint64_t unit = 0;
    return foe_parse_unsigned(digits, &unit) ? (uint32_t)unit : NOT_A_CHARACTER;
}

/// Rewrites each pair of `\u` escapes as one `\U`. Only in JSON is every backslash known to start an escape.
static void join_json_escapes(buffer* utf8)
{
    char* text = (char*)utf8->bytes;
    if (text[strspn(text, " \t\n")] != '{') return;

    char* written = text;
    for (const char* next = text; *next;) {
        uint32_t high = read_escape(next);
        uint32_t joined = high == NOT_A_CHARACTER ? high : join_surrogates(high, read_escape(next + 6));
        if (joined != NOT_A_CHARACTER) {
            written += snprintf(written, sizeof "\\U00000000", "\\U%08X", (unsigned)joined);
            next += 12;
            continue;
        }
        if (next[0] == '\\' && next[1] == '\\') *written++ = *next++;
        *written++ = *next++;
    }
    *written = '\0';
    utf8->size = (size_t)(written - text);
}

bool foe_source_prepare(source_text* self, const uint8_t* bytes, size_t size)
{
    if (size > (size_t)MOST_FILE_MEGABYTES * 1024 * 1024) {
        foe_loader_report(self->loader, DIAGNOSTIC_TOO_LARGE, self->start,
                          "the file is larger than %d MB; split it, and `include` the parts", MOST_FILE_MEGABYTES);
        return false;
    }
    // Two bytes of UTF-16 can become three. The rest is zeros, which end the text and let an escape be read whole.
    self->utf8.allocator = self->loader->scratch.allocator;
    if (!foe_buffer_reserve(&self->utf8, size + size / 2 + 16)) {
        self->loader->scratch.failed = true;
        return false;
    }
    if (size > 0 && !decode(self, detect_encoding(bytes, size))) return false;
    untab_empty_lines((char*)self->utf8.bytes);
    join_json_escapes(&self->utf8);
    return true;
}

foe_file_place foe_source_place(const source_text* self, size_t line, size_t column)
{
    return self->start.line > 0 ? (foe_file_place){self->start.file, (int)line + 1, (int)column + 1} : self->start;
}

const char* foe_source_line(const source_text* self, size_t line)
{
    const char* text = (const char*)self->utf8.bytes;
    for (; line > 0 && *text; text++) line -= *text == '\n';
    return text;
}

static size_t match_any(const char* text, const char* const* prefixes, size_t count)
{
    size_t length = 0;
    for (size_t i = 0; i < count && length == 0; i++) length = foe_prefix_length(text, prefixes[i]);
    return length;
}

size_t foe_curly_quote_length(const char* text)
{
    static const char* const quotes[] = {"\xE2\x80\x98", "\xE2\x80\x99", "\xE2\x80\x9C", "\xE2\x80\x9D",
                                         "\xE2\x80\x9E"};
    return match_any(text, quotes, COUNT_OF(quotes));
}

size_t foe_odd_space_length(const char* text)
{
    static const char* const spaces[] = {"\xC2\xA0", "\xE2\x80\x8B", "\xE2\x80\xAF", "\xE3\x80\x80", "\xEF\xBB\xBF"};
    return match_any(text, spaces, COUNT_OF(spaces));
}
