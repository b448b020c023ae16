// Choosing what goes into an update.
//
// With room for everything, an update holds all that has not been acknowledged, so any one that arrives brings the
// mirror up to date. With less, it takes in turn:
//  1. the viewer's own sheet;
//  2. events that are new or known to be lost, oldest first, leaving room for any one sheet;
//  3. sheets, going round from the first that the last update left out;
//  4. the rest of the events, those that may still be on their way too.
#include "world/feed.h"

/// An event that has gone in three updates in a row is not sent again unless they all turn out to be lost.
enum { ENOUGH_COPIES = 7 };

enum { SHEET_ROOM = 8 * 256, END_BITS = 2, RECEIPT_BITS = 64 };

typedef struct composition {
    foe_feed* feed;
    bit_writer out;
    size_t room; ///< In bits. No record may end past this.
    sheet_key last_key;
    news_place last_news;
} composition;

static void note_ack(receipt* post, const acknowledgement* ack)
{
    for (uint32_t age = 0; age < RECEIPT_BITS && age < post->sent_in - post->acked_in; age++) {
        uint32_t update = post->sent_in - age;
        if (!(post->carriers >> age & 1) || update > ack->latest || ack->latest - update >= RECEIPT_BITS) continue;
        if (ack->applied >> (ack->latest - update) & 1) post->acked_in = update;
    }
}

static void note_sent(receipt* post, uint32_t update)
{
    uint32_t gap = update - post->sent_in;
    post->carriers = (gap < RECEIPT_BITS ? post->carriers << gap : 0) | 1;
    post->sent_in = update;
}

static field_span span_of(uint32_t value)
{
    return (field_span){field_signed(value), field_signed(value)};
}

static field_span join(field_span a, field_span b)
{
    return (field_span){a.low < b.low ? a.low : b.low, a.high > b.high ? a.high : b.high};
}

static void forget_acknowledged(sheet* page, unsigned fields)
{
    bool has_passed = page->post.acked_in >= page->milestone;
    if (has_passed) page->milestone = page->post.sent_in;
    for (field_history* field = page->histories; field != page->histories + fields; field++) {
        if (field->changed_in <= page->post.acked_in) field->before = field->since = span_of(field->sent);
        if (!has_passed) continue;
        field->before = field->since;
        field->since = span_of(field->sent);
    }
}

/// False if the client has it all.
static bool find_doubts(sheet* page, unsigned fields, uint32_t* doubts)
{
    forget_acknowledged(page, fields);
    bool has_doubt = false;
    for (unsigned i = 0; i < fields; i++) {
        field_span held = join(page->histories[i].before, page->histories[i].since);
        int64_t value = field_signed(page->values[i]);
        doubts[i] = (uint32_t)(value - held.low > held.high - value ? value - held.low : held.high - value);
        has_doubt |= doubts[i] != 0;
    }
    return has_doubt;
}

static void note_sheet_sent(sheet* page, unsigned fields, uint32_t update)
{
    note_sent(&page->post, update);
    for (unsigned i = 0; i < fields; i++) {
        field_history* field = &page->histories[i];
        if (field->sent == page->values[i]) continue;
        field->sent = page->values[i];
        field->since = join(field->since, span_of(field->sent));
        field->changed_in = update;
    }
}

/// False, with nothing written, if the client needs it and there is no room.
static bool add_sheet(composition* self, sheet_key key)
{
    foe_feed* feed = self->feed;
    sheet* page = feed->sheaves[key.kind].sheets[key.index];
    unsigned fields = foe_sheet_field_count(key.kind);
    uint32_t doubts[MOST_SHEET_FIELDS];
    if (!page || page->post.sent_in == feed->updates || !find_doubts(page, fields, doubts)) return true;

    composition before = *self;
    bits_put_flag(&self->out, true);
    foe_sheet_put_key(&self->out, key, &self->last_key);
    foe_sheet_put(&self->out, key.kind, page->values, doubts);
    if (self->out.at > self->room) {
        *self = before;
        return false;
    }
    note_sheet_sent(page, fields, feed->updates);
    return true;
}

static void add_sheets(composition* self)
{
    foe_feed* feed = self->feed;
    sheet_key start = feed->turn;
    for (unsigned lap = 0; lap <= SHEET_KINDS; lap++) {
        sheet_key key = {(sheet_kind)((start.kind + lap) % SHEET_KINDS), lap == 0 ? start.index : 0};
        for (; key.index < (lap == SHEET_KINDS ? start.index : feed->sheaves[key.kind].extent); key.index++) {
            if (add_sheet(self, key)) continue;
            feed->turn = key;
            return;
        }
    }
    feed->turn = (sheet_key){0};
}

/// A spawn never travels without its sheet, so that the actor is whole when the client's game first hears of it.
static bool add_event(composition* self, uint64_t number)
{
    foe_feed* feed = self->feed;
    waiting_news* waiting = audience_news(&feed->client, number);
    const foe_event* event = &waiting->item.event;

    composition before = *self;
    bits_put_flag(&self->out, false);
    bits_put_flag(&self->out, true);
    foe_news_put(&self->out, &waiting->item, number, &self->last_news, feed->catalogue);
    if (self->out.at > self->room ||
        (event->kind == FOE_EVENT_SPAWN && !add_sheet(self, (sheet_key){SHEET_ACTOR, id_slot(event->actor)}))) {
        *self = before;
        return false;
    }
    note_sent(&waiting->post, feed->updates);
    if (number > feed->news_sent) feed->news_sent = number;
    return true;
}

/// The first may take any room that there is; the rest leave `kept` bits.
static void add_events(composition* self, bool repeats, size_t kept)
{
    foe_feed* feed = self->feed;
    const audience* client = &feed->client;
    size_t room = self->room;
    for (uint64_t number = client->raised + 1; number <= client->queued && number <= client->raised + NEWS_WINDOW;
         number++) {
        receipt* post = &audience_news(client, number)->post;
        note_ack(post, &feed->ack);
        bool is_on_its_way = post->sent_in > feed->ack.latest;
        if (post->acked_in != 0 || post->sent_in == feed->updates) continue;
        if (is_on_its_way && (!repeats || (post->carriers & ENOUGH_COPIES) == ENOUGH_COPIES)) continue;
        if (!add_event(self, number)) break;
        self->room = room - kept;
    }
    self->room = room;
}

/// Of all, and not only as their turns come: by then an acknowledgement may no longer reach back so far.
static void note_sheets_acknowledged(foe_feed* self)
{
    for (const sheaf* all = self->sheaves; all != self->sheaves + SHEET_KINDS; all++) {
        for (uint32_t i = 0; i < all->extent; i++) {
            if (all->sheets[i]) note_ack(&all->sheets[i]->post, &self->ack);
        }
    }
}

size_t foe_feed_compose(foe_feed* self, void* packet, size_t capacity)
{
    note_sheets_acknowledged(self);
    update_heading heading = {++self->updates, self->ack.latest, earlier(self->world->actors.time.now, LATEST_TIME),
                              self->client.raised};
    composition update = {self, foe_packet_begin(packet, capacity),
                          .last_news = {.number = heading.events_raised, .time = heading.time}};
    update.room = update.out.limit - END_BITS;
    foe_heading_put(&update.out, &heading);

    if (audience_shows(&self->client, self->client.viewer))
        add_sheet(&update, (sheet_key){SHEET_ACTOR, id_slot(self->client.viewer)});
    add_events(&update, false, SHEET_ROOM);
    add_sheets(&update);
    add_events(&update, true, 0);
    foe_bits_put(&update.out, 0, END_BITS);
    return foe_packet_seal(&update.out, PACKET_UPDATE, self->frame);
}
