// Walks and slides on a provider's ground.
//
// Where it offers neither, they are felt out with nearest points. A navmesh keeps a radius from both sides of a wall,
// so pieces that are shorter than a radius cannot step over one. The end of each piece is on the ground if its nearest
// point is straight above or below it. If not, it may only have been sought at the wrong height: so it is sought again
// where the slope that the answer implies would put it, and then a step up, and a step down.
#include "space/provider.h"

// In metres.
#define SHORTEST_PIECE 0.1F
#define LONGEST_PIECE 0.35F
#define ON_THE_SPOT 0.005F

/// The rise of the steepest ground, over its run.
#define STEEPEST 1.8F

enum { MOST_PIECES = 512 };

/// Even attempts are level, a step up and a step down. Each odd one corrects the one before it for a slope.
enum { ATTEMPTS = 6 };

static float piece_length(const stride* self)
{
    return clamp(0.9F * self->request.body.radius, SHORTEST_PIECE, LONGEST_PIECE);
}

static void aim_next_piece(stride* self, nav_question question)
{
    const foe_nav_request* way = &self->request;
    self->is_over = self->piece == self->piece_count || self->piece == MOST_PIECES;
    if (self->is_over) {
        self->is_clear &= self->piece == self->piece_count;
        return;
    }
    self->piece++;
    self->attempt = 0;
    if (question == NAV_SLIDE && !self->is_clear) {
        self->aim = vec3_along(self->at, vec3_sub(way->to, way->from), 1 / (float)self->piece_count);
    } else {
        self->aim = vec3_lerp(way->to, way->from, 1 - (float)self->piece / (float)self->piece_count);
    }
    self->aim.y = self->at.y;
}

/// False if there is no other height to try.
static bool aim_at_another_height(stride* self, foe_nav_answer answer, float highest)
{
    // The nearest point of a slope lies along its normal.
    float rise = answer.point.y - self->aim.y;
    float aside = flat_distance(answer.point, self->aim);
    if (self->attempt % 2 == 0 && answer.is_found && aside <= STEEPEST * fabsf(rise)) {
        float height = answer.point.y + aside * aside / rise;
        if (fabsf(height - self->at.y) <= highest) {
            self->attempt++;
            self->aim.y = height;
            return true;
        }
    }
    self->attempt = (uint8_t)(self->attempt / 2 * 2 + 2);
    float step_height = self->request.body.step_height;
    self->aim.y = self->at.y + (self->attempt == 2 ? step_height : -step_height);
    return self->attempt < ATTEMPTS && step_height > 0;
}

static void take_answer(stride* self, nav_question question, foe_nav_answer answer)
{
    float highest = self->request.body.step_height + STEEPEST * piece_length(self);
    bool is_on_its_floor = answer.is_found && fabsf(answer.point.y - self->at.y) <= highest;
    if (is_on_its_floor && flat_distance(answer.point, self->aim) <= ON_THE_SPOT) {
        self->at = answer.point;
        aim_next_piece(self, question);
        return;
    }
    if (self->attempt == 0) {
        self->has_fallback = is_on_its_floor;
        self->fallback = answer.point;
    }
    if (aim_at_another_height(self, answer, highest)) return;

    self->is_clear = false;
    self->is_over = true;
    if (!self->has_fallback) return;
    self->at = self->fallback;
    if (question == NAV_SLIDE) aim_next_piece(self, question);
}

static void feel_out(const nav_provider* self, nav_question question, stride* strides, uint32_t count)
{
    for (stride* each = strides; each < strides + count; each++) {
        *each = (stride){each->request, each->request.from, .is_clear = true};
        each->piece_count = 1 + (uint32_t)(flat_distance(each->request.from, each->request.to) / piece_length(each));
        aim_next_piece(each, question);
    }
    for (;;) {
        foe_nav_request* request = self->requests;
        for (const stride* each = strides; each < strides + count; each++) {
            if (each->is_over) continue;
            *request = each->request;
            request->from = request->to = each->aim;
            request++;
        }
        if (request == self->requests) return;
        self->ask(self->gate, NAV_NEAREST, self->requests, self->answers, (uint32_t)(request - self->requests));
        const foe_nav_answer* answer = self->answers;
        for (stride* each = strides; each < strides + count; each++) {
            if (!each->is_over) take_answer(each, question, *answer++);
        }
    }
}

void foe_provider_take_strides(const nav_provider* self, nav_question question, stride* strides, uint32_t count)
{
    if (!self->offers[question]) {
        feel_out(self, question, strides, count);
        return;
    }
    for (uint32_t i = 0; i < count; i++) self->requests[i] = strides[i].request;
    if (count > 0) self->ask(self->gate, question, self->requests, self->answers, count);
    for (uint32_t i = 0; i < count; i++) {
        stride* each = &strides[i];
        each->at = self->answers[i].point;
        each->is_clear = self->answers[i].is_found && flat_distance(each->at, each->request.to) <= ON_THE_SPOT;
    }
}
