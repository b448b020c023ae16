// The typed tests that conditions are made of.
#include "brain/executor.h"

#define LEFT(type) (*(const type*)value_at(&self->banks, test->left))
#define RIGHT(type) (*(const type*)value_at(&self->banks, test->right))

static double number_at(const thinker* self, operand at)
{
    return number_from(value_at(&self->banks, at), at.kind);
}

static bool ranges_equal(foe_range a, foe_range b)
{
    return a.min == b.min && a.max == b.max;
}

static bool vectors_equal(foe_vec3 a, foe_vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

bool foe_test_passes(thinker* self, const condition_test* test)
{
    switch ((test_operation)test->operation) {
    case TEST_BOOL: return LEFT(bool);
    case TEST_FLOAT_LESS: return LEFT(float) < RIGHT(float);
    case TEST_FLOAT_AT_MOST: return LEFT(float) <= RIGHT(float);
    case TEST_NUMBER_LESS: return number_at(self, test->left) < number_at(self, test->right);
    case TEST_NUMBER_AT_MOST: return number_at(self, test->left) <= number_at(self, test->right);
    case TEST_NUMBER_EQUAL: return number_at(self, test->left) == number_at(self, test->right);
    case TEST_BOOL_EQUAL: return LEFT(bool) == RIGHT(bool);
    case TEST_WORD_EQUAL: return LEFT(uint32_t) == RIGHT(uint32_t);
    case TEST_ACTOR_EQUAL: return LEFT(foe_actor) == RIGHT(foe_actor);
    case TEST_RANGE_EQUAL: return ranges_equal(LEFT(foe_range), RIGHT(foe_range));
    case TEST_VECTOR_EQUAL: return vectors_equal(LEFT(foe_vec3), RIGHT(foe_vec3));
    case TEST_NAME_WITHIN: return foe_names_within(self->program->names, LEFT(foe_name), RIGHT(foe_name));
    case TEST_CALL: break;
    }
    return test->call->type->test(self->run, prepare_leaf(self, test->call));
}
